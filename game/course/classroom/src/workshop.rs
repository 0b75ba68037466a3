//! Where submitted Rust is built and run: a scratch folder, under confinement.

use std::io;
use std::path::Path;

use builder::{BuildError, Library, Program, Toolchain};
use checks::{Exercise, PUBLIC_SEED, Report, Step, Subject};
use tempfile::TempDir;
use text::tr;

use crate::confine::Sandbox;
use crate::course::Course;

pub struct Workshop {
    scratch: TempDir,
    toolchain: Toolchain,
    sandbox: Sandbox,
    /// The reference, which `grow` is judged with.
    pub neighbours: Library,
}

impl Workshop {
    /// Proves itself on a reference first, so that a broken machine is not taken for a class of wrong answers.
    pub fn open(course: &Course, submissions: &Path, may_be_unconfined: bool) -> io::Result<Self> {
        let (scratch, mut toolchain) = (tempfile::tempdir()?, course.toolchain()?);
        let libraries = scratch.path().join("libraries");
        toolchain.move_to(&libraries)?;
        let home = std::env::home_dir().unwrap_or_default();
        let readable = vec![toolchain.sysroot().join("bin"), toolchain.sysroot().join("lib"), libraries.clone()];
        let sandbox = Sandbox::new(readable, &[course.root(), submissions, &home], may_be_unconfined)?;

        let unfit = |cause: String| {
            io::Error::other(tr!(
                "The reference answer to neighbours does not pass here, so nothing was judged. Run: cargo classroom audit\n{cause}",
                "Le corrigé de neighbours ne passe pas ici : rien n'a donc été évalué. Lancez : cargo classroom audit\n{cause}"
            ))
        };
        let (exercise, reference) = (Exercise::Neighbours, course.reference(Exercise::Neighbours, Step::Rust)?);
        let built = toolchain.compile(exercise, reference.as_bytes(), None, &libraries.join("reference"), &sandbox);
        let built = built.and_then(|library| Ok((toolchain.link(&library, &sandbox)?, library)));
        let (program, neighbours) = built.map_err(|error| unfit(io::Error::from(error).to_string()))?;
        let failure = Report::new(exercise, Step::Rust, &program.subject(&sandbox), PUBLIC_SEED).explain();
        failure.map_or(Ok(Self { scratch, toolchain, sandbox, neighbours }), |failure| Err(unfit(failure)))
    }

    /// The program lasts as long as its folder.
    pub fn build(
        &self,
        exercise: Exercise,
        source: &str,
        neighbours: &Library,
    ) -> Result<(Program, TempDir), BuildError> {
        let folder = tempfile::tempdir_in(self.scratch.path())?;
        Ok((self.toolchain.build(exercise, source.as_bytes(), Some(neighbours), folder.path(), &self.sandbox)?, folder))
    }

    /// Compiles a group's own `neighbours` where the compiler of their `grow` can read it.
    pub fn lend_neighbours(&self, source: &str) -> Result<Library, BuildError> {
        self.toolchain.compile(
            Exercise::Neighbours,
            source.as_bytes(),
            None,
            &self.scratch.path().join("libraries/lent"),
            &self.sandbox,
        )
    }

    pub fn subject<'a>(&'a self, program: &'a Program) -> impl Subject + 'a {
        program.subject(&self.sandbox)
    }
}
