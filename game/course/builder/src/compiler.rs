//! The judge's way to run Rust that is given as text.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{fs, io, slice};

use checks::{BuildError, Call, Callee, Exercise, Outcome, Runner, Source, Step, Work, Workspace};
use tempfile::TempDir;

use crate::compile::{LOG_FILE, Purpose};
use crate::diagnostic::Diagnostic;
use crate::lessons::LINTS;
use crate::{
    Complaint, Launcher, Library, Program, Remarks, Toolchain, Unconfined, Variants, reads,
};

const RECENT_PROGRAMS: usize = 16;

/// Compiles each answer alone, in a scratch folder, and runs it as a child.
pub struct Compiler {
    /// The workspace that has the harness.
    root: PathBuf,
    /// Where the scratch folder goes.
    parent: PathBuf,
    /// The toolchain and the scratch folder. They are made when the first answer is compiled, which
    /// may be never.
    builds: OnceLock<io::Result<Builds>>,
}

struct Builds {
    toolchain: Toolchain,
    launcher: Arc<dyn Launcher + Send>,
    /// The warnings to keep. Only a student's own tools show any.
    lints: &'static [&'static str],
    /// The answers that others call. Each is compiled once.
    lent: Mutex<HashMap<Inputs, Library>>,
    /// The last programs that were built: the search for a repair asks again for what the judge had.
    recent: Mutex<VecDeque<(Inputs, Built)>>,
    scratch: TempDir,
}

/// An exercise, and [all that its answer depends on](Work::inputs).
type Inputs = (Exercise, Vec<Option<Source>>);

impl Compiler {
    /// A compiler for a workspace's own answers, which run unconfined.
    pub fn unconfined(workspace: &Workspace) -> Self {
        // The scratch folder goes in `target`, since some schools forbid running programs from the
        // temporary folder.
        Self {
            root: workspace.root.clone(),
            parent: workspace.target(),
            builds: OnceLock::new(),
        }
    }

    /// A compiler for other people's answers, with its scratch folder in `parent`. `confine` is given the only
    /// folders that the compiler has to read.
    pub fn confined<L: Launcher + Send + 'static>(
        parent: &Path,
        workspace: &Workspace,
        confine: impl FnOnce(Vec<PathBuf>) -> io::Result<L>,
    ) -> io::Result<Self> {
        let scratch = tempfile::tempdir_in(parent)?;
        let libraries = libraries_in(scratch.path());
        let mut toolchain = Toolchain::prepare(&workspace.root)?;
        // This fails if the scratch folder was removed during the wait for cargo.
        fs::create_dir(&libraries)?;
        toolchain.move_to(&libraries)?;
        let launcher = confine(vec![
            toolchain.sysroot().join("bin"),
            toolchain.sysroot().join("lib"),
            libraries,
        ])?;
        let builds = Builds::new(toolchain, Arc::new(launcher), scratch);
        Ok(Self {
            builds: Ok(builds).into(),
            ..Self::unconfined(workspace)
        })
    }

    /// Compiles an answer as [`Runner::start`] does, but gives all of rustc's errors if it cannot.
    pub fn start_or_complain(
        &self,
        work: &Work,
        exercise: Exercise,
    ) -> io::Result<Result<Box<dyn Callee>, Vec<Complaint>>> {
        let builds = self.builds()?;
        let folder = Arc::new(builds.new_folder()?);
        match builds.build(work, exercise, &folder) {
            Ok(built) => Ok(Ok(Box::new(built))),
            Err(BuildError::Tool(error)) => Err(error),
            Err(_) => Complaint::read_all(&folder.path().join(LOG_FILE)).map(Err),
        }
    }

    /// What there is to say of an answer that compiles. One that was just judged is not built again.
    pub fn remarks(&self, work: &Work, exercise: Exercise) -> Remarks {
        let remarks = || {
            let builds = self.builds().ok()?;
            let built = builds.build(work, exercise, &Arc::new(builds.new_folder().ok()?));
            let source = work.source(exercise, Step::Rust)?;
            Some(Remarks::of(exercise, source, &built.ok()?.warnings))
        };
        remarks().unwrap_or_default()
    }

    /// Compiles variants of the answer to `exercise` together. `work` has what they may call.
    pub fn start_variants(
        &self,
        work: &Work,
        exercise: Exercise,
        sources: &[Source],
    ) -> io::Result<Variants> {
        let builds = self.builds()?;
        let needed = builds.needed_by(work, exercise)?;
        Variants::build(
            &builds.toolchain,
            builds.launcher.clone(),
            (exercise, needed.as_ref()),
            sources,
            builds.new_folder()?,
        )
    }

    fn builds(&self) -> io::Result<&Builds> {
        let builds = self.builds.get_or_init(|| {
            fs::create_dir_all(&self.parent)?;
            let scratch = tempfile::tempdir_in(&self.parent)?;
            let toolchain = Toolchain::prepare(&self.root)?;
            fs::create_dir(libraries_in(scratch.path()))?;
            Ok(Builds {
                lints: &LINTS,
                ..Builds::new(toolchain, Arc::new(Unconfined), scratch)
            })
        });
        builds
            .as_ref()
            .map_err(|error| io::Error::new(error.kind(), error.to_string()))
    }
}

