//! Cuts text into tokens, undoing what a word processor did to it.

use crate::error::{Fallible, Problem, Span, problem};
use crate::names::letters;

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
    /// An operator or a punctuation mark, in its ASCII spelling except for `←`.
    Symbol(&'static str),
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
    (":=", "←"), ("==", "=="), ("<>", "!="), ("!=", "!="), ("<=", "<="), (">=", ">="),
    ("&&", "&&"), ("||", "||"), ("+=", "+="), ("-=", "-="), ("*=", "*="), ("->", ":"), ("..", ".."),

    ("←", "←"), ("⟵", "←"), ("⇐", "←"), ("⬅", "←"), ("\u{f0df}", "←"), ("→", ":"),
    ("≠", "!="), ("≤", "<="), ("⩽", "<="), ("≥", ">="), ("⩾", ">="), ("×", "*"), ("÷", "/"),

    ("=", "="), ("<", "<"), (">", ">"), ("!", "!"), ("&", "&"),
    ("+", "+"), ("-", "-"), ("*", "*"), ("/", "/"), ("%", "%"),
    ("(", "("), (")", ")"), ("[", "["), ("]", "]"), ("{", "{"), ("}", "}"),
    (",", ","), (":", ":"), (";", ";"),
];

const GUILLEMETS: &str = "«»";
/// A text opens and closes with quotes of one family.
const QUOTE_FAMILIES: [&str; 3] = ["\"“”„", "'‘’", GUILLEMETS];
const UNBREAKABLE_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];
const TAB_WIDTH: u32 = 4;
const LONGEST_NAME: usize = 100;

pub(crate) fn tokens(source: &str) -> Fallible<Vec<Token>> {
    let mut lexer = Lexer::default();
    for (number, line) in (0..).zip(source.split('\n')) {
        lexer.read_line(number, line)?;
    }
    if let Some(opening) = lexer.comment {
        return Err(problem!(
            Unreadable,
            opening,
            "This comment never ends.\nClose it with */.",
            "Ce commentaire ne se termine pas.\nFermez-le avec */."
        ));
    }
    let span = match lexer.tokens.last() {
        Some(last) => last.span,
        None => Span::default(),
    };
    lexer.tokens.push(Token {
        kind: Kind::FileEnd,
        span,
        indent: 0,
    });
    Ok(lexer.tokens)
}

#[derive(Default)]
struct Lexer {
    tokens: Vec<Token>,
    /// The `/*` that is still open.
    comment: Option<Span>,
    /// The number of brackets that are open. Inside them, a line end means nothing and `;` is a
    /// comma.
    brackets: usize,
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
}

impl Lexer {
    fn read_line(&mut self, number: u32, line: &str) -> Fallible<()> {
        let line: Vec<char> = line.chars().collect();
        let indent = indent(&line);
        let mut at = Position {
            line: number,
            column: 0,
        };
        while at.column < line.len() {
            let rest = &line[at.column..];
            let in_comment = self.comment.is_some();
            let length = match rest {
                ['*', '/', ..] if in_comment => {
                    self.comment = None;
                    2
                }
                _ if in_comment || is_space(rest[0]) => 1,
                ['/', '/', ..] | ['#', ..] => break,
                ['/', '*', ..] => {
                    self.comment = Some(at.span(2));
                    2
                }
                _ => {
                    let (kind, length) = token(rest, at)?;
                    self.push(Token {
                        kind,
                        span: at.span(length),
                        indent,
                    });
                    length
                }
            };
            at.column += length;
        }
        if self.brackets == 0
            && let Some(last) = self.tokens.last()
        {
            let span = Span {
                start: last.span.end,
                ..last.span
            };
            self.push(Token {
                kind: Kind::LineEnd,
                span,
                indent,
            });
        }
        Ok(())
    }

    fn push(&mut self, mut token: Token) {
        match token.kind {
            Kind::Symbol("(" | "[" | "{") => self.brackets += 1,
            Kind::Symbol(")" | "]" | "}") => self.brackets = self.brackets.saturating_sub(1),
            Kind::Symbol(";") if self.brackets > 0 => token.kind = Kind::Symbol(","),
            Kind::Symbol(";") => token.kind = Kind::LineEnd,
            _ => {}
        }
        let ends_empty_line = token.kind == Kind::LineEnd
            && self
                .tokens
                .last()
                .is_none_or(|last| last.kind == Kind::LineEnd);
        if !ends_empty_line {
            self.tokens.push(token);
        }
    }
}

fn indent(line: &[char]) -> u32 {
    let mut indent = 0;
    for &space in line.iter().take_while(|&&c| is_space(c)) {
        if space == '\t' {
            indent += TAB_WIDTH - indent % TAB_WIDTH;
        } else {
            indent += 1;
        }
    }
    indent
}

fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}' | '\u{feff}' | '\u{fe0f}' | '\u{1a}')
}

/// The token that `rest` starts with, and how many characters it takes.
fn token(rest: &[char], at: Position) -> Fallible<(Kind, usize)> {
    let first = rest[0];
    if first.is_ascii_digit() {
        return number(rest, at);
    }
    if first.is_alphabetic() || first == '_' {
        return word(rest, at);
    }
    for quotes in QUOTE_FAMILIES {
        if quotes.contains(first) {
            return text(rest, quotes).ok_or_else(|| unclosed_text(at.span(1)));
        }
    }
    symbol(rest).ok_or_else(|| meaningless(first, at.span(1)))
}

fn word(rest: &[char], at: Position) -> Fallible<(Kind, usize)> {
    let mut length = rest
        .iter()
        .take_while(|&&c| c.is_alphanumeric() || matches!(c, '_' | '\u{300}'..='\u{36f}'))
        .count();
    if length > LONGEST_NAME {
        return Err(problem!(
            Unreadable,
            at.span(length),
            "A name is limited to {LONGEST_NAME} characters.",
            "Un nom est limité à {LONGEST_NAME} caractères."
        ));
    }
    let written: String = rest[..length].iter().collect();
    let mut folded = letters(&written);
    // The two apostrophes that open no text: Jusqu'à, and tableau d'entiers.
    let is_elided = matches!(rest[length..], ['\'' | '’' | '‘', next, ..] if next.is_alphabetic());
    if is_elided && folded == "jusqu" {
        length += 1;
    } else if is_elided && folded == "d" {
        folded = "de".to_owned();
        length += 1;
    }
    Ok((Kind::Word { written, folded }, length))
}

fn symbol(rest: &[char]) -> Option<(Kind, usize)> {
    let start: String = rest.iter().take(2).copied().map(with_plain_dash).collect();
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

fn number(rest: &[char], at: Position) -> Fallible<(Kind, usize)> {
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
    let Some(kind) = kind else {
        return Err(problem!(
            Unreadable,
            at.span(length),
            "This number is too large: the limit is 18 digits.",
            "Ce nombre est trop grand : la limite est de 18 chiffres."
        ));
    };
    Ok((kind, length))
}

fn leading_digits(characters: &[char]) -> usize {
    characters.iter().take_while(|c| c.is_ascii_digit()).count()
}

/// Reads a quoted text. Any of `quotes` closes it, since after a space a word processor turns a
/// closing quote into an opening one.
fn text(rest: &[char], quotes: &str) -> Option<(Kind, usize)> {
    let mut content = String::new();
    let mut at = 1;
    loop {
        let (character, length) = match rest[at..] {
            [] => return None,
            ['\\', 'n', ..] => ('\n', 2),
            ['\\', 't', ..] => ('\t', 2),
            ['\\', escaped @ ('\\' | '"' | '\''), ..] => (escaped, 2),
            [quote, ..] if quotes.contains(quote) => break,
            [other, ..] => (other, 1),
        };
        content.push(character);
        at += length;
    }
    let inner = if quotes == GUILLEMETS {
        without_padding(&content)
    } else {
        &content
    };
    Some((Kind::Text(inner.replace(UNBREAKABLE_SPACES, " ")), at + 1))
}

/// Removes the spaces that French typography puts inside guillemets: « * » is one star, but « » is
/// one space.
fn without_padding(text: &str) -> &str {
    if text.chars().count() <= 1 {
        return text;
    }
    if text.starts_with(' ') && text.ends_with(' ') {
        return &text[1..text.len() - 1];
    }
    let text = text.strip_prefix(UNBREAKABLE_SPACES).unwrap_or(text);
    text.strip_suffix(UNBREAKABLE_SPACES).unwrap_or(text)
}

fn unclosed_text(quote: Span) -> Box<Problem> {
    problem!(
        Unreadable,
        quote,
        "This text has no closing quote.\nA text ends on the line where it starts.",
        "Ce texte n'a pas de guillemet fermant.\n\
         Un texte se termine sur la ligne où il commence."
    )
}

fn meaningless(first: char, span: Span) -> Box<Problem> {
    if first == '.' {
        return problem!(
            Unreadable,
            span,
            "A dot has no meaning here.\nFor the size of a matrix, write Hauteur(m) or Largeur(m).",
            "Un point n'a pas de sens ici.\n\
             Pour la taille d'une matrice, écrivez Hauteur(m) ou Largeur(m)."
        );
    }
    problem!(
        Unreadable,
        span,
        "The character `{first}` has no meaning here.\n\
         A text goes between quotes, and a comment starts with //.",
        "Le caractère `{first}` n'a pas de sens ici.\n\
         Un texte se met entre guillemets, et un commentaire commence par //."
    )
}
