//! Edits to one word or one sign.

use std::collections::BTreeSet;
use std::ops::Range;

use checks::{Exercise, Step};

use crate::code::{Code, Sort, Token, bracket};
use crate::edit::Edit;
use crate::interpreted;
use crate::kind::{NAME, SIGN};

/// For each of these tokens that is a name, the nearest other name in its place, wherever it is used.
pub fn respellings(code: &Code, tokens: Range<usize>) -> Vec<Edit> {
    let is_name = |at: &usize| code.tokens[*at].sort == Sort::Name;
    let names: BTreeSet<&str> = (0..code.tokens.len())
        .filter(is_name)
        .map(|at| code.meaning(at))
        .collect();
    let suspects: BTreeSet<&str> = tokens.filter(is_name).map(|at| code.meaning(at)).collect();
    let mut given: Vec<&str> = Exercise::ALL
        .map(|exercise| exercise.function(code.step))
        .into();
    if code.step == Step::Pseudocode {
        given.extend(interpreted::usual_spellings());
    }

    let mut edits = Vec::new();
    for suspect in suspects {
        let others = names.iter().copied().filter(|name| *name != suspect);
        let nearest = [
            text::closest(suspect, others),
            text::closest(suspect, given.iter().copied()),
        ];
        for name in nearest.into_iter().flatten() {
            let uses = code.tokens.iter().filter(|token| token.meaning == suspect);
            let each: Vec<Edit> = uses
                .map(|token| Edit::new(NAME, token.bytes.clone(), name))
                .collect();
            edits.extend(Edit::together(&each));
        }
    }
    edits
}

/// Puts between double quotes each text of several characters that is between single ones.
pub fn double_quotes(code: &Code) -> Option<Edit> {
    let requoted = |token: &Token| {
        let text = token.meaning.strip_prefix('\'')?.strip_suffix('\'')?;
        let characters = text.chars().count() - text.matches('\\').count();
        (characters > 1 && !text.starts_with("\\u"))
            .then(|| Edit::new(SIGN, token.bytes.clone(), format!("\"{text}\"")))
    };
    Edit::together(&Vec::from_iter(code.tokens.iter().filter_map(requoted)))
}

/// For the first line whose brackets or quotes do not pair up, the ways to pair them.
pub fn closing_signs(code: &Code) -> Vec<Edit> {
    for line in code.lines() {
        let mut edits = closing_quotes(code, line.tokens.clone());
        if edits.is_empty() {
            edits = closing_brackets(code, line.tokens);
        }
        if !edits.is_empty() {
            return edits;
        }
    }
    Vec::new()
}

fn closing_quotes(code: &Code, line: Range<usize>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for token in code.tokens[line]
        .iter()
        .filter(|token| token.sort == Sort::Text)
    {
        let Some(content) = token.meaning.strip_prefix(['"', '\'']) else {
            continue;
        };
        let quote = &token.meaning[..1];
        if !content.ends_with(quote) {
            let after = content.len() - content.trim_end_matches([')', ';']).len();
            let at = token.bytes.end - after;
            edits.push(Edit::new(SIGN, at..at, quote));
        }
    }
    edits
}

fn closing_brackets(code: &Code, line: Range<usize>) -> Vec<Edit> {
    let ends_statement = matches!(code.meaning(line.end - 1), ";" | "{");
    let mut open = Vec::new();
    let mut extra = Vec::new();
    for at in line
        .clone()
        .filter(|&at| !matches!(code.meaning(at), "{" | "}"))
    {
        let is_paired = open
            .last()
            .is_some_and(|&last| closer_of(code.meaning(last)) == code.meaning(at));
        match bracket(code.meaning(at)) {
            1 => open.push(at),
            -1 if is_paired => drop(open.pop()),
            -1 => extra.push(at),
            _ => {}
        }
    }
    let mut edits = Vec::new();
    match (open.last(), extra.first()) {
        (Some(&opener), _) if ends_statement => {
            let closer = closer_of(code.meaning(opener));
            if let Some(&wrong) = extra.first() {
                edits.push(Edit::new(SIGN, code.bytes(wrong..wrong + 1), closer));
            }
            let may_follow = |at: &usize| {
                code.tokens[*at].sort != Sort::Name
                    && code.tokens[*at].sort != Sort::Number
                    && bracket(code.meaning(*at - 1)) <= 0
            };
            for at in (opener + 2..line.end).rev().filter(may_follow) {
                edits.push(Edit::new(SIGN, code.bytes(at..at), closer));
            }
        }
        (None, Some(&closer)) if closer > line.start => {
            edits.push(Edit::new(SIGN, code.bytes(closer..closer + 1), ""));
        }
        _ => {}
    }
    edits
}

fn closer_of(opener: &str) -> &'static str {
    if opener == "(" { ")" } else { "]" }
}
