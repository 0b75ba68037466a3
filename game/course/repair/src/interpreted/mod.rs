//! All that the search asks of the interpreter.

mod drafts;
#[allow(
    dead_code,
    reason = "a Rust-only handout has it in place of this folder"
)]
mod rust_only;
mod tokens;
mod unread;

pub use pseudocode::usual_spellings;

pub use self::drafts::{start, start_variant};
pub use self::tokens::tokens;
pub use self::unread::share_not_understood;
