//! The known mistakes that a class makes, and who makes each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use checks::Exercise;

use super::marks::Grade;

pub struct KnownMistake {
    pub exercise: Exercise,
    pub key: String,
    pub sentence: String,
    /// Each answer that has it, by the index of its submission and the position of its step.
    pub answers: Vec<(usize, usize)>,
}

/// Within an exercise, the most common come first.
pub fn of(grades: &[Grade]) -> Vec<KnownMistake> {
    let mut mistakes = BTreeMap::new();
    for (index, grade) in grades.iter().enumerate() {
        for (position, step) in grade.steps.iter().enumerate() {
            for (key, sentence) in step.marking.iter().flat_map(|marking| &marking.known) {
                let mistake =
                    mistakes
                        .entry((step.exercise, key))
                        .or_insert_with(|| KnownMistake {
                            exercise: step.exercise,
                            key: key.clone(),
                            sentence: sentence.clone(),
                            answers: Vec::new(),
                        });
                // Beside other mistakes, its sentence may start with "apart from that".
                if sentence.len() < mistake.sentence.len() {
                    mistake.sentence.clone_from(sentence);
                }
                mistake.answers.push((index, position));
            }
        }
    }
    let mut mistakes = Vec::from_iter(mistakes.into_values());
    mistakes.sort_by_key(|mistake| (mistake.exercise, Reverse(mistake.answers.len())));
    mistakes
}
