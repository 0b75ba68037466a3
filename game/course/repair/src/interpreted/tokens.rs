//! Pseudocode as tokens, with Rust's meanings, so that one pattern serves both languages and every spelling.

use checks::Step;
use pseudocode::lexemes::{self, Class};
use pseudocode::vocabulary;
use text::fold;

use crate::token::{Part, Sort, Token, joined};

/// The most words in one keyword of pseudocode, as in "afficher sans retour à la ligne".
const MOST_WORDS: usize = 6;

pub fn tokens(text: &str) -> Vec<Token> {
    let tokens = joined(parts(text), text, Step::Pseudocode);
    let mut meant: Vec<Token> = Vec::new();
    for line in tokens.split_inclusive(|token| token.meaning == ";") {
        let mut statement_start = meant.len();
        let mut rest = line;
        while let [first, ..] = rest {
            let (meaning, count) = meaning(&meant[statement_start..], rest);
            let mut token = first.clone();
            token.bytes.end = rest[count - 1].bytes.end;
            if let Some(meaning) = meaning {
                token.meaning = meaning.replace(' ', "_");
                if token.sort == Sort::Name {
                    token.sort = Sort::Keyword;
                }
            }
            let ends_a_header = matches!(token.meaning.as_str(), "then" | "else");
            meant.push(token);
            if ends_a_header {
                statement_start = meant.len();
            }
            rest = &rest[count..];
        }
    }
    meant
}

fn parts(text: &str) -> Vec<Part<'_>> {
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

/// What the start of `rest` means, if not what it says, and how many tokens that takes. `before` is
/// the start of the statement.
fn meaning(before: &[Token], rest: &[Token]) -> (Option<&'static str>, usize) {
    let assignment = match before {
        [first, _] if first.meaning == "for" => "from",
        _ => "=",
    };
    let next = rest.get(1).map_or("", |token| &token.meaning);
    let symbol = match rest[0].meaning.as_str() {
        "<" if next == "-" && may_assign(before) => return (Some(assignment), 2),
        "=" if !may_assign(before) => "==",
        "=" | "←" => assignment,
        _ => return keyword(before, rest),
    };
    (Some(symbol), 1)
}

/// Whether an `=` after these tokens assigns, rather than compares.
fn may_assign(before: &[Token]) -> bool {
    const EXPRESSION_STARTS: [&str; 8] = [
        "if", "else_if", "while", "until", "return", "print", "=", "from",
    ];
    let starts_expression = |token: &Token| EXPRESSION_STARTS.contains(&token.meaning.as_str());
    !before.iter().any(starts_expression)
}

fn keyword(before: &[Token], rest: &[Token]) -> (Option<&'static str>, usize) {
    let words = rest.iter().take_while(|token| token.sort == Sort::Name);
    for count in (1..=words.take(MOST_WORDS).count()).rev() {
        let (words, after) = rest.split_at(count);
        let spelling: String = words.iter().map(|word| word.meaning.as_str()).collect();
        let spelling = spelling.replace(['\'', '’'], "");
        let next = after.first();
        let meaning = match vocabulary::keyword(&spelling) {
            Some(keyword) => in_its_place(keyword, before, next),
            None if next.is_some_and(|next| next.meaning == "(") => built_in(&spelling),
            None => None,
        };
        if meaning.is_some() {
            return (meaning, count);
        }
    }
    (None, 1)
}

fn built_in(name: &str) -> Option<&'static str> {
    match fold(name).as_str() {
        "hauteur" | "height" => Some("height"),
        "largeur" | "width" => Some("width"),
        _ => None,
    }
}

/// The meaning of a keyword, unless it stands where a variable would: `fin`, `a` and `texte` can be
/// either.
fn in_its_place(
    keyword: &'static str,
    before: &[Token],
    next: Option<&Token>,
) -> Option<&'static str> {
    let previous = before.last();
    let is_in_for = before.first().is_some_and(|first| first.meaning == "for");
    let follows_operand = previous.is_some_and(|token| {
        matches!(token.sort, Sort::Name | Sort::Number) || matches!(&*token.meaning, ")" | "]")
    });
    let is_assigned = next.is_some_and(|next| matches!(&*next.meaning, "=" | "<" | "←"));
    let starts_statement = before.is_empty() && !is_assigned;
    let is_type = next.is_some_and(|next| next.sort == Sort::Name || next.meaning == "[")
        || previous.is_some_and(|previous| previous.meaning == ":");
    match keyword {
        "until" if is_in_for => Some("to"),
        "from" | "to" | "step" => (is_in_for && follows_operand).then_some(keyword),
        "begin" | "end" | "print" | "new line" => starts_statement.then_some(keyword),
        "type" => is_type.then_some(keyword),
        "is" => follows_operand.then_some("=="),
        "function" => Some("fn"),
        "becomes" => Some("="),
        "and" => Some("&&"),
        "or" => Some("||"),
        "not" => Some("!"),
        "mod" => Some("%"),
        "div" => Some("/"),
        _ => Some(keyword),
    }
}
