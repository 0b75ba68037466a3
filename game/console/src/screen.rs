//! Draws frames over one another.
//!
//! No mode of the terminal is ever changed: no raw input, no hidden cursor, no second screen. So
//! Ctrl-C, a panic or an abort leave nothing to restore, and `println!` works as it always does.

use text::{shortened, tr};

/// Besides the picture, the `Step` line takes a row and the cursor another.
const OTHER_ROWS: usize = 2;

/// A size on the screen, in characters.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub columns: usize,
    pub rows: usize,
}

pub(crate) struct Screen {
    is_terminal: bool,
    has_shown_a_frame: bool,
}

impl Screen {
    pub fn new() -> Self {
        Self {
            is_terminal: cli::is_screen(),
            has_shown_a_frame: false,
        }
    }

    pub fn clear(&mut self) {
        // What was printed before the loop stays in sight, above the first frame.
        if std::mem::replace(&mut self.has_shown_a_frame, true) {
            cli::show_instead("");
        }
    }

    /// Prints a picture, cut to the terminal if there is one. `expected` is the size of a right
    /// picture.
    pub fn show(&self, picture: &str, expected: Size) {
        if self.is_terminal {
            cli::print(&fitted(picture, expected, terminal_size()));
        } else if picture.ends_with('\n') {
            cli::print(picture);
        } else {
            cli::print(&format!("{picture}\n"));
        }
    }

    /// Prints a question on a terminal. It has no line end, which could scroll the frame.
    pub fn prompt(&self, question: &str) {
        if self.is_terminal {
            cli::print(question);
        }
    }
}

/// The picture as the terminal can hold it.
fn fitted(picture: &str, expected: Size, terminal: Size) -> String {
    let room = terminal.rows - OTHER_ROWS;
    let mut lines: Vec<String> = picture
        .trim_end()
        .lines()
        .map(|line| line.trim_end().to_owned())
        .collect();
    // Pad to the full height, so that what is printed below does not move up when the last rows
    // die.
    lines.resize(lines.len().max(expected.rows), String::new());
    if expected.columns > terminal.columns || expected.rows > room {
        let warning = too_small(expected, terminal);
        lines.truncate(room.saturating_sub(warning.len()));
        lines.extend(warning);
    }
    lines.truncate(room);
    lines
        .iter()
        .map(|line| shortened(line, terminal.columns) + "\n")
        .collect()
}

fn too_small(picture: Size, terminal: Size) -> [String; 2] {
    let size = format!("{}x{}", terminal.columns, terminal.rows);
    let needed = format!("{}x{}", picture.columns, picture.rows + OTHER_ROWS);
    [
        tr!(
            "Terminal too small: {size}, and the grid needs {needed}.",
            "Terminal trop petit : {size}, et la grille demande {needed}."
        ),
        tr!(
            "Enlarge it, or lower --width and --height.",
            "Agrandissez-le, ou réduisez --width et --height."
        ),
    ]
}

fn terminal_size() -> Size {
    let (columns, rows) = cli::room();
    Size {
        columns,
        rows: rows.max(OTHER_ROWS),
    }
}

#[cfg(test)]
mod tests {
    use text::Language;

    use super::*;

    const EXPECTED: Size = Size {
        columns: 3,
        rows: 4,
    };

    #[test]
    fn dead_last_rows_keep_their_room_and_escape_codes_are_shown() {
        let terminal = Size {
            columns: 80,
            rows: 6,
        };
        assert_eq!(
            fitted("* *\r\n\x1b[2J\n   \n   \n", EXPECTED, terminal),
            "* *\n\\u{1b}[2J\n\n\n"
        );
    }

    #[test]
    fn a_terminal_that_is_too_small_says_what_is_needed() {
        let terminal = Size {
            columns: 80,
            rows: 5,
        };
        let shown = Language::English.apply(|| fitted("a\nb\nc\nd\n", EXPECTED, terminal));
        assert!(
            shown.starts_with("a\nTerminal too small: 80x5, and the grid needs 3x6.\n"),
            "{shown}"
        );
    }
}
