//! The plain text of what was written in a word processor, a browser or Markdown.

pub(super) mod html;
pub(super) mod markdown;
pub(super) mod office;

/// The deepest indentation, and the longest run of spaces, that markup may ask for.
const MOST_SPACES: usize = 200;

/// The text with the quotes that were typed, before a word processor curled them. In French it also
/// puts a space inside them.
pub(super) fn with_plain_quotes(text: &str) -> String {
    let mut text = text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
    for quote in ["«\u{202f}", "« ", "«", "\u{202f}»", " »", "»"] {
        text = text.replace(quote, "\"");
    }
    text
}

fn spaces(count: usize) -> String {
    " ".repeat(count.min(MOST_SPACES))
}

/// Starts a new line, unless one has just started.
fn end_line(text: &mut String) {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
}
