//! What the coach remembers between runs, in `target/coach`. Losing any of it only costs time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::SystemTime;
use std::{env, fs, io};

use checks::{Exercise, Standing, Status, Step, Work, Workspace};
use serde::{Deserialize, Serialize};
use text::Language;

const CHOSEN_EXERCISE_FILE: &str = "chosen";

/// What the coach keeps of an assessment.
pub struct Finding {
    pub standing: Standing,
    pub explanation: String,
    /// What the failing call printed, under a heading.
    pub prints: Option<String>,
}

/// A finding in its file.
#[derive(Serialize, Deserialize)]
struct StoredFinding {
    /// A hash of all that the finding depends on: the answers, the cases, the coach's build and the language.
    fingerprint: String,
    status: String,
    passed: usize,
    explanation: String,
    prints: Option<String>,
}

pub struct Memory {
    folder: PathBuf,
}

impl Memory {
    pub fn open(workspace: &Workspace) -> io::Result<Self> {
        let folder = workspace.answers.join("target").join("coach");
        fs::create_dir_all(&folder).map_err(cli::about(&folder))?;
        Ok(Self { folder })
    }

    /// Notes the exercise that the student asked for by name.
    pub fn choose(&self, exercise: Exercise) {
        self.write(CHOSEN_EXERCISE_FILE, exercise.name());
    }

    /// The last exercise that the student asked for by name, and when.
    pub fn chosen(&self) -> Option<(SystemTime, Exercise)> {
        let when = fs::metadata(self.folder.join(CHOSEN_EXERCISE_FILE))
            .ok()?
            .modified()
            .ok()?;
        Some((
            when,
            Exercise::from_name(&self.read(CHOSEN_EXERCISE_FILE)?)?,
        ))
    }

    /// Counts one more request for a hint, and returns how many there have been.
    pub fn one_more_hint(&self, exercise: Exercise, step: Step) -> usize {
        let name = format!("{exercise}-{step}-hints");
        let before: usize = self
            .read(&name)
            .and_then(|count| count.parse().ok())
            .unwrap_or(0);
        let asked = before.saturating_add(1);
        self.write(&name, &asked.to_string());
        asked
    }

    /// What was kept for a step, if the answers that it depends on and the coach itself are still the same.
    pub fn recall(&self, work: &Work, exercise: Exercise, step: Step) -> Option<Finding> {
        let kept: StoredFinding =
            toml::from_str(&self.read(&format!("{exercise}-{step}"))?).ok()?;
        if kept.fingerprint != fingerprint(work, exercise, step) {
            return None;
        }
        let status = Status::from_key(&kept.status)?;
        Some(Finding {
            standing: Standing {
                exercise,
                step,
                status,
                passed: kept.passed,
            },
            explanation: kept.explanation,
            prints: kept.prints,
        })
    }

    pub fn keep(&self, work: &Work, finding: &Finding) {
        let Standing {
            exercise,
            step,
            status,
            passed,
        } = finding.standing;
        // A grader error is not stored: its cause is outside the answer and may be gone next time,
        // so the checks must run again even if no file has changed.
        if status == Status::GraderError {
            return;
        }
        let kept = StoredFinding {
            fingerprint: fingerprint(work, exercise, step),
            status: status.key().to_owned(),
            passed,
            explanation: finding.explanation.clone(),
            prints: finding.prints.clone(),
        };
        if let Ok(text) = toml::to_string(&kept) {
            self.write(&format!("{exercise}-{step}"), &text);
        }
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.folder.join(name)).ok()
    }

    fn write(&self, name: &str, text: &str) {
        let _ = cli::write_whole(&self.folder.join(name), text.as_bytes());
    }
}

fn fingerprint(work: &Work, exercise: Exercise, step: Step) -> String {
    let coach_built = env::current_exe()
        .and_then(fs::metadata)
        .and_then(|coach| coach.modified());
    let mut hasher = DefaultHasher::new();
    work.inputs(exercise, step).hash(&mut hasher);
    Exercise::ALL
        .map(Exercise::cases_fingerprint)
        .hash(&mut hasher);
    coach_built.ok().hash(&mut hasher);
    Language::current().code().hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
