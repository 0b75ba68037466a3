//! What a program may use. Each is far above what the exercises need.

pub const FILE_BYTES: usize = 256 << 10;
/// The most blocks, brackets and operators inside one another.
pub const NESTING: usize = 150;
/// The most functions in a file, and the most variables in a function.
pub const NAMES: usize = 200;
/// The most steps in one run. A step is a statement, a turn of a loop, or an operation.
pub const STEPS: u64 = 20_000_000;
/// The most bytes that matrices and texts may hold at any one time.
pub const MEMORY_BYTES: usize = 16 << 20;
pub const OUTPUT_BYTES: usize = 1 << 20;
/// The most calls that may be in progress at once.
pub const CALLS: usize = 2000;
/// The nesting of all the calls in progress together, which is what fills the real stack.
pub const TOTAL_NESTING: usize = 40_000;
pub const STACK_BYTES: usize = 128 << 20;
pub const TRACE_ROWS: usize = 200;
