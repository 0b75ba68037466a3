//! The half of `pseudocode` that reads and words things: lexer, parser, tree, errors and trace
//! tables.
//!
//! It is a crate of its own so that it need not be optimised, as the machine is. That takes seconds
//! off a student's first verdict. Use it through `pseudocode`.

mod built_ins;
mod callee;
pub mod error;
pub mod lab;
pub mod lexemes;
mod lexer;
pub mod limits;
mod link;
mod meanings;
mod names;
mod parser;
pub mod program;
mod report;
mod stack;
pub mod trace;
pub mod tree;
pub mod vocabulary;
#[rustfmt::skip]
mod words;

pub use built_ins::BuiltIn;
pub use error::{Error, ErrorKind, Mend, Mended};
pub use meanings::usual_spellings;
