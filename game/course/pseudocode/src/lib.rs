//! Runs the lab's pseudocode, in the dialects that courses teach. `docs/pseudocode.md` is its
//! manual.
//!
//! ```text
//! bytes --lexer--> tokens --parser--> syntax tree --machine--> values, output, trace
//! ```
//!
//! It touches no files, and [`limits`] bounds all that a program can use.

mod machine;
mod meter;
mod value;

pub use machine::{Machine, Run};
pub use syntax::program::{Entry, Program};
pub use syntax::trace::Trace;
pub use syntax::{Error, ErrorKind, limits, vocabulary};
pub use value::Data;
