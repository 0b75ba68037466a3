//! The judgements of the last run, so that grading again judges only what has changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

use checks::{Weights, Work};
use serde::{Deserialize, Serialize};
use text::Language;

use super::judge::Judgements;
use crate::mistakes::MistakeFile;

const FILE: &str = ".cache.json";

/// Losing it only costs time, so a file that cannot be read counts as empty.
#[derive(Default, Serialize, Deserialize)]
pub struct Cache {
    /// A hash of all that a judgement depends on, besides the answer.
    course: u64,
    pub judgements: Judgements,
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

    /// Keeps these judgements alone. It is done before the results are written, which may yet fail.
    pub fn save(mut self, out: &Path, judgements: &Judgements) -> anyhow::Result<()> {
        self.judgements.clone_from(judgements);
        Ok(cli::write_whole(
            &out.join(FILE),
            &serde_json::to_vec(&self)?,
        )?)
    }
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
