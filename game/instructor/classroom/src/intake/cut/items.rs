//! Parts Rust into its top-level items, even when a bracket or a quote is missing in one.

use std::ops::Range;

use checks::{Exercise, Step};

use crate::intake::document::markdown::is_fence;
use checks::rust_tokens::{self, Token};

const KEYWORDS: &[&str] = &[
    "fn",
    "use",
    "const",
    "static",
    "type",
    "struct",
    "enum",
    "trait",
    "impl",
    "mod",
    "macro_rules",
    "extern",
];

/// What there is between the items of a text.
#[derive(Clone, Copy, PartialEq)]
pub enum Surroundings {
    Code,
    Prose,
}

pub(super) struct Item<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The index of the first token after its attributes.
    pub visibility: usize,
    /// The index of the first token after its `pub`.
    pub head: usize,
    /// The index of the word that says what it is.
    keyword: usize,
}

impl<'a> Item<'a> {
    fn new(tokens: &[Token<'a>]) -> Self {
        let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
        let mut at = 0;
        while text(at) == "#" && text(at + 1) == "[" {
            at += 1 + group_length(&tokens[at + 1..]);
        }
        let visibility = at;
        if text(at) == "pub" {
            at += 1;
            if text(at) == "(" {
                at += group_length(&tokens[at..]);
            }
        }
        let head = at;
        if matches!(text(at), "const" | "unsafe" | "async") && text(at + 1) == "fn" {
            at += 1;
        }
        Self {
            tokens: tokens.to_vec(),
            visibility,
            head,
            keyword: at,
        }
    }

    pub fn keyword(&self) -> &'a str {
        self.tokens.get(self.keyword).map_or("", |token| token.text)
    }

    /// The names that follow its keyword.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        let rest = self.tokens.iter().skip(self.keyword + 1);
        rest.filter(|token| token.is_name()).map(|token| token.text)
    }

    pub fn name(&self) -> &'a str {
        self.names()
            .find(|name| !matches!(*name, "mut" | "crate" | "self"))
            .unwrap_or_default()
    }

    /// Its tokens up to its body.
    pub fn header(&self) -> impl Iterator<Item = &'a str> {
        let texts = self.tokens.iter().skip(self.head).map(|token| token.text);
        texts.take_while(|&text| text != "{")
    }

    pub fn has_body(&self) -> bool {
        self.tokens.iter().any(|token| token.text == "{")
    }

    pub fn bytes(&self) -> Range<usize> {
        self.tokens[0].start..self.tokens[self.tokens.len() - 1].end()
    }
}

pub(super) fn items(text: &str, surroundings: Surroundings) -> Vec<Item<'_>> {
    let whole = rust_tokens::code(text, 0);
    if surroundings == Surroundings::Code && is_balanced(&whole) {
        return part(&whole);
    }
    let mut items = Vec::new();
    for bytes in stretches(text) {
        let tokens = rust_tokens::code(&text[bytes.clone()], bytes.start);
        let mut parts = part(&tokens);
        if surroundings == Surroundings::Prose {
            parts.truncate(1);
        }
        items.append(&mut parts);
    }
    items
}

fn is_balanced(tokens: &[Token]) -> bool {
    let mut depth = 0;
    for token in tokens {
        depth += token.nesting();
        if depth < 0 || token.is_open_string() {
            return false;
        }
    }
    depth == 0
}

/// Parts a text at the lines that look like the start of an item, and at fences.
fn stretches(text: &str) -> Vec<Range<usize>> {
    let mut starts = vec![0];
    let mut at = 0;
    let mut follows_attribute = false;
    for line in text.split_inclusive('\n') {
        if (starts_item(line) && !follows_attribute) || is_fence(line) {
            starts.push(at);
        }
        follows_attribute = line.starts_with("#[");
        at += line.len();
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn starts_item(line: &str) -> bool {
    let mut words = line
        .split([' ', '\t', '(', '<', '!'])
        .filter(|word| !matches!(*word, "" | "pub"));
    let keyword = words.next().unwrap_or_default();
    if !line.starts_with(char::is_whitespace) {
        return line.starts_with("#[") || KEYWORDS.contains(&keyword);
    }
    let name = words.next();
    let is_named = |exercise: &Exercise| name == Some(exercise.function(Step::Rust));
    keyword == "fn" && Exercise::ALL.iter().any(is_named)
}

fn part<'a>(mut tokens: &[Token<'a>]) -> Vec<Item<'a>> {
    let mut items: Vec<Item> = Vec::new();
    while !tokens.is_empty() {
        // An inner attribute is about the whole file, which is not kept.
        if let [first, second, rest @ ..] = tokens
            && (first.text, second.text) == ("#", "!")
        {
            tokens = &rest[group_length(rest)..];
            continue;
        }
        let (first, rest) = tokens.split_at(item_length(tokens));
        let item = Item::new(first);
        match items.last_mut() {
            // What follows a brace too many is the rest of the same function, and its error.
            Some(last) if !KEYWORDS.contains(&item.keyword()) => last.tokens.extend(first),
            _ => items.push(item),
        }
        tokens = rest;
    }
    items
}

/// The number of tokens up to the first `;` or `}` outside all brackets.
fn item_length(tokens: &[Token]) -> usize {
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        depth = (depth + token.nesting()).max(0);
        depth == 0 && matches!(token.text, ";" | "}")
    });
    end.map_or(tokens.len(), |at| at + 1)
}

/// The number of tokens from an opening bracket to the one that closes it.
fn group_length(tokens: &[Token]) -> usize {
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        depth += token.nesting();
        depth <= 0
    });
    end.map_or(tokens.len(), |at| at + 1)
}
