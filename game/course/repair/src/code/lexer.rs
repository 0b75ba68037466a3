//! Cuts Rust or pseudocode into tokens. It refuses nothing, since the text may be what is wrong.

use std::ops::Range;

use checks::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Name,
    Keyword,
    Number,
    Text,
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub sort: Sort,
    /// The token as Rust would spell it, where Rust has it: `ET` means `&&`, and the end of a line of
    /// pseudocode means `;`.
    pub meaning: String,
    pub bytes: Range<usize>,
    /// Its line, counted from 0.
    pub line: usize,
}

/// The symbols of more than one character, longest first.
const LONG_SYMBOLS: [&str; 17] = [
    "..=", "..", "::", "->", "=>", "=<", "==", "!=", "<>", "<=", ">=", "&&", "||", "+=", "-=",
    "++", ":=",
];
/// A text opens and closes with quotes of one family.
const QUOTE_FAMILIES: [&str; 3] = ["\"“”„", "'‘’", "«»"];

/// The tokens of a text, each with its own spelling for a meaning.
pub fn tokens(text: &str, step: Step) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 0;
    while start < text.len() {
        let (sort, length) = next(&text[start..], step);
        let bytes = start..start + length;
        let spelling = &text[bytes.clone()];
        if let Some(sort) = sort {
            let meaning = if spelling == "\n" { ";" } else { spelling };
            tokens.push(Token {
                sort,
                meaning: meaning.to_owned(),
                bytes,
                line,
            });
        }
        line += spelling.matches('\n').count();
        start += length;
    }
    tokens
}

/// The sort and the length in bytes of what `rest` starts with. Spaces and comments have no sort.
fn next(rest: &str, step: Step) -> (Option<Sort>, usize) {
    let first = rest.chars().next().unwrap_or(' ');
    let is_pseudocode = step == Step::Pseudocode;
    let line = rest.split('\n').next().unwrap_or_default();
    if first == '\n' && is_pseudocode {
        return (Some(Sort::Symbol), 1);
    }
    if first.is_whitespace() {
        return (None, first.len_utf8());
    }
    if rest.starts_with("//") || (first == '#' && is_pseudocode) {
        return (None, line.len());
    }
    if rest.starts_with("/*") {
        return (None, rest.find("*/").map_or(rest.len(), |end| end + 2));
    }
    if first.is_ascii_digit() {
        return (Some(Sort::Number), number_length(rest));
    }
    if is_in_word(first) {
        return (Some(Sort::Name), word_length(rest, step));
    }
    if let Some(quotes) = QUOTE_FAMILIES.iter().find(|quotes| quotes.contains(first))
        && (is_pseudocode || !is_label(line))
    {
        return (Some(Sort::Text), text_length(line, quotes));
    }
    let long = LONG_SYMBOLS.iter().find(|symbol| rest.starts_with(*symbol));
    let length = long.map_or(first.len_utf8(), |symbol| symbol.len());
    (Some(Sort::Symbol), length)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '\u{300}'..='\u{36f}')
}

fn letters_length(rest: &str) -> usize {
    rest.find(|character| !is_in_word(character))
        .unwrap_or(rest.len())
}

/// The length of a word, with the `!` of a macro or the apostrophe of `Jusqu'à`.
fn word_length(rest: &str, step: Step) -> usize {
    let length = letters_length(rest);
    let (word, after) = rest.split_at(length);
    let Some(mark) = after.chars().next() else {
        return length;
    };
    let takes_mark = match step {
        Step::Rust => {
            let is_call = after.starts_with("!(") || after.starts_with("![");
            is_call && !matches!(word, "if" | "while" | "return")
        }
        Step::Pseudocode => "'’".contains(mark) && word.eq_ignore_ascii_case("jusqu"),
    };
    length + if takes_mark { mark.len_utf8() } else { 0 }
}

fn number_length(rest: &str) -> usize {
    let whole = letters_length(rest);
    match rest[whole..].strip_prefix('.') {
        Some(after) if after.starts_with(|digit: char| digit.is_ascii_digit()) => {
            whole + 1 + letters_length(after)
        }
        _ => whole,
    }
}

/// Whether a line starts with a label or a lifetime, such as `'rows`, rather than with a character.
fn is_label(line: &str) -> bool {
    let Some(after) = line.strip_prefix('\'') else {
        return false;
    };
    let length = letters_length(after);
    length > 0 && !after[length..].starts_with('\'')
}

/// The length of a quoted text. One that is never closed takes the rest of its line.
fn text_length(line: &str, quotes: &str) -> usize {
    let mut characters = line.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if quotes.contains(character) {
            return at + character.len_utf8();
        }
    }
    line.len()
}
