//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::exit;

use crate::{printable, tr};

/// Writes a result to standard output. A closed pipe ends the program quietly.
pub fn print(result: &str) {
    let mut out = io::stdout().lock();
    match out.write_all(result.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => exit(0),
        Err(error) => refuse(tr!(
            "Cannot write the output: {error}",
            "Impossible d'écrire le résultat : {error}"
        )),
    }
}

/// Writes a line of progress or a warning to standard error.
pub fn note(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Says what went wrong and exits with 1.
pub fn refuse(message: impl Display) -> ! {
    note(message);
    exit(1)
}

/// Whether standard output obeys escape codes.
pub fn is_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    // An old Windows console obeys escape codes only once they are turned on.
    io::stdout().is_terminal()
        && !is_dumb
        && anstyle_query::windows::enable_ansi_colors() != Some(false)
}

pub fn is_coloured() -> bool {
    is_screen() && !anstyle_query::no_color()
}

/// Emphasis on standard output, dropped for a pipe and under `NO_COLOR`.
#[derive(Clone, Copy)]
pub enum Style {
    Bold = 1,
    Red = 31,
    Green = 32,
    Yellow = 33,
}

impl Style {
    pub fn paint(self, text: &str) -> String {
        if is_coloured() {
            format!("\x1b[{}m{text}\x1b[0m", self as u8)
        } else {
            text.to_owned()
        }
    }
}
