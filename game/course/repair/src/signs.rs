//! Says which sign an edit of punctuation is about.

use text::{Text, tr};

const NAMES: [(&str, Text); 10] = [
    (";", Text("a semicolon", "un point-virgule")),
    (",", Text("a comma", "une virgule")),
    (":", Text("a colon", "un deux-points")),
    (".", Text("a dot", "un point")),
    (
        "(",
        Text("an opening parenthesis", "une parenthèse ouvrante"),
    ),
    (
        ")",
        Text("a closing parenthesis", "une parenthèse fermante"),
    ),
    ("[", Text("an opening bracket", "un crochet ouvrant")),
    ("]", Text("a closing bracket", "un crochet fermant")),
    (
        "()",
        Text("a pair of parentheses", "une paire de parenthèses"),
    ),
    ("\"", Text("a double quote", "un guillemet")),
];

/// What is wrong where `old` has to become `new`, if they differ by a sign or two.
pub fn sentence(old: &str, new: &str) -> Option<String> {
    let [mut old, mut new] =
        [old, new].map(|text| Vec::from_iter(text.chars().filter(|sign| !sign.is_whitespace())));
    while !old.is_empty() && old.last() == new.last() {
        old.pop();
        new.pop();
    }
    let same = old
        .iter()
        .zip(&new)
        .take_while(|(one, other)| one == other)
        .count();
    let [old, new] = [&old[same..], &new[same..]];
    if old.len().max(new.len()) > 2
        || old
            .iter()
            .chain(new)
            .any(|sign| !sign.is_ascii_punctuation())
    {
        return None;
    }
    Some(match [old, new].map(name) {
        [None, None] => return None,
        [None, Some(new)] => tr!("{new} is missing", "il manque {new}"),
        [Some(old), None] => tr!("there is {old} too many", "il y a {old} en trop"),
        [Some(old), Some(new)] => tr!(
            "there is {old} where {new} is needed",
            "il y a {old} là où il faut {new}"
        ),
    })
}

fn name(signs: &[char]) -> Option<String> {
    let signs = String::from_iter(signs);
    let known = NAMES.iter().find(|(sign, _)| *sign == signs);
    (!signs.is_empty()).then(|| known.map_or(format!("`{signs}`"), |(_, name)| name.to_string()))
}
