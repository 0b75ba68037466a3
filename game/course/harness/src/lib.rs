//! Calls a student's function on behalf of another process.
//!
//! ```text
//!  checks                              child
//!    | -- one Call a line, then EOF -->  |  standard input
//!    | <-- prints, MARK, Reply, ... ---  |  standard output and error
//! ```
//!
//! The child only reports what the function returned. Whether that is right is decided by the
//! parent, so an answer gains nothing by exiting early or by printing something that looks good.
//! This crate is linked into every submitted answer, and so stays small.

mod serve;
mod wire;

pub use serve::{Function, serve};
pub use wire::{Call, MARK, Reply, Value};

/// Rows of cells. One that a student returned may be of any shape.
pub type Grid = Vec<Vec<bool>>;

/// A generator that gives the same numbers on every platform.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

pub fn generator(seed: u64) -> Generator {
    rand::SeedableRng::seed_from_u64(seed)
}
