//! What every command does alike: flags in both languages, output, files and exit codes.

mod command_line;
mod files;
mod flags;
mod paths;
mod screen;
mod values;
mod wrapping;

pub use command_line::{arguments, help, parse};
pub use files::{check_replaceable, write_whole, write_with_folders};
pub use flags::{flag, number, option, path};
pub use paths::{about, folder_of, show_path};
pub use screen::{room, screen_size, show_instead};
pub use text::{Style, is_coloured, is_screen, note, print, refuse};
pub use values::{decimal_in, language_code, whole_in};
pub use wrapping::wrapped;
