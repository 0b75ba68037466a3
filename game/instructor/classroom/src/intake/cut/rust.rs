//! Makes each exercise's `lib.rs` out of a whole program.

use std::collections::HashSet;

use checks::rust_tokens::TokenKind;
use checks::{Exercise, Step};

use super::items::{Item, Surroundings, items};
use super::pieces::{MOST_DEFINITIONS, Piece, lay_out, needed};

pub struct File<'a> {
    text: &'a str,
    items: Vec<Item<'a>>,
    /// One for each item.
    pieces: Vec<Piece>,
    /// The types, traits and modules that it defines.
    own_names: HashSet<&'a str>,
}

impl<'a> File<'a> {
    pub fn read(text: &'a str, surroundings: Surroundings) -> Self {
        let mut items = items(text, surroundings);
        if surroundings == Surroundings::Prose {
            // A sheet quotes a function's header alone.
            items.retain(|item| item.keyword() != "fn" || item.has_body());
        }
        let own_names = items
            .iter()
            .filter(|item| matches!(item.keyword(), "struct" | "enum" | "trait" | "type" | "mod"))
            .map(Item::name)
            .collect();
        Self {
            text,
            pieces: items.iter().map(|item| piece(item, &own_names)).collect(),
            items,
            own_names,
        }
    }

    pub fn has_main(&self) -> bool {
        self.functions("main").next().is_some()
    }

    /// A library for each definition of the exercise's function, the last one first.
    pub fn cuts(&self, exercise: Exercise) -> Vec<String> {
        self.functions(exercise.function(Step::Rust))
            .take(MOST_DEFINITIONS)
            .map(|root| self.cut(root, exercise))
            .collect()
    }

    fn functions(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.items.len()).rev().filter(move |&index| {
            let item = &self.items[index];
            item.keyword() == "fn" && item.name() == name
        })
    }

    fn cut(&self, root: usize, exercise: Exercise) -> String {
        let lent = exercise.needs().and_then(|callee| {
            let index = self.functions(callee.function(Step::Rust)).next()?;
            has_usual_numbers(&self.items[index], callee).then_some((index, callee))
        });
        let mut starts = vec![root];
        starts
            .extend((0..self.items.len()).filter(|&index| self.is_silent_import(index, exercise)));
        let pieces: Vec<&Piece> = self.pieces.iter().collect();
        let taken = needed(&pieces, starts, lent.map(|(index, _)| index));
        let parts = taken.into_iter().map(|index| {
            let item = &self.items[index];
            let part = match lent {
                Some((lent, callee)) if lent == index => {
                    format!("use {}::{};", callee.crate_name(), item.name())
                }
                _ if index == root => self.made_public(item),
                _ => self.text[item.bytes()].to_owned(),
            };
            (item.bytes().start, part)
        });
        lay_out(self.text, parts)
    }

    /// Whether it is a `use` that may be needed without being named, as a trait or a `*` is, from a
    /// crate that the exercise has.
    fn is_silent_import(&self, index: usize, exercise: Exercise) -> bool {
        let item = &self.items[index];
        if item.keyword() != "use" {
            return false;
        }
        let is_glob = item.tokens.iter().any(|token| token.text == "*");
        let may_be_trait = item
            .names()
            .any(|name| name.starts_with(char::is_uppercase));
        match item.name() {
            "std" | "core" => is_glob || may_be_trait,
            "rand" => exercise.is_random() && (is_glob || may_be_trait),
            name => {
                let is_lent = exercise
                    .needs()
                    .is_some_and(|callee| callee.crate_name() == name);
                is_glob && (is_lent || self.own_names.contains(name))
            }
        }
    }

    fn made_public(&self, item: &Item) -> String {
        let bytes = item.bytes();
        let attributes = &self.text[bytes.start..item.tokens[item.visibility].start];
        let function = &self.text[item.tokens[item.head].start..bytes.end];
        format!("{attributes}pub {function}")
    }
}

/// Whether the usual function could stand in for this one. If it takes or gives other numbers, its
/// callers were written for those, and keep it.
fn has_usual_numbers(function: &Item, exercise: Exercise) -> bool {
    let is_other_number = |word: &str| {
        let size = word.strip_prefix(['i', 'u']).unwrap_or_default();
        matches!(size, "8" | "16" | "32" | "64" | "size") && !exercise.rust_header().contains(word)
    };
    let parameters = function.header().filter(|&word| word == ":").count();
    !function.header().any(is_other_number)
        && parameters <= exercise.rust_header().matches(':').count()
}

fn piece(item: &Item, own_names: &HashSet<&str>) -> Piece {
    let mut piece = Piece {
        bytes: item.bytes(),
        mentions: mentions(item),
        ..Piece::default()
    };
    match item.keyword() {
        "use" => piece.defines = imported_names(item),
        "impl" => {
            let types = item.header().filter(|name| own_names.contains(name));
            piece.follows = types.map(str::to_owned).collect();
        }
        "fn" if item.name() == "main" => {}
        "fn" | "const" | "static" | "type" | "struct" | "enum" | "trait" | "mod"
        | "macro_rules" | "extern" => piece.defines = vec![item.name().to_owned()],
        _ => {}
    }
    piece
}

fn imported_names(item: &Item) -> Vec<String> {
    let has_self = item.names().skip(1).any(|name| name == "self");
    let last_names = item
        .tokens
        .windows(2)
        .filter(|pair| pair[0].is_name() && (has_self || matches!(pair[1].text, "," | "}" | ";")));
    last_names.map(|pair| pair[0].text.to_owned()).collect()
}

fn mentions(item: &Item) -> Vec<String> {
    let mut names = Vec::new();
    let mut before = ["", ""];
    for token in &item.tokens {
        let is_member = before[1] == "." && before[0] != ".";
        if token.is_name() && !is_member {
            names.push(token.text.to_owned());
        } else if matches!(token.kind, TokenKind::Literal { .. }) && token.text.contains('{') {
            // `format!("{ALIVE}")` names a constant.
            let words = token.text.split(|c: char| !c.is_alphanumeric() && c != '_');
            names.extend(
                words
                    .filter(|word| word.starts_with(char::is_uppercase))
                    .map(str::to_owned),
            );
        }
        before = [before[1], token.text];
    }
    names
}
