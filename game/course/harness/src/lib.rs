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

mod linked;
mod memory;
mod panic;
mod serve;
mod variants;
mod watch;
mod wire;

pub use chance::{Generator, generator};
pub use linked::Linked;
pub use panic::Panic;
pub use variants::{serve_variants, tick};
pub use watch::{Excess, Watch};
pub use wire::{Call, Grid, MARK, Reply, Value};

/// The model's count, for the crate that stands in for a group's `neighbours`.
pub fn count_by_the_model(grid: &[Vec<bool>], x: usize, y: usize, wraps: bool) -> usize {
    model::Counting::new(wraps).count(grid, x, y).unwrap_or(0) as usize
}
