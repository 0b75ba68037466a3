//! One line of a step's points.

use checks::show_points;
use serde::{Deserialize, Serialize};
use text::tr;

use crate::finding::Change;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Deduction {
    pub name: String,
    pub sentence: String,
    /// The share of the step's points that it takes. Below zero, it gives some back.
    pub cost: f64,
    pub changes: Vec<Change>,
    /// The keys of the known mistakes that it pays for.
    #[serde(default)]
    pub keys: Vec<String>,
    #[serde(default)]
    pub is_of_notation: bool,
}

impl Deduction {
    /// The mistake as a student reads it: "line 7: the loop goes one too far, -1.1".
    pub fn describe(&self, points: f64) -> String {
        let mut sentence = self.sentence.clone();
        if points != 0.0 {
            let sign = if points > 0.0 { '-' } else { '+' };
            sentence += &format!(", {sign}{}", show_points(points.abs()));
        }
        let Some(first) = self.changes.first() else {
            return sentence;
        };
        let mut numbers: Vec<usize> = self.changes.iter().map(|change| change.line).collect();
        numbers.sort();
        let numbers = Vec::from_iter(numbers.iter().map(usize::to_string)).join(", ");
        let module = first
            .module
            .as_ref()
            .map(|path| format!("{path}, "))
            .unwrap_or_default();
        if self.changes.len() == 1 {
            tr!(
                "{module}line {numbers}: {sentence}",
                "{module}ligne {numbers} : {sentence}"
            )
        } else {
            tr!(
                "{module}lines {numbers}: {sentence}",
                "{module}lignes {numbers} : {sentence}"
            )
        }
    }

    /// Each of the student's lines that the repair changes within itself, with its number.
    pub fn mended_lines(&self) -> Vec<String> {
        let numbered =
            |change: &Change| Some(format!("{:>3} | {}", change.line, change.mended.as_ref()?));
        self.changes.iter().filter_map(numbered).collect()
    }
}
