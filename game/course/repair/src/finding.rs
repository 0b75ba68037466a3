//! What the search found, and what that costs.

use checks::{Gravity, Mistake, Weights};
use serde::{Deserialize, Serialize};

/// What each further kind of error of notation costs, as a share of the first. Right logic is worth
/// about as much with three such errors as with one.
const FURTHER_NOTATION: f64 = 1.0 / 3.0;

/// One mistake, however many times it was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Its name in files, which is the same in every language.
    pub name: String,
    /// What is wrong, in a few words that can follow "line 7:".
    pub sentence: String,
    /// The key of its known mistake, unless it comes from an edit.
    pub key: Option<String>,
    pub gravity: Gravity,
    pub(crate) factor: f64,
    /// The lines that the repair changes. A known mistake has none.
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The file's path, unless it is the answer's `lib.rs` or `pseudocode.txt`.
    pub module: Option<String>,
    /// The student's line, counted from 1.
    pub line: usize,
    /// That line once mended, if the edit lies within it.
    pub mended: Option<String>,
}

impl Finding {
    /// The findings for these mistakes of the catalogue, unless one is only a symptom.
    pub(crate) fn of_all(mistakes: &[Mistake]) -> Option<Vec<Self>> {
        let finding = |mistake: &Mistake| {
            let (gravity, factor) = mistake.row.cost?;
            Some(Self {
                name: mistake.row.name.to_owned(),
                sentence: mistake.sentence(),
                key: Some(mistake.key()),
                gravity,
                factor,
                changes: Vec::new(),
            })
        };
        mistakes.iter().map(finding).collect()
    }

    /// Adds changes, each in place of an earlier one to the same line.
    pub(crate) fn add(&mut self, changes: Vec<Change>) {
        for change in changes {
            let is_same_line =
                |other: &&mut Change| other.module == change.module && other.line == change.line;
            match self.changes.iter_mut().find(is_same_line) {
                Some(earlier) => *earlier = change,
                None => self.changes.push(change),
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub findings: Vec<Finding>,
    /// Whether the findings are proved to be all that is wrong.
    pub is_whole: bool,
    /// How near to right its results are, from 0 to 1, unless it could not be made to run.
    pub nearness: Option<f64>,
    /// The known mistakes that account for its values, even where edits tell the same at a lower price.
    pub known: Vec<Finding>,
    /// It is the same for two answers that give the same values.
    pub values: Option<u64>,
}

impl Explanation {
    /// The share of a step's points that each finding costs.
    pub fn costs(&self, weights: &Weights) -> Vec<f64> {
        costs(&self.findings, weights)
    }
}

pub(crate) fn costs(findings: &[Finding], weights: &Weights) -> Vec<f64> {
    let mut costs = Vec::new();
    let mut has_paid_for_notation = false;
    for finding in findings {
        let mut price = (finding.factor * weights.price_of(finding.gravity)).min(1.0);
        if finding.gravity == Gravity::Notation && price > 0.0 {
            if has_paid_for_notation {
                price *= FURTHER_NOTATION;
            }
            has_paid_for_notation = true;
        }
        costs.push(weights.price(&finding.name).unwrap_or(price));
    }
    costs
}
