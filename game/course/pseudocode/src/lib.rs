//! Runs the lab's pseudocode, in the dialects that courses teach. `docs/pseudocode.md` is its
//! manual.
//!
//! ```text
//! bytes --lexer--> tokens --parser--> syntax tree --machine--> values, output, trace
//! ```
//!
//! It touches no files, and [`limits`] bounds all that a program can use.

mod console;
mod machine;
mod meter;
pub mod moment;
mod value;

pub use console::{Keyboard, Screen};
pub use machine::{Machine, Run};
pub use syntax::lab::{Lab, Role};
pub use syntax::program::{Convention, EntryPoint, Program};
pub use syntax::trace::Trace;
pub use syntax::{Error, ErrorKind, Mend, Mended, lexemes, limits, usual_spellings, vocabulary};
pub use value::Data;
