//! A small language for edits. A rule has a pattern of tokens, and what to write instead.
//!
//! | In a pattern | Matches |
//! |---|---|
//! | `for`, `&&` | a token of that [meaning](crate::code::Token::meaning); `in/from` matches either |
//! | `$name`, `$number`, `$text` | one token of that sort |
//! | `$sum` | an expression with no comparison |
//! | `$test` | one that may compare, but has no `&&` or `\|\|` |
//! | `$logic` | one that may have those too |
//! | `$any` | any part of a statement, even an empty one |
//! | `<<`, `>>` | nothing: only what lies between them is replaced |
//!
//! A digit tells two holes apart, as in `$sum1`. A hole that comes twice has the same text twice.

use std::ops::Range;

use checks::Step;

use crate::code::{Code, Sort, bracket};
use crate::edit::Edit;
use crate::kind::Kind;

#[rustfmt::skip]
const ENDS_LOGIC: [&str; 29] = [
    ",", ";", ":", "{", "=", "+=", "-=", "++", "=>", "..", "..=", "|", "if", "else_if", "else",
    "while", "until", "for", "in", "from", "to", "step", "then", "return", "let", "mut", "match",
    "print", "print_in_line",
];
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// How the manual of pseudocode spells what a replacement writes as in Rust.
const SPELLINGS: [(&str, &str); 9] = [
    ("&&", "ET"),
    ("||", "OU"),
    ("==", "="),
    ("!=", "<>"),
    ("!", "NON "),
    ("true", "Vrai"),
    ("false", "Faux"),
    ("break", "Sortir"),
    ("continue", "Continuer"),
];

/// A kind of mistake, a pattern, and its replacement.
pub struct Rule(pub &'static Kind, pub &'static str, pub &'static str);

/// The text that each hole matched, and the tokens to replace.
#[derive(Clone, Default)]
struct Match<'a> {
    holes: Vec<(&'static str, &'a str)>,
    target: Range<usize>,
}

impl Rule {
    /// An edit for each place that matches, in code that has an effect.
    pub fn edits(&self, code: &Code) -> Vec<Edit> {
        let Self(kind, pattern, replacement) = *self;
        let mut parts: Vec<&str> = pattern.split(' ').collect();
        if !parts.contains(&"<<") {
            parts.insert(0, "<<");
            parts.push(">>");
        }
        let first_hole = parts.iter().find(|part| **part != "<<");
        let first_hole = first_hole.and_then(|part| Expression::of(part));
        let mut edits = Vec::new();
        for start in (0..code.tokens.len()).filter(|&start| code.is_live(start)) {
            let before = code.meaning_before(start);
            let is_whole = first_hole.is_none_or(|hole| hole.starts_after(before));
            if is_whole && let Some(found) = find(code, &parts, start, Match::default()) {
                let text = fill(replacement, &found, code.step);
                let mut bytes = code.bytes(found.target);
                if text.is_empty() && leaves_a_stray_space(code.text, &bytes) {
                    bytes.start -= 1;
                }
                edits.push(Edit::new(kind, bytes, text));
            }
        }
        edits
    }
}

fn leaves_a_stray_space(text: &str, removed: &Range<usize>) -> bool {
    text[..removed.start].ends_with(' ')
        && !text[removed.end..].starts_with(['(', '_'])
        && !text[removed.end..].starts_with(char::is_alphanumeric)
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Expression {
    Sum,
    Test,
    Logic,
    Any,
}

impl Expression {
    fn of(part: &str) -> Option<Self> {
        match part.trim_end_matches(char::is_numeric) {
            "$sum" => Some(Self::Sum),
            "$test" => Some(Self::Test),
            "$logic" => Some(Self::Logic),
            "$any" => Some(Self::Any),
            _ => None,
        }
    }

    fn ends_at(self, meaning: &str) -> bool {
        bracket(meaning) < 0
            || meaning == ";"
            || (self < Self::Any && ENDS_LOGIC.contains(&meaning))
            || (self < Self::Logic && matches!(meaning, "&&" | "||"))
            || (self < Self::Test && COMPARISONS.contains(&meaning))
    }

    fn starts_after(self, meaning: &str) -> bool {
        bracket(meaning) > 0 || (self.ends_at(meaning) && !matches!(meaning, ")" | "]"))
    }

    /// Each index at which such an expression could end, from the nearest.
    fn ends(self, code: &Code, start: usize) -> Vec<usize> {
        let mut ends = Vec::from_iter((self == Self::Any).then_some(start));
        let mut at = start;
        while !self.ends_at(code.meaning(at)) {
            at = code.after(at);
            ends.push(at);
        }
        ends
    }
}

/// Matches `parts` from the token `at` on.
fn find<'a>(
    code: &Code<'a>,
    parts: &[&'static str],
    at: usize,
    mut found: Match<'a>,
) -> Option<Match<'a>> {
    let Some((&part, rest)) = parts.split_first() else {
        return Some(found);
    };
    match part {
        "<<" => found.target.start = at,
        ">>" => found.target.end = at,
        _ if part.starts_with('$') => {
            let is_last = rest.iter().all(|part| *part == ">>");
            return ends_of_hole(code, part, at, is_last)
                .into_iter()
                .find_map(|end| {
                    let found = found.with(part, code.spelling(at..end))?;
                    find(code, rest, end, found)
                });
        }
        _ => {
            let meaning = &code.tokens.get(at)?.meaning;
            std::iter::once(part)
                .chain(part.split('/'))
                .find(|choice| choice == meaning)?;
            return find(code, rest, at + 1, found);
        }
    }
    find(code, rest, at, found)
}

/// Each index at which a hole could end. The last hole of a pattern takes all that it can.
fn ends_of_hole(code: &Code, hole: &str, at: usize, is_last: bool) -> Vec<usize> {
    if let Some(expression) = Expression::of(hole) {
        let mut ends = expression.ends(code, at);
        return if is_last {
            Vec::from_iter(ends.pop())
        } else {
            ends
        };
    }
    let sort = match hole.trim_end_matches(char::is_numeric) {
        "$number" => Sort::Number,
        "$text" => Sort::Text,
        _ => Sort::Name,
    };
    let fits = code.tokens.get(at).is_some_and(|token| token.sort == sort);
    Vec::from_iter(fits.then_some(at + 1))
}

impl<'a> Match<'a> {
    fn text_of(&self, hole: &str) -> Option<&'a str> {
        let (_, text) = self.holes.iter().find(|(name, _)| *name == hole)?;
        Some(text)
    }

    /// The match with one more hole, unless that hole has had another text.
    fn with(&self, hole: &'static str, text: &'a str) -> Option<Self> {
        if self.text_of(hole).is_some_and(|earlier| earlier != text) {
            return None;
        }
        let mut longer = self.clone();
        longer.holes.push((hole, text));
        Some(longer)
    }
}

fn fill(replacement: &str, found: &Match, step: Step) -> String {
    let mut replacement = replacement.to_owned();
    if step == Step::Pseudocode {
        for (rust, pseudocode) in SPELLINGS {
            replacement = replacement.replace(rust, pseudocode);
        }
    }
    let mut pieces = replacement.split('$');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let length = piece.find(|character: char| !character.is_ascii_alphanumeric());
        let (name, after) = piece.split_at(length.unwrap_or(piece.len()));
        text += found.text_of(&format!("${name}")).unwrap_or_default();
        text += after;
    }
    text
}
