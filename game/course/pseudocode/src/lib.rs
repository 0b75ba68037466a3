//! Runs the lab's pseudocode, in the dialects that courses teach. `docs/pseudocode.md` is its manual.
//!
//! ```text
//! bytes --lexer--> tokens --parser--> syntax tree --machine--> values, output, trace
//! ```
//!
//! It touches no files, and [`limits`] bounds all that a program can use.

mod error;
mod lexer;
pub mod limits;
mod machine;
mod parser;
mod program;
mod trace;
mod tree;
mod value;
mod words;

pub use error::{Error, ErrorKind};
pub use machine::{Machine, Run};
pub use program::{Entry, Program};
pub use trace::Trace;
pub use value::Data;
