//! Cuts text into tokens, undoing what a word processor did to it.
//!
//! It never fails. What it cannot read becomes a [`Stray`] token, which is an error only on a line
//! that the parser has to understand.

mod brackets;
mod margins;
mod stray;
mod texts;

use self::margins::{indent, is_space, leading_digits};
pub(crate) use self::stray::Stray;
use crate::error::Span;
use crate::names::letters;
use crate::vocabulary::keyword;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// A name or a keyword: the parser decides which.
    Word {
        written: String,
        /// The word without case, accents or underscores.
        folded: String,
    },
    Integer(i64),
    Real(f64),
    Text(String),
    /// An operator or a punctuation mark, in its ASCII spelling except for `←` and `→`.
    Symbol(&'static str),
    Stray(Stray),
    /// The end of a line, or a `;`.
    LineEnd,
    FileEnd,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// The indentation of the line that the token is on.
    pub indent: u32,
}

/// Each spelling, and the symbol that it stands for. Longest first.
/// `<-`, `++` and `--` stay two tokens, since `x<-1` may also be a comparison.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("===", "=="), ("!==", "!="),
    (":=", "←"), ("==", "=="), ("<>", "!="), ("!=", "!="), ("<=", "<="), (">=", ">="), ("=<", "<="),
    ("&&", "&&"), ("||", "||"), ("+=", "+="), ("-=", "-="), ("*=", "*="), ("/=", "/="),
    ("->", "→"), ("..", ".."), ("**", "^"),

    ("←", "←"), ("⟵", "←"), ("⇐", "←"), ("⬅", "←"), ("\u{f0df}", "←"), ("→", "→"), ("⟶", "→"),
    ("≠", "!="), ("≤", "<="), ("⩽", "<="), ("≥", ">="), ("⩾", ">="), ("×", "*"), ("∗", "*"),
    ("÷", "/"), ("∧", "&&"), ("∨", "||"), ("¬", "!"), ("∈", "∈"),

    ("=", "="), ("<", "<"), (">", ">"), ("!", "!"), ("&", "&"), ("?", "?"), ("^", "^"),
    ("+", "+"), ("-", "-"), ("*", "*"), ("/", "/"), ("%", "%"), ("@", "@"), ("\\", "\\"),
    ("(", "("), (")", ")"), ("[", "["), ("]", "]"), ("{", "{"), ("}", "}"),
    (",", ","), (":", ":"), (";", ";"), (".", "."),
];

/// The French words that lose their vowel before an apostrophe, each with what it stands for.
const ELISIONS: [(&str, &str); 6] = [
    ("d", "de"),
    ("l", "le"),
    ("n", "ne"),
    ("qu", "que"),
    ("tantqu", "tantque"),
    ("jusqu", "jusqu"),
];
const APOSTROPHES: [char; 4] = ['\'', '’', '‘', '′'];
const LONGEST_NAME: usize = 100;

pub(crate) fn tokens(source: &str) -> Vec<Token> {
    let mut lexer = Lexer::default().read(source);
    if let Some(comment) = lexer.comment {
        lexer.push(Kind::Stray(Stray::UnclosedComment), comment.opening);
    }
    let span = lexer.tokens.last().map(|last| last.span);
    lexer.indent = 0;
    lexer.push(Kind::FileEnd, span.unwrap_or_default());
    brackets::with_lines_joined(lexer.tokens)
}

/// The tokens as they stand in a text that may hold prose too, where `src/*.rs` opens no comment.
pub(crate) fn literal_tokens(source: &str) -> Vec<Token> {
    let lexer = Lexer {
        is_literal: true,
        has_no_block_comments: !source.contains("*/"),
        ..Lexer::default()
    };
    lexer.read(source).tokens
}

#[derive(Default)]
struct Lexer {
    tokens: Vec<Token>,
    /// The indentation of the line in hand.
    indent: u32,
    comment: Option<OpenComment>,
    has_pascal_comments: bool,
    /// Whether each token has to be a piece of the text, of its own.
    is_literal: bool,
    /// Whether `/*` is to be taken for two signs.
    has_no_block_comments: bool,
}

#[derive(Clone, Copy)]
struct OpenComment {
    opening: Span,
    closing: &'static [char],
}

/// Where a token starts.
#[derive(Clone, Copy)]
struct Position {
    line: u32,
    column: usize,
}

impl Position {
    fn span(self, length: usize) -> Span {
        Span {
            line: self.line,
            start: self.column as u32,
            end: (self.column + length) as u32,
        }
    }

    fn moved(self, by: usize) -> Self {
        Self {
            column: self.column + by,
            ..self
        }
    }
}

impl Lexer {
    fn read(mut self, source: &str) -> Self {
        self.has_pascal_comments = source.contains("*)");
        for (line, characters) in (0..).zip(margins::lines(source)) {
            self.read_line(line, &characters);
        }
        self
    }

    fn push(&mut self, kind: Kind, span: Span) {
        let indent = self.indent;
        self.tokens.push(Token { kind, span, indent });
    }

