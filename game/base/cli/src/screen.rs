//! The terminal's size, and how it is emptied.

use std::sync::atomic::{AtomicBool, Ordering};

const HOME_AND_ERASE: &str = "\x1b[H\x1b[J";
const USUAL_SIZE: (usize, usize) = (80, 24);

/// The terminal's columns and rows, if there is a terminal and it gives its size.
pub fn screen_size() -> Option<(usize, usize)> {
    terminal_size::terminal_size_of(std::io::stdout())
        .map(|(columns, rows)| (columns.0.into(), rows.0.into()))
}

/// The columns and the rows to fill, whether or not a terminal says.
pub fn room() -> (usize, usize) {
    screen_size().unwrap_or(USUAL_SIZE)
}

/// Shows `text` in place of all that is on the screen, if there is one. The first time, what the screen
/// holds goes to the scrollback, so that none of it is lost.
pub fn show_instead(text: &str) {
    static IS_OURS: AtomicBool = AtomicBool::new(false);
    if !text::is_screen() {
        return text::print(text);
    }
    let was_ours = IS_OURS.swap(true, Ordering::Relaxed);
    let scrolling = "\n".repeat(if was_ours { 0 } else { room().1 });
    text::print(&format!("{scrolling}{HOME_AND_ERASE}{text}"));
}
