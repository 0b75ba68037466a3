//! Counts the memory that the program holds, in the same way on every system.

use std::alloc::System;

use cap::Cap;

/// What an answer may hold at one time. A right one takes a few megabytes on the largest grid.
pub(crate) const ANSWER_BYTES: usize = 256 << 20;

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

pub(crate) fn in_use() -> usize {
    ALLOCATOR.allocated()
}

/// From now on, the program is aborted if it takes more than an answer may.
pub(crate) fn impose_limit() {
    // This cannot fail: only a limit below what is in use is refused.
    let _ = ALLOCATOR.set_limit(in_use() + ANSWER_BYTES);
}
