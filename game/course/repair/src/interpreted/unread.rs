//! How much of an answer the parser could not read.

use checks::{Assessment, Pseudocode, Source};
use pseudocode::lexemes::{self, Class, LexedLine, Lexeme};

/// From 0, for one line in another notation, to 1, for half of the lines or for a part left out as "...".
/// A line in plain words counts twice.
pub fn share_not_understood(assessment: &Assessment, answer: &Source) -> f64 {
    const WORDS_OF_A_SENTENCE: usize = 3;
    let pseudocode = Pseudocode::of(&assessment.work, assessment.exercise);
    let flawed = pseudocode
        .parse_error()
        .map_or(&[][..], |error| error.flawed_lines());
    let text = text::decode(answer.root());
    let lines = lexemes::lines(&text);
    let is_prose = |line: &LexedLine| {
        let is_word =
            |lexeme: &Lexeme| matches!(lexeme.class, Class::Word | Class::Symbol("," | "." | ":"));
        line.lexemes.len() >= WORDS_OF_A_SENTENCE && line.lexemes.iter().all(is_word)
    };
    let flawed = Vec::from_iter(flawed.iter().filter_map(|&number| lines.get(number)));
    if text
        .lines()
        .any(|line| matches!(line.trim(), "..." | "…" | "etc." | "etc"))
    {
        return 1.0;
    }
    let weight = flawed.len() + flawed.iter().filter(|line| is_prose(line)).count();
    let written = lines.iter().filter(|line| !line.lexemes.is_empty()).count();
    (2.0 * weight.saturating_sub(1) as f64 / written.max(1) as f64).min(1.0)
}