impl Runner for Compiler {
    fn start(&self, work: &Work, exercise: Exercise) -> Result<Box<dyn Callee>, BuildError> {
        let builds = self.builds()?;
        let linked = builds.build(work, exercise, &Arc::new(builds.new_folder()?));
        // A link error may come from the answer that this one calls, which then gives way to a stand-in.
        if let (Err(BuildError::DoesNotCompile(_)), Some(needed)) = (&linked, exercise.needs())
            && work.source(needed, Step::Rust).is_some()
            && self.start(work, needed).is_err()
        {
            return self.start(&work.clone().without(needed, Step::Rust), exercise);
        }
        Ok(Box::new(linked?))
    }
}

impl Builds {
    fn new(toolchain: Toolchain, launcher: Arc<dyn Launcher + Send>, scratch: TempDir) -> Self {
        Self {
            toolchain,
            launcher,
            lints: &[],
            lent: Mutex::default(),
            recent: Mutex::default(),
            scratch,
        }
    }

    fn new_folder(&self) -> io::Result<TempDir> {
        tempfile::tempdir_in(self.scratch.path())
    }

    fn build(
        &self,
        work: &Work,
        exercise: Exercise,
        folder: &Arc<TempDir>,
    ) -> Result<Built, BuildError> {
        let key = inputs(work, exercise);
        let recent = || self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, built)) = recent().iter().find(|(inputs, _)| *inputs == key) {
            return Ok(built.clone());
        }
        let library = self.compile(
            work,
            exercise,
            Purpose::Judged { lints: self.lints },
            folder.path(),
        )?;
        let built = Built {
            program: self.toolchain.link(&library, &*self.launcher)?,
            launcher: self.launcher.clone(),
            warnings: library.warnings,
            _folder: folder.clone(),
        };
        let mut recent = recent();
        recent.truncate(RECENT_PROGRAMS - 1);
        recent.push_front((key, built.clone()));
        Ok(built)
    }

    fn needed_by(&self, work: &Work, exercise: Exercise) -> Result<Option<Library>, BuildError> {
        let needed = exercise.needs();
        needed.map(|needed| self.lend(work, needed)).transpose()
    }

    fn compile(
        &self,
        work: &Work,
        exercise: Exercise,
        purpose: Purpose,
        folder: &Path,
    ) -> Result<Library, BuildError> {
        let needed = self.needed_by(work, exercise)?;
        let nothing = Source::new(Vec::new());
        let source = work.source(exercise, Step::Rust).unwrap_or(&nothing);
        let launcher = &*self.launcher;
        let compiled = self.toolchain.compile_source(
            exercise,
            source,
            needed.as_ref(),
            purpose,
            folder,
            launcher,
        );
        if launcher.must_watch_reads()
            && reads::went_outside(folder, slice::from_ref(source), self.toolchain.sysroot())?
        {
            // The messages may quote what was read.
            fs::write(folder.join(LOG_FILE), "")?;
            return Err(reads::refusal(exercise));
        }
        compiled
    }

    /// An answer for another to call. If it cannot be called, a stand-in takes its place, so that the
    /// caller shows its own errors.
    fn lend(&self, work: &Work, exercise: Exercise) -> Result<Library, BuildError> {
        let key = inputs(work, exercise);
        let lent = || self.lent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(library) = lent().get(&key) {
            return Ok(library.clone());
        }
        let folder = tempfile::tempdir_in(libraries_in(self.scratch.path()))?.keep();
        let library = match work
            .source(exercise, Step::Rust)
            .map(|_| self.compile(work, exercise, Purpose::Lent, &folder))
        {
            Some(Ok(library)) => library,
            Some(Err(BuildError::Tool(error))) => return Err(error.into()),
            _ => {
                let stand_in = Source::new(exercise.stand_in_source().into_bytes());
                self.toolchain.compile_source(
                    exercise,
                    &stand_in,
                    None,
                    Purpose::Lent,
                    &folder,
                    &*self.launcher,
                )?
            }
        };
        lent().insert(key, library.clone());
        Ok(library)
    }
}

fn inputs(work: &Work, exercise: Exercise) -> Inputs {
    let sources = work.inputs(exercise, Step::Rust).into_iter();
    (exercise, sources.map(Option::<&Source>::cloned).collect())
}

/// What a confined compiler may read, besides the answer's own folder.
fn libraries_in(scratch: &Path) -> PathBuf {
    scratch.join("libraries")
}

/// A program, which lasts as long as its folder.
#[derive(Clone)]
struct Built {
    program: Program,
    launcher: Arc<dyn Launcher + Send>,
    warnings: Arc<[Diagnostic]>,
    _folder: Arc<TempDir>,
}

impl Callee for Built {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        self.program.callee(&*self.launcher).call_all(calls)
    }
}
