//! All that the coach does with the interpreter.

mod answers;
mod command;
mod followed;
mod names;
mod run;
#[allow(
    dead_code,
    reason = "a Rust-only handout has it in place of this folder"
)]
mod rust_only;
mod step;
mod trace;
mod translate;
mod typing;

pub use self::answers::{defines, orders_that_differ};
pub use self::command::{Command, step_through};
pub use self::names::with_rust_name;
pub use self::translate::is_translated;
