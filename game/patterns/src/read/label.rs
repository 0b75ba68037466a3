//! What a file says of its pattern, in its comments.

use text::printable;

use super::lines;

/// In characters. What follows is left out.
const LONGEST_COMMENT: usize = 20_000;
/// In RLE, Life 1.05 and macrocell: a comment, a description, and an author.
const COMMENT_TAGS: [&str; 5] = ["#C ", "#c ", "#D ", "#O ", "# "];

/// Either part may be empty. Both are safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    pub comment: String,
}

impl Label {
    pub fn named(name: &str) -> Self {
        Self {
            name: printable(name),
            comment: String::new(),
        }
    }

    /// From the comments that come before any cell.
    pub(super) fn of(text: &str) -> Self {
        let mut name = "";
        let mut comments = Vec::new();
        for (_, line) in lines::filled(text) {
            if let Some(given) = line.strip_prefix("#N ").or(line.strip_prefix("!Name:")) {
                name = given.trim();
            } else if let Some(comment) = comment_on(line) {
                comments.push(comment.trim());
            } else if !line.starts_with(['#', '[']) {
                break;
            }
        }
        let comment = comments.join("\n").replace('\t', " ");
        let start: String = comment.trim().chars().take(LONGEST_COMMENT).collect();
        Self {
            comment: printable(&start),
            ..Self::named(name)
        }
    }
}

fn comment_on(line: &str) -> Option<&str> {
    if matches!(line, "#C" | "#D") {
        return Some("");
    }
    if super::drawn::looks_like_a_row(line) {
        return None;
    }
    let mut tags = COMMENT_TAGS.iter().chain(&["!"]);
    tags.find_map(|tag| line.strip_prefix(tag))
}
