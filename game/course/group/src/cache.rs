//! The verdicts already reached, so that only what has changed is judged again. Losing any only costs time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use checks::{Exercise, Workspace};
use serde::Serialize;
use serde::de::DeserializeOwned;
use text::Language;

/// A file for each verdict, so that a run that is stopped keeps those that it has reached.
pub struct Cache {
    folder: PathBuf,
    /// A hash of all that a verdict depends on, besides its question.
    course: u64,
}

impl Cache {
    /// The cache of this tool. `settings` are what its verdicts depend on, besides the checks, the cases and
    /// the language.
    pub fn open(workspace: &Workspace, tool: &str, settings: impl Hash) -> Self {
        // The checks are compiled in, so the program's date stands for them.
        let program = env::current_exe().and_then(fs::metadata).ok();
        let built = program.map(|program| (program.len(), program.modified().ok()));
        let all_builds = workspace.target().join(format!("{tool}-verdicts"));
        let folder = all_builds.join(format!("{:x}", hash(built)));
        if !folder.exists() {
            let _ = fs::remove_dir_all(all_builds);
        }
        let cases = Exercise::ALL.map(Exercise::cases_fingerprint);
        let course = hash((settings, cases, Language::current().code()));
        Self { folder, course }
    }

    pub fn get<T: DeserializeOwned>(&self, question: impl Hash) -> Option<T> {
        serde_json::from_slice(&fs::read(self.file(question)).ok()?).ok()
    }

    /// A grader's error is not to be kept: its cause is outside the answer, and may be gone next time.
    pub fn keep(&self, question: impl Hash, verdict: &impl Serialize) {
        if let Ok(bytes) = serde_json::to_vec(verdict) {
            let _ = cli::write_with_folders(&self.file(question), &bytes);
        }
    }

    fn file(&self, question: impl Hash) -> PathBuf {
        let name = format!("{:x}.json", hash((self.course, question)));
        self.folder.join(name)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
