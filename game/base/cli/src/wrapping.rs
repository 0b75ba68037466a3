//! Wraps a text at words.

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// Stands for a space that a line must not break at.
const GLUE: &str = "\u{a0}";
/// A longer piece of code may be broken.
const LONGEST_GLUED: usize = 40;

/// A line that fits is left as it is. One that does not keeps its indentation.
pub fn wrapped(text: &str, columns: usize) -> String {
    let mut shown = Vec::new();
    let mut lines = text.split('\n').peekable();
    while let Some(line) = lines.next() {
        if display_width(line) <= columns {
            shown.push(line.to_owned());
            continue;
        }
        // A sentence that was broken for a wider screen is put together again.
        let mut sentence = line.to_owned();
        while let Some(rest) = lines.next_if(|next| goes_on(&sentence, next)) {
            sentence += &format!(" {rest}");
        }
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        let options = Options::new(columns.max(1))
            .subsequent_indent(&indent[..indent.len().min(columns / 2)])
            .word_splitter(WordSplitter::NoHyphenation);
        shown.push(textwrap::fill(&glued(&sentence), options).replace(GLUE, " "));
    }
    shown.join("\n")
}

fn goes_on(line: &str, next: &str) -> bool {
    let is_open = line.ends_with(|last: char| last.is_alphanumeric() || last == ',');
    is_open && !line.starts_with(' ') && next.starts_with(char::is_lowercase)
}

/// Keeps short pieces of code whole, and French signs with the word before them.
fn glued(line: &str) -> String {
    let pieces = line.split('`').enumerate().map(|(rank, piece)| {
        let is_short_code = rank % 2 == 1 && piece.len() <= LONGEST_GLUED;
        piece.replace(' ', if is_short_code { GLUE } else { " " })
    });
    let line = pieces.collect::<Vec<_>>().join("`");
    let signs = [" = ", " :", " ;", " ?", " !", " %"];
    signs.iter().fold(line, |line, sign| {
        line.replace(sign, &sign.replace(' ', GLUE))
    })
}
