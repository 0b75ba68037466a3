//! The judgements of the last run, so that grading again judges only what has changed.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

use checks::{Status, Weights, Work};
use serde::{Deserialize, Serialize};
use text::Language;

use super::judgement::Judgement;
use crate::mistakes::MistakeFile;

pub const FILE: &str = ".cache.json";

/// Losing it only costs time, so a file that cannot be read counts as empty.
#[derive(Default, Serialize, Deserialize)]
pub struct Cache {
    /// A hash of all that a judgement depends on, besides the answer.
    course: u64,
    /// Each judgement, by a hash of its question.
    judgements: BTreeMap<u64, Judgement>,
}

impl Cache {
    pub fn open(
        out: &Path,
        references: &Work,
        mistakes: &[MistakeFile],
        weights: &Weights,
    ) -> Self {
        // The checks, the cases and the edits are compiled in, so the program's date stands for them.
        let program = env::current_exe().and_then(fs::metadata).ok();
        let built = program.map(|program| (program.len(), program.modified().ok()));
        let references: Vec<_> = checks::steps()
            .map(|(exercise, step)| references.source(exercise, step))
            .collect();
        let price = |name| (name, weights.price(name).map(f64::to_bits));
        let prices: Vec<_> = weights.priced_names().map(price).collect();
        let course = hash(&(
            built,
            references,
            mistakes,
            prices,
            Language::current().code(),
        ));

        let bytes = fs::read(out.join(FILE)).unwrap_or_default();
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(kept) if kept.course == course => kept,
            _ => Self {
                course,
                ..Self::default()
            },
        }
    }

    pub fn get(&self, question: &impl Hash) -> Option<&Judgement> {
        self.judgements.get(&hash(question))
    }

    /// The text of a cache that has only these judgements. A grader's error is left out, since its
    /// cause may be gone next time.
    pub fn text_with<'a, Q: Hash + 'a>(
        &self,
        judgements: impl IntoIterator<Item = (&'a Q, &'a Judgement)>,
    ) -> serde_json::Result<String> {
        let judgements = judgements
            .into_iter()
            .filter(|(_, judgement)| judgement.status != Status::GraderError)
            .map(|(question, judgement)| (hash(question), judgement.clone()));
        serde_json::to_string(&Self {
            course: self.course,
            judgements: judgements.collect(),
        })
    }
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
