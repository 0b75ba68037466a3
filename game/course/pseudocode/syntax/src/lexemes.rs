//! The tokens of a text, for a tool that cuts or edits one which may not parse.

use std::ops::Range;

use crate::lexer::{Kind, Stray, literal_tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Word,
    Number,
    Text,
    /// In its ASCII spelling, except for `←` and `→`.
    Symbol(&'static str),
    Other,
}

pub struct Lexeme {
    pub class: Class,
    pub bytes: Range<usize>,
}

/// One line of the text.
pub struct LexedLine {
    /// With the character that ends it.
    pub bytes: Range<usize>,
    /// What it holds, without its comments.
    pub lexemes: Vec<Lexeme>,
}

pub fn lines(source: &str) -> Vec<LexedLine> {
    let mut tokens = literal_tokens(source);
    tokens.retain(|token| token.kind != Kind::LineEnd);
    let mut tokens = tokens.into_iter().peekable();
    let mut lines = Vec::new();
    let mut start = 0;
    for (number, line) in (0..).zip(source.split_inclusive('\n')) {
        let end = start + line.len();
        let offsets = line.char_indices().map(|(at, _)| start + at);
        let byte_of_column: Vec<usize> = offsets.chain([end]).collect();
        let mut lexemes = Vec::new();
        while let Some(token) = tokens.next_if(|token| token.span.line == number) {
            let [from, to] =
                [token.span.start, token.span.end].map(|column| byte_of_column[column as usize]);
            lexemes.push(Lexeme {
                class: class_of(&token.kind),
                bytes: from..to,
            });
        }
        lines.push(LexedLine {
            bytes: start..end,
            lexemes,
        });
        start = end;
    }
    lines
}

fn class_of(kind: &Kind) -> Class {
    match kind {
        Kind::Word { .. } => Class::Word,
        Kind::Integer(_) | Kind::Real(_) => Class::Number,
        Kind::Text(_) | Kind::Stray(Stray::UnclosedText) => Class::Text,
        Kind::Symbol(symbol) => Class::Symbol(symbol),
        Kind::Stray(_) | Kind::LineEnd | Kind::FileEnd => Class::Other,
    }
}
