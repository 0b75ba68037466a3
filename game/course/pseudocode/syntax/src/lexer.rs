//! Cuts text into tokens, undoing what a word processor did to it.

use text::fold;

use crate::error::{Fallible, Span, problem};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// As written, then without case, accents or underscores. The parser decides what is a keyword.
    Word(String, String),
    Integer(i64),
    Real(f64),
    Text(String),
    /// In its ASCII spelling, except for `←`.
    Symbol(&'static str),
    LineEnd,
    FileEnd,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Of the line that it is on.
    pub indent: u32,
}

/// Longest first. `<-`, `++` and `--` stay two tokens, since `x<-1` may also be a comparison.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    (":=", "←"), ("==", "=="), ("<>", "!="), ("!=", "!="), ("<=", "<="), (">=", ">="), ("&&", "&&"), ("||", "||"),
    ("+=", "+="), ("-=", "-="), ("*=", "*="), ("->", ":"), ("..", ".."),
    ("←", "←"), ("⟵", "←"), ("⇐", "←"), ("⬅", "←"), ("\u{f0df}", "←"), ("→", ":"),
    ("≠", "!="), ("≤", "<="), ("⩽", "<="), ("≥", ">="), ("⩾", ">="), ("×", "*"), ("÷", "/"),
    ("=", "="), ("<", "<"), (">", ">"), ("!", "!"), ("&", "&"), ("+", "+"), ("-", "-"), ("*", "*"), ("/", "/"), ("%", "%"),
    ("(", "("), (")", ")"), ("[", "["), ("]", "]"), ("{", "{"), ("}", "}"), (",", ","), (":", ":"), (";", ";"),
];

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
    let span = lexer.tokens.last().map(|token| token.span).unwrap_or_default();
    lexer.tokens.push(Token { kind: Kind::FileEnd, span, indent: 0 });
    Ok(lexer.tokens)
}

#[derive(Default)]
struct Lexer {
    tokens: Vec<Token>,
    /// The `/*` that is still open.
    comment: Option<Span>,
    /// Inside brackets, a line end means nothing and `;` is a comma.
    brackets: usize,
}

impl Lexer {
    fn read_line(&mut self, number: u32, line: &str) -> Fallible<()> {
        let line: Vec<char> = line.chars().collect();
        let margin = line.iter().take_while(|&&c| is_space(c));
        let indent = margin.fold(0, |indent, &c| if c == '\t' { indent / 4 * 4 + 4 } else { indent + 1 });
        let mut at = 0;
        while at < line.len() {
            let rest = &line[at..];
            let span = |length: usize| Span { line: number, start: at as u32, end: (at + length) as u32 };
            let (kind, length) = match rest {
                ['*', '/', ..] if self.comment.take().is_some() => (None, 2),
                _ if self.comment.is_some() || is_space(rest[0]) => (None, 1),
                ['/', '/', ..] | ['#', ..] => break,
                ['/', '*', ..] => {
                    self.comment = Some(span(2));
                    (None, 2)
                }
                _ => token(rest, span).map(|(kind, length)| (Some(kind), length))?,
            };
            if let Some(kind) = kind {
                self.push(Token { kind, span: span(length), indent });
            }
            at += length;
        }
        if let (0, Some(last)) = (self.brackets, self.tokens.last()) {
            let span = Span { start: last.span.end, ..last.span };
            self.push(Token { kind: Kind::LineEnd, span, indent });
        }
        Ok(())
    }

    fn push(&mut self, mut token: Token) {
        match token.kind {
            Kind::Symbol("(" | "[" | "{") => self.brackets += 1,
            Kind::Symbol(")" | "]" | "}") => self.brackets = self.brackets.saturating_sub(1),
            Kind::Symbol(";") => token.kind = if self.brackets > 0 { Kind::Symbol(",") } else { Kind::LineEnd },
            _ => {}
        }
        if token.kind != Kind::LineEnd || self.tokens.last().is_some_and(|last| last.kind != Kind::LineEnd) {
            self.tokens.push(token);
        }
    }
}

