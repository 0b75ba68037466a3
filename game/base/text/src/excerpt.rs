//! The line that an error quotes, and the carets under it.

use std::ops::Range;

use crate::printable;

/// The most characters of a line that are shown.
const SHOWN_CHARACTERS: usize = 66;
/// The most characters that are shown before the carets.
const SHOWN_BEFORE_CARETS: usize = 50;

pub struct Excerpt {
    pub text: String,
    pub carets: String,
}

impl Excerpt {
    /// Quotes `line` with carets under `marked`, which counts characters and may go past the end of
    /// the line.
    pub fn new(line: &str, marked: Range<usize>) -> Self {
        let line: Vec<char> = line
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .collect();
        let start = marked.start.min(line.len());
        let end = marked.end.clamp(start, line.len());
        let indent = line[..start].iter().take_while(|&&c| c == ' ').count();
        let first = indent.max(start.saturating_sub(SHOWN_BEFORE_CARETS));

        let before = columns(&shown(&line[first..start]));
        let through = columns(&shown(&line[first..end]));
        let carets = through.saturating_sub(before).max(1);
        let is_cut = line[first..]
            .iter()
            .skip(SHOWN_CHARACTERS)
            .any(|&c| c != ' ');
        Self {
            text: shown(&line[first..]).trim_end().to_owned() + if is_cut { "…" } else { "" },
            carets: " ".repeat(before) + &"^".repeat(carets),
        }
    }
}

fn shown(characters: &[char]) -> String {
    let text: String = characters.iter().take(SHOWN_CHARACTERS).collect();
    printable(&text)
}

/// The columns that a text takes on the screen. A combining accent takes none.
fn columns(text: &str) -> usize {
    text.chars()
        .filter(|c| !matches!(c, '\u{300}'..='\u{36f}'))
        .count()
}
