//! What every command does alike: flags in both languages, output, files and exit codes.

mod aside;
mod command_line;
mod flags;
mod paths;
mod released;
mod staging;
mod values;

pub use aside::abandon_drafts;
pub use command_line::{arguments, parse};
pub use flags::{flag, number, option, path};
pub use paths::{about, folder_of, show_path};
pub use released::{Draft, decimal, language};
pub use staging::{Staging, write_whole};
pub use text::{Style, is_coloured, is_screen, note, print, refuse};
pub use values::{decimal_in, language_code, whole_in};

/// The terminal's columns and rows, if there is a terminal and it gives its size.
pub fn screen_size() -> Option<(usize, usize)> {
    terminal_size::terminal_size_of(std::io::stdout())
        .map(|(columns, rows)| (columns.0.into(), rows.0.into()))
}
