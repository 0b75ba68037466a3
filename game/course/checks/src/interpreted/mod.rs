//! All that the checks ask of the interpreter.

mod answer;
mod calls;
mod conventions;
#[allow(
    dead_code,
    reason = "a Rust-only handout has it in place of this folder"
)]
mod rust_only;

pub use self::answer::Pseudocode;
pub use self::conventions::IndexOrder;
