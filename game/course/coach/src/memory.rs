//! What the coach remembers between runs, in `target/coach`. Losing any of it only costs time.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use checks::{Exercise, Standing, Status, Step, Work, Workspace};
use group::Cache;
use serde::{Deserialize, Serialize};

const CHOSEN_EXERCISE_FILE: &str = "chosen";

/// What the coach keeps of an assessment.
pub struct Finding {
    pub standing: Standing,
    pub explanation: String,
    /// What the failing call printed, under a heading.
    pub prints: Option<String>,
    /// What the first mistake that has a name does, and the question that goes with it.
    pub mistake: Option<String>,
}

/// A finding in its file.
#[derive(Serialize, Deserialize)]
struct StoredFinding {
    status: String,
    passed: usize,
    explanation: String,
    prints: Option<String>,
    mistake: Option<String>,
}

/// How far a step was, at its last two versions.
#[derive(Serialize, Deserialize)]
struct Steps {
    version: u64,
    passed: Option<usize>,
    passed_before: Option<usize>,
}

/// What the latest version of an answer has changed.
pub struct Change {
    /// How many checks passed before it, if any could run.
    pub passed_before: Option<usize>,
    /// Whether it is met for the first time, and is the first to pass.
    pub finishes: bool,
}

pub struct Memory {
    folder: PathBuf,
    findings: Cache,
}

impl Memory {
    pub fn open(workspace: &Workspace) -> io::Result<Self> {
        let folder = workspace.target().join("coach");
        fs::create_dir_all(&folder).map_err(cli::about(&folder))?;
        let findings = Cache::open(workspace, "coach", ());
        Ok(Self { folder, findings })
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

    /// Notes where a step stands now.
    pub fn change(&self, work: &Work, standing: Standing) -> Change {
        let Standing {
            exercise,
            step,
            status,
            passed,
        } = standing;
        let name = format!("{exercise}-{step}-steps");
        let version = hash(work.source(exercise, step));
        let last: Option<Steps> = self
            .read(&name)
            .and_then(|text| serde_json::from_str(&text).ok());
        if let Some(same) = last.as_ref().filter(|last| last.version == version) {
            return Change {
                passed_before: same.passed_before,
                finishes: false,
            };
        }
        let passed_before = last.as_ref().and_then(|last| last.passed);
        let has_run = matches!(status, Status::Passed | Status::Failed);
        let steps = Steps {
            version,
            passed: has_run.then_some(passed).or(passed_before),
            passed_before,
        };
        self.write(&name, &serde_json::to_string(&steps).unwrap_or_default());
        Change {
            passed_before,
            finishes: status == Status::Passed && last.is_some() && passed_before != Some(passed),
        }
    }

    /// Counts one more request for a hint on this mistake, and returns how many there have been.
    pub fn one_more_hint(&self, exercise: Exercise, step: Step, mistake: Option<&str>) -> usize {
        let name = format!("{exercise}-{step}-{:x}-hints", hash(mistake));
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
        let question = (exercise, step, work.inputs(exercise, step));
        let kept: StoredFinding = self.findings.get(question)?;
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
            mistake: kept.mistake,
        })
    }

    pub fn keep(&self, work: &Work, finding: &Finding) {
        let Standing {
            exercise,
            step,
            status,
            passed,
        } = finding.standing;
        if status == Status::GraderError {
            return;
        }
        let kept = StoredFinding {
            status: status.key().to_owned(),
            passed,
            explanation: finding.explanation.clone(),
            prints: finding.prints.clone(),
            mistake: finding.mistake.clone(),
        };
        let question = (exercise, step, work.inputs(exercise, step));
        self.findings.keep(question, &kept);
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.folder.join(name)).ok()
    }

    fn write(&self, name: &str, text: &str) {
        let _ = cli::write_whole(&self.folder.join(name), text.as_bytes());
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
