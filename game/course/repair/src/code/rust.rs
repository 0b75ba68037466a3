//! Rust as tokens.

use checks::Step;
use checks::rust_tokens::{self, TokenKind};

use crate::token::{Part, Sort, Token, joined};

#[rustfmt::skip]
const RUST_KEYWORDS: [&str; 22] = [
    "as", "break", "const", "continue", "else", "false", "fn", "for", "if", "impl", "in", "let",
    "loop", "match", "mod", "mut", "pub", "return", "static", "true", "use", "while",
];

/// Marks the keywords and macros. The brackets of `Vec<bool>` become `‹` and `›`, so that they are not
/// taken for comparisons.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = joined(parts(text), text, Step::Rust);
    let mut open_generics = 0;
    let mut may_be_generic = false;
    for token in &mut tokens {
        let spelling = token.meaning.as_str();
        let is_keyword = RUST_KEYWORDS.contains(&spelling) || spelling.ends_with('!');
        if token.sort == Sort::Name && is_keyword {
            token.sort = Sort::Keyword;
        }
        let is_type =
            spelling.starts_with(char::is_uppercase) && spelling.contains(char::is_lowercase);
        let is_before_generics = is_type || spelling == "::";
        if spelling == "<" && may_be_generic {
            open_generics += 1;
            token.meaning = "‹".to_owned();
        } else if spelling == ">" && open_generics > 0 {
            open_generics -= 1;
            token.meaning = "›".to_owned();
        }
        may_be_generic = is_before_generics;
    }
    tokens
}

fn parts(text: &str) -> Vec<Part<'_>> {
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
