//! The half of `pseudocode` that reads and words things: lexer, parser, tree, errors and trace tables.
//!
//! It is a crate of its own so that it need not be optimised, as the machine is. That takes seconds off
//! a student's first verdict. Use it through `pseudocode`.

pub mod error;
mod lexer;
pub mod limits;
mod parser;
pub mod program;
pub mod trace;
pub mod tree;
mod words;

pub use error::{Error, ErrorKind};
pub use words::BuiltIn;
