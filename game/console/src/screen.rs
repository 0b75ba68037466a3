//! Draws frames over one another.
//!
//! No mode of the terminal is ever changed: no raw input, no hidden cursor, no second screen. So
//! Ctrl-C, a panic or an abort leave nothing to restore. Between frames the cursor rests below the
//! grid, which is where a student's own prints then appear.

use text::{shortened, tr};

const ERASE_LINE_END: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";
const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";
const HOME: &str = "\x1b[H";

pub(crate) struct Screen {
    is_terminal: bool,
    /// The lines kept for the frame, from the top. Zero before the first one.
    reserved: usize,
}

impl Screen {
    pub fn new() -> Self {
        Self { is_terminal: cli::is_screen(), reserved: 0 }
    }

    /// Erases the last step's prints. The last frame stays until the next one covers it.
    pub fn clear(&mut self, frame_lines: usize) {
        if !self.is_terminal {
            return;
        }
        let (_, rows) = size();
        if self.reserved == 0 {
            // What came before, such as the prints of generate_grid, goes to the scrollback.
            cli::print(&"\n".repeat(rows));
            self.reserved = frame_lines;
        }
        self.reserve(self.reserved.min(rows - 1));
    }

    /// `needed` is the columns and lines that a right frame takes.
    pub fn show(&mut self, frame: &str, needed: (usize, usize)) {
        if !self.is_terminal {
            return cli::print(frame);
        }
        let (columns, rows) = size();
        let mut lines: Vec<String> =
            frame.trim_end().lines().take(rows).map(|line| line.trim_end().to_owned()).collect();
        lines.resize(lines.len().max(needed.1).min(rows - 1), String::new());
        if needed.0 > columns || needed.1 >= rows {
            let (needed_columns, needed_rows) = (needed.0, needed.1 + 1);
            lines.truncate(rows.saturating_sub(3));
            lines.push(tr!(
                "Terminal too small: {columns}x{rows}, and the grid needs {needed_columns}x{needed_rows}.",
                "Terminal trop petit : {columns}x{rows}, et la grille demande {needed_columns}x{needed_rows}."
            ));
            lines.push(tr!(
                "Enlarge it, or lower --width and --height.",
                "Agrandissez-le, ou réduisez --width et --height."
            ));
            lines.truncate(rows - 1);
        }
        if lines.len() != self.reserved {
            self.reserve(lines.len());
        }
        // Erasing comes last, or the line would blink; a full line has nothing left to erase.
        let drawn = lines.iter().map(|line| shortened(line, columns)).map(|line| {
            let erase = if line.chars().count() < columns { ERASE_LINE_END } else { "" };
            format!("{line}{erase}\r\n")
        });
        cli::print(&format!("{SAVE_CURSOR}{HOME}{}{RESTORE_CURSOR}", drawn.collect::<String>()));
    }

    /// Without a line end, which could scroll the frame.
    pub fn prompt(&self, question: &str) {
        if self.is_terminal {
            cli::print(question);
        }
    }

    fn reserve(&mut self, lines: usize) {
        self.reserved = lines;
        cli::print(&format!("\x1b[{}H{ERASE_BELOW}", lines + 1));
    }
}

/// Columns and rows. A terminal that does not say is taken to be of the usual size.
fn size() -> (usize, usize) {
    let (columns, rows) = cli::screen_size().unwrap_or((80, 24));
    (columns, rows.max(2))
}
