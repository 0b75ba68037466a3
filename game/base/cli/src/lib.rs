//! What every command does alike: flags in both languages, output and exit codes.

mod flags;
mod output;

pub use flags::{flag, number, option, parse};
pub use output::{Style, is_screen, note, print, refuse};
