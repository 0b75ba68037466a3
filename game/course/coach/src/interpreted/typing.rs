//! The lines that `Lire` reads.

use std::io::{self, BufRead, Read};
use std::sync::{Arc, Mutex, PoisonError};

use pseudocode::Keyboard;
use text::printable;

const LONGEST_LINE_BYTES: u64 = 64 << 10;

/// Reads standard input. A [rerun](Self::rerun) is given the same lines again, without asking.
#[derive(Default)]
pub struct Typing {
    lines: Arc<Mutex<Vec<Option<String>>>>,
    /// How many of them this run has read.
    read: usize,
    /// How much of this run's output has been shown, as the question before a line.
    shown: usize,
}

impl Typing {
    pub fn rerun(&self) -> Self {
        Self {
            lines: Arc::clone(&self.lines),
            ..Self::default()
        }
    }
}

impl Keyboard for Typing {
    fn read_line(&mut self, displayed: &str) -> Option<String> {
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        if self.read == lines.len() {
            if cli::is_screen() {
                cli::print(&printable(&displayed[self.shown..]));
            }
            lines.push(typed_line());
        }
        self.shown = displayed.len();
        self.read += 1;
        lines[self.read - 1].clone()
    }
}

/// Reads standard input, and keeps nothing.
pub struct Stdin;

impl Keyboard for Stdin {
    fn read_line(&mut self, _: &str) -> Option<String> {
        typed_line()
    }
}

fn typed_line() -> Option<String> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().lock().take(LONGEST_LINE_BYTES);
    let length = input.read_until(b'\n', &mut bytes).ok()?;
    (length > 0).then(|| text::decode(&bytes).trim_end_matches('\n').to_owned())
}
