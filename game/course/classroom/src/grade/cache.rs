//! The judgements made so far, so that grading again judges only what has changed or was not reached.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use checks::{Exercise, Status, Weights, Work};
use serde::{Deserialize, Serialize};
use text::Language;

use super::judgement::{ByQuestion, Judgement};
use crate::interrupt;
use crate::mistakes::MistakeFile;

pub const FILE: &str = ".cache.json";

pub struct Cache {
    path: PathBuf,
    contents: Mutex<Contents>,
}

/// Losing it only costs time, so a file that cannot be read counts as empty.
#[derive(Serialize, Deserialize)]
struct Contents {
    /// A hash of all that a judgement depends on, besides the answer.
    course: u64,
    judgements: ByQuestion,
}

impl Cache {
    pub fn open(
        out: &Path,
        references: &Work,
        mistakes: &[MistakeFile],
        weights: &Weights,
    ) -> Self {
        // The checks and the edits are compiled in, so the program's date stands for them.
        let program = env::current_exe().and_then(fs::metadata).ok();
        let built = program.map(|program| (program.len(), program.modified().ok()));
        let references: Vec<_> = checks::steps()
            .map(|(exercise, step)| references.source(exercise, step))
            .collect();
        let price = |name| (name, weights.price(name).map(f64::to_bits));
        let prices: Vec<_> = weights.priced_names().map(price).collect();
        let course = hash(&(
            built,
            Exercise::ALL.map(Exercise::cases_fingerprint),
            references,
            mistakes,
            prices,
            Language::current().code(),
        ));

        let path = out.join(FILE);
        let bytes = fs::read(&path).unwrap_or_default();
        let judgements = match serde_json::from_slice::<Contents>(&bytes) {
            Ok(kept) if kept.course == course => kept.judgements,
            _ => ByQuestion::new(),
        };
        Self {
            path,
            contents: Mutex::new(Contents { course, judgements }),
        }
    }

    /// A judgement that need not be made again. The cause of a grader's error may be gone by now.
    pub fn get(&self, key: &str) -> Option<Judgement> {
        let judgement = self.contents().judgements.get(key).cloned();
        judgement.filter(|judgement| judgement.status != Status::GraderError)
    }

    /// Saves a judgement at once, since the run may be stopped.
    pub fn add(&self, key: String, judgement: Judgement) {
        // Ctrl-C also kills the answers that are running, which then seem to fail.
        if interrupt::has_come() {
            return;
        }
        let mut contents = self.contents();
        contents.judgements.insert(key, judgement);
        // If the folder cannot be written, `keep_only` says so.
        let _ = self.save(&contents);
    }

    /// Forgets the answers that are no longer in the class.
    pub fn keep_only(&self, judgements: &ByQuestion) -> anyhow::Result<()> {
        let mut contents = self.contents();
        contents
            .judgements
            .retain(|key, _| judgements.contains_key(key));
        self.save(&contents)
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn save(&self, contents: &Contents) -> anyhow::Result<()> {
        Ok(cli::write_whole(
            &self.path,
            &serde_json::to_vec(contents)?,
        )?)
    }
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
