//! Cuts each exercise's answer out of a larger text, with the helpers and constants that it needs.
//!
//! The text may not compile or parse, so it is only parted into pieces, each with the names that it
//! defines and those that it mentions. What is left out is blanked, so that line numbers hold.

pub(super) mod comments;
mod items;
mod pieces;
pub(super) mod pseudocode;
pub(super) mod rust;

use ::pseudocode::lexemes;
use checks::{Exercise, Step, rust_tokens};

pub(super) use self::items::Surroundings;

/// What two copies of one answer share, whatever their comments, their layout and the text around.
pub(super) fn essence(text: &str, exercise: Exercise, step: Step) -> Vec<String> {
    match step {
        Step::Rust => {
            let file = rust::File::read(text, Surroundings::Code);
            let cuts = file.cuts(exercise);
            let code = rust_tokens::code(cuts.first().map_or(text, String::as_str), 0);
            code.iter().map(|token| token.text.to_owned()).collect()
        }
        Step::Pseudocode => {
            let cuts = pseudocode::File::read(text).cuts(exercise);
            let text = cuts.first().map_or(text, String::as_str);
            let lines = lexemes::lines(text).into_iter();
            let written = lines.flat_map(|line| line.lexemes);
            written
                .map(|lexeme| text[lexeme.bytes].to_owned())
                .collect()
        }
    }
}
