//! One kind of token for both languages, from the lexer of each.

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

/// The symbols that a lexer gives in two parts. They are those of both languages, since each is written
/// in the other by habit.
#[rustfmt::skip]
const LONG_SYMBOLS: [&str; 17] = [
    "..=", "..", "::", "->", "=>", "=<", "==", "!=", "<>", "<=", ">=", "&&", "||", "+=", "-=", "++", ":=",
];

/// What a lexer gives: a sort, a spelling and a place.
pub type Part<'a> = (Sort, &'a str, Range<usize>);

/// The tokens of a text, each with its own spelling for a meaning.
pub fn joined(parts: Vec<Part>, text: &str, step: Step) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut line = 0;
    let mut counted = 0;
    for (sort, meaning, bytes) in parts {
        line += text[counted..bytes.start].matches('\n').count();
        counted = bytes.start;
        let touching = tokens
            .last_mut()
            .filter(|last| last.bytes.end == bytes.start);
        match touching {
            Some(last) if goes_on(last, &text[bytes.start..], meaning, step) => {
                last.meaning += meaning;
                last.bytes.end = bytes.end;
            }
            _ => tokens.push(Token {
                sort,
                meaning: meaning.to_owned(),
                bytes,
                line,
            }),
        }
    }
    tokens
}

/// Whether `next`, which `rest` starts with, is the end of a long symbol or the `!` of a macro.
fn goes_on(token: &Token, rest: &str, next: &str, step: Step) -> bool {
    let start = token.meaning.as_str();
    if token.sort == Sort::Name {
        let is_call = rest.starts_with("!(") || rest.starts_with("![");
        return step == Step::Rust && is_call && !matches!(start, "if" | "while" | "return");
    }
    LONG_SYMBOLS
        .iter()
        .any(|symbol| symbol.strip_prefix(start) == Some(next))
}