    fn read_line(&mut self, line: u32, characters: &[char]) {
        self.indent = indent(characters);
        let mut at = Position { line, column: 0 };
        while at.column < characters.len() {
            let rest = &characters[at.column..];
            let length = match self.comment_length(rest, at) {
                Some(length) => length,
                None => self.read_token(rest, at),
            };
            at = at.moved(length);
        }
        if let Some(last) = self.tokens.last() {
            let span = Span {
                start: last.span.end,
                ..last.span
            };
            self.push(Kind::LineEnd, span);
        }
    }

    /// How many characters at the start of `rest` are a comment, if any are.
    fn comment_length(&mut self, rest: &[char], at: Position) -> Option<usize> {
        if let Some(comment) = self.comment {
            if !rest.starts_with(comment.closing) {
                return Some(1);
            }
            self.comment = None;
            return Some(comment.closing.len());
        }
        let closing: &[char] = match rest {
            ['/', '/', ..] | ['#' | '▷' | '⊳', ..] => return Some(rest.len()),
            ['-', '-', ' ' | '-', ..] | ['\\', '\\', ..] if self.at_statement_start() => {
                return Some(rest.len());
            }
            ['/', '*', ..] if !self.has_no_block_comments => &['*', '/'],
            ['"', '"', '"', ..] if self.at_statement_start() => &['"'; 3],
            ['(', '*', next, ..] if self.has_pascal_comments && *next != ')' => &['*', ')'],
            _ => return None,
        };
        let opening = at.span(closing.len());
        self.comment = Some(OpenComment { opening, closing });
        Some(closing.len())
    }

    fn at_statement_start(&self) -> bool {
        let last = self.tokens.last();
        last.is_none_or(|last| matches!(last.kind, Kind::LineEnd | Kind::Symbol(";")))
    }

    /// Reads the token or the space that `rest` starts with, and tells how many characters it takes.
    fn read_token(&mut self, rest: &[char], at: Position) -> usize {
        let first = rest[0];
        if is_space(first) {
            return 1;
        }
        if let ['$' | 'f', '"' | '“', ..] = rest
            && !self.is_literal
            && let Some(length) = self.read_text_with_holes(rest, at)
        {
            return length;
        }
        let (kind, length) = if first.is_ascii_digit() {
            number(rest)
        } else if first == '∅' {
            let (written, folded) = (first.to_string(), "vide".to_owned());
            (Kind::Word { written, folded }, 1)
        } else if first.is_alphabetic() || first == '_' {
            word(rest)
        } else {
            let stray = (Kind::Stray(Stray::Character(first)), 1);
            texts::text(rest).or_else(|| symbol(rest)).unwrap_or(stray)
        };
        self.push(kind, at.span(length));
        length
    }
}

fn word(rest: &[char]) -> (Kind, usize) {
    let mut length = rest
        .iter()
        .take_while(|&&c| c.is_alphanumeric() || matches!(c, '_' | '\u{300}'..='\u{36f}'))
        .count();
    if length > LONGEST_NAME {
        return (Kind::Stray(Stray::LongName), length);
    }
    let mut written: String = rest[..length].iter().collect();
    let mut folded = letters(&written);

    // An apostrophe after a word is an elision (jusqu'à), a prime (x'), or opens a text.
    let after = &rest[length..];
    let apostrophes = after.iter().take_while(|c| APOSTROPHES.contains(c)).count();
    let is_before_letter = after.get(apostrophes).is_some_and(|c| c.is_alphabetic());
    if apostrophes == 1
        && is_before_letter
        && let Some((_, whole)) = ELISIONS.iter().find(|(elided, _)| *elided == folded)
    {
        folded = (*whole).to_owned();
        length += 1;
    } else if apostrophes > 0 && !is_before_letter && (length == 1 || keyword(&written).is_none()) {
        written += &"'".repeat(apostrophes);
        folded += &"'".repeat(apostrophes);
        length += apostrophes;
    }
    (Kind::Word { written, folded }, length)
}

fn symbol(rest: &[char]) -> Option<(Kind, usize)> {
    let start: String = rest.iter().take(3).copied().map(with_plain_dash).collect();
    let (spelling, symbol) = SYMBOLS
        .iter()
        .find(|(spelling, _)| start.starts_with(spelling))?;
    Some((Kind::Symbol(symbol), spelling.chars().count()))
}

fn with_plain_dash(character: char) -> char {
    match character {
        '–' | '—' | '−' | '‐' | '‑' => '-',
        other => other,
    }
}

fn number(rest: &[char]) -> (Kind, usize) {
    let mut length = leading_digits(rest);
    let is_real = matches!(rest[length..], ['.', '0'..='9', ..]);
    if is_real {
        length += 1 + leading_digits(&rest[length + 1..]);
    }
    let written: String = rest[..length].iter().collect();
    let kind = if is_real {
        written.parse().ok().map(Kind::Real)
    } else {
        written.parse().ok().map(Kind::Integer)
    };
    (kind.unwrap_or(Kind::Stray(Stray::LargeNumber)), length)
}
