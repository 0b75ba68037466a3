//! The plain text of what was written in a word processor, a browser or Markdown.

pub(super) mod html;
pub(super) mod markdown;
pub(super) mod office;

/// The deepest indentation, and the longest run of spaces, that markup may ask for.
const MOST_SPACES: usize = 200;

fn spaces(count: usize) -> String {
    " ".repeat(count.min(MOST_SPACES))
}

/// Starts a new line, unless one has just started.
fn end_line(text: &mut String) {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
}
