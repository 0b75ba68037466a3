//! The instructor's copy of the kit.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Result, bail};
use checks::{Exercise, Source, Step, Subject, Weights, Work, Workspace};
use text::tr;
use walkdir::WalkDir;

/// Its name on Linux, which holds even if cargo has replaced its file since.
const THIS_PROGRAM: &str = "/proc/self/exe";

pub struct Course {
    workspace: Workspace,
    /// The `classroom` program, which each confined process starts as.
    program: PathBuf,
}

impl Course {
    pub fn new(workspace: Workspace, program: PathBuf) -> Self {
        Self { workspace, program }
    }

    /// The copy that this program was built from.
    pub(crate) fn find() -> Result<Self> {
        match Workspace::find().map(|workspace| Self::new(workspace, THIS_PROGRAM.into())) {
            Some(course)
                if course.path("game/instructor").is_dir() && course.has_built_this_program() =>
            {
                Ok(course)
            }
            _ => bail!(tr!(
                "classroom works from your copy of the kit, so that it always has your current checks.\n\
                 Go to that folder and run: cargo classroom",
                "classroom s'utilise depuis votre copie du kit, pour avoir toujours vos vérifications à jour.\n\
                 Allez dans ce dossier et lancez : cargo classroom"
            )),
        }
    }

    /// Whether this program is at least as recent as the checks. They are compiled in, so an older
    /// program would give old verdicts.
    fn has_built_this_program(&self) -> bool {
        let is_run_by_cargo = env::var_os("CARGO_MANIFEST_DIR").is_some();
        if is_run_by_cargo {
            return true;
        }
        let built = env::current_exe()
            .ok()
            .and_then(|program| modified(&program));
        let sources = self.files_in("game/course/checks/src").unwrap_or_default();
        sources
            .iter()
            .all(|name| modified(&self.path(name)) <= built)
    }

    pub(crate) fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub(crate) fn program(&self) -> &Path {
        &self.program
    }

    pub(crate) fn root(&self) -> &Path {
        &self.workspace.root
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> Result<String> {
        Ok(text::decode(&read_bytes(&self.path(name))?))
    }

    /// The text of a reference's `lib.rs` or `pseudocode.txt`.
    pub(crate) fn reference(&self, exercise: Exercise, step: Step) -> Result<String> {
        Ok(text::decode(&read_bytes(
            &self.workspace.answer(exercise, step),
        )?))
    }

    /// Every reference, with its modules.
    pub(crate) fn references(&self) -> Result<Work> {
        let mut work = Work::default();
        for (exercise, step) in checks::steps() {
            let file = self.workspace.answer(exercise, step);
            let source =
                Source::open(&self.workspace.answers, exercise, step).map_err(cli::about(&file))?;
            work = work.with_reference(exercise, step, source);
        }
        Ok(work)
    }

    /// The weights in `file`, or else the course's own.
    pub(crate) fn weights(&self, file: Option<&Path>) -> Result<Weights> {
        let own = self.path(Weights::FILE);
        let file = file.unwrap_or(&own);
        Ok(Weights::read(&cli::show_path(file), &read_bytes(file)?)?)
    }

    /// Has all that follows go by the subject in `file`, or else by the course's own.
    pub(crate) fn follow_subject(&self, file: Option<&Path>) -> Result<Subject> {
        let own = self.path(Subject::FILE);
        let file = file.unwrap_or(&own);
        let subject = Subject::read(&cli::show_path(file), &read_bytes(file)?)?;
        subject.clone().follow()?;
        Ok(subject)
    }

    /// The files under a folder, sorted, by their names from the top of the copy.
    pub(crate) fn files_in(&self, folder: &str) -> Result<Vec<String>> {
        files_in(self.root(), &self.path(folder))
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).ok()?.modified().ok()
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    Ok(fs::read(path).map_err(cli::about(path))?)
}

/// The files under `folder`, sorted, by their names from `top` with `/` between the parts.
pub fn files_in(top: &Path, folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let parts: Vec<_> = entry
                .path()
                .strip_prefix(top)?
                .iter()
                .map(|part| part.to_string_lossy())
                .collect();
            names.push(parts.join("/"));
        }
    }
    Ok(names)
}
