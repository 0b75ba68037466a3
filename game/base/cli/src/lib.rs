//! What every command does alike: flags in both languages, output, files and exit codes.

mod files;
mod flags;
mod output;

pub use files::{Draft, about, folder_of, write_whole};
pub use flags::{decimal, flag, language, number, option, parse, path};
pub use output::{Style, is_coloured, is_screen, note, print, refuse, screen_size};
