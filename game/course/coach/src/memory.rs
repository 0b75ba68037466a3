//! What the coach remembers between runs, in `target/coach`. Losing any of it only costs time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::SystemTime;
use std::{env, fs, io};

use builder::Workspace;
use checks::{Exercise, Step};
use text::Language;

pub struct Memory {
    folder: PathBuf,
}

impl Memory {
    pub fn open(workspace: &Workspace) -> io::Result<Self> {
        let folder = workspace.answers.join("target").join("coach");
        fs::create_dir_all(&folder).map_err(cli::about(&folder))?;
        Ok(Self { folder })
    }

    /// Where answers are compiled. Some schools forbid running programs from the temporary folder.
    pub fn scratch(&self) -> io::Result<tempfile::TempDir> {
        tempfile::tempdir_in(&self.folder).map_err(cli::about(&self.folder))
    }

    /// Notes the exercise that the student asked for by name.
    pub fn choose(&self, exercise: Exercise) {
        self.write("chosen", exercise.name());
    }

    pub fn chosen(&self) -> Option<(SystemTime, Exercise)> {
        Some((
            fs::metadata(self.folder.join("chosen")).ok()?.modified().ok()?,
            Exercise::from_name(&self.read("chosen")?)?,
        ))
    }

    /// Counts one more request for a hint, and returns how many there have been.
    pub fn one_more_hint(&self, exercise: Exercise, step: Step) -> usize {
        let name = format!("{exercise}-{step}-hints");
        let asked = self.read(&name).and_then(|count| count.parse().ok()).unwrap_or(0_usize).saturating_add(1);
        self.write(&name, &asked.to_string());
        asked
    }

    /// What was kept for a step, if its `inputs` and the coach itself are still the same.
    pub fn recall(&self, exercise: Exercise, step: Step, inputs: impl Hash) -> Option<String> {
        Some(self.read(&format!("{exercise}-{step}"))?.strip_prefix(&stamp(inputs))?.to_owned())
    }

    pub fn keep(&self, exercise: Exercise, step: Step, inputs: impl Hash, finding: &str) {
        self.write(&format!("{exercise}-{step}"), &(stamp(inputs) + finding));
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.folder.join(name)).ok()
    }

    fn write(&self, name: &str, text: &str) {
        let _ = cli::write_whole(&self.folder.join(name), text.as_bytes());
    }
}

fn stamp(inputs: impl Hash) -> String {
    let built = env::current_exe().and_then(fs::metadata).and_then(|coach| coach.modified()).ok();
    let mut hasher = DefaultHasher::new();
    (inputs, built, Language::current().code()).hash(&mut hasher);
    format!("{:x}\n", hasher.finish())
}
