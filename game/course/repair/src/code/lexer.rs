//! One kind of token for both languages, from the lexer of each.

use std::ops::Range;

use checks::Step;
use checks::rust_tokens::{self, TokenKind};
use pseudocode::lexemes::{self, Class};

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

/// The tokens of a text, each with its own spelling for a meaning.
pub fn tokens(text: &str, step: Step) -> Vec<Token> {
    let parts = match step {
        Step::Rust => of_rust(text),
        Step::Pseudocode => of_pseudocode(text),
    };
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

type Part<'a> = (Sort, &'a str, Range<usize>);

fn of_rust(text: &str) -> Vec<Part<'_>> {
    let mut code = rust_tokens::code(text, 0);
    // A quote is missing. Line by line, that spoils only its own.
    if code.last().is_some_and(rust_tokens::Token::is_open_string) {
        code.clear();
        let mut start = 0;
        for line in text.split('\n') {
            code.extend(rust_tokens::code(line, start));
            start += line.len() + 1;
        }
    }
    let sort = |token: &rust_tokens::Token| match token.kind {
        _ if token.is_name() => Sort::Name,
        _ if token.is_text() => Sort::Text,
        TokenKind::Literal { .. } => Sort::Number,
        _ => Sort::Symbol,
    };
    let parts = code
        .iter()
        .map(|token| (sort(token), token.text, token.start..token.end()));
    parts.collect()
}

fn of_pseudocode(text: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for line in lexemes::lines(text) {
        for lexeme in line.lexemes {
            let written = &text[lexeme.bytes.clone()];
            let (sort, meaning) = match lexeme.class {
                Class::Word => (Sort::Name, written),
                Class::Number => (Sort::Number, written),
                Class::Text => (Sort::Text, written),
                Class::Symbol(symbol) => (Sort::Symbol, symbol),
                Class::Other => (Sort::Symbol, written),
            };
            parts.push((sort, meaning, lexeme.bytes));
        }
        if text[line.bytes.clone()].ends_with('\n') {
            parts.push((Sort::Symbol, ";", line.bytes.end - 1..line.bytes.end));
        }
    }
    parts
}