fn token(rest: &[char], span: impl Fn(usize) -> Span) -> Fallible<(Kind, usize)> {
    let first = rest[0];
    if first.is_ascii_digit() {
        return number(rest, span);
    }
    if first.is_alphabetic() || first == '_' {
        let length =
            rest.iter().take_while(|&&c| c.is_alphanumeric() || matches!(c, '_' | '\u{300}'..='\u{36f}')).count();
        let word: String = rest[..length].iter().collect();
        if length > 100 {
            return Err(problem!(
                Unreadable,
                span(length),
                "A name is limited to 100 characters.",
                "Un nom est limité à 100 caractères."
            ));
        }
        // The two apostrophes that open no text: Jusqu'à, and tableau d'entiers.
        let is_elided = matches!(rest[length..], ['\'' | '’' | '‘', next, ..] if next.is_alphabetic());
        return Ok(match fold(&word).replace('_', "") {
            folded if is_elided && folded == "jusqu" => (Kind::Word(word, folded), length + 1),
            folded if is_elided && folded == "d" => (Kind::Word(word, "de".to_owned()), length + 1),
            folded => (Kind::Word(word, folded), length),
        });
    }
    if let Some(quotes) = ["\"“”„", "'‘’", "«»"].into_iter().find(|quotes| quotes.contains(first)) {
        return text(rest, quotes).ok_or_else(|| {
            problem!(
                Unreadable,
                span(1),
                "This text has no closing quote.\nA text ends on the line where it starts.",
                "Ce texte n'a pas de guillemet fermant.\nUn texte se termine sur la ligne où il commence."
            )
        });
    }
    let start: String =
        rest.iter().take(2).map(|&c| if matches!(c, '–' | '—' | '−' | '‐' | '‑') { '-' } else { c }).collect();
    match SYMBOLS.iter().find(|(spelling, _)| start.starts_with(spelling)) {
        Some((spelling, symbol)) => Ok((Kind::Symbol(symbol), spelling.chars().count())),
        None if first == '.' => Err(problem!(
            Unreadable,
            span(1),
            "A dot has no meaning here.\nFor the size of a matrix, write Hauteur(m) or Largeur(m).",
            "Un point n'a pas de sens ici.\nPour la taille d'une matrice, écrivez Hauteur(m) ou Largeur(m)."
        )),
        None => Err(problem!(
            Unreadable,
            span(1),
            "The character `{first}` has no meaning here.\nA text goes between quotes, and a comment starts with //.",
            "Le caractère `{first}` n'a pas de sens ici.\nUn texte se met entre guillemets, et un commentaire commence par //."
        )),
    }
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{fe0f}' | '\u{1a}')
}

fn number(rest: &[char], span: impl Fn(usize) -> Span) -> Fallible<(Kind, usize)> {
    let digits = |from: usize| rest.iter().skip(from).take_while(|c| c.is_ascii_digit()).count();
    let whole = digits(0);
    let decimals = if rest.get(whole) == Some(&'.') { digits(whole + 1) } else { 0 };
    let length = if decimals > 0 { whole + 1 + decimals } else { whole };
    let written: String = rest[..length].iter().collect();
    let kind =
        if decimals > 0 { written.parse().ok().map(Kind::Real) } else { written.parse().ok().map(Kind::Integer) };
    let too_large = || {
        problem!(
            Unreadable,
            span(length),
            "This number is too large: the limit is 18 digits.",
            "Ce nombre est trop grand : la limite est de 18 chiffres."
        )
    };
    Ok((kind.ok_or_else(too_large)?, length))
}

/// Any of `quotes` closes it: after a space, a word processor turns a closing quote into an opening one.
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
    const UNBREAKABLE: [char; 2] = ['\u{a0}', '\u{202f}'];
    let mut inner = content.as_str();
    // French typography pads guillemets: « * » is one star, but « » is one space.
    if quotes == "«»" && inner.chars().count() > 1 {
        let padded = inner.strip_prefix(' ').and_then(|inner| inner.strip_suffix(' '));
        inner = inner.strip_prefix(UNBREAKABLE).unwrap_or(inner);
        inner = padded.unwrap_or(inner.strip_suffix(UNBREAKABLE).unwrap_or(inner));
    }
    Some((Kind::Text(inner.replace(UNBREAKABLE, " ")), at + 1))
}
