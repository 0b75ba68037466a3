//! Builds and runs submitted answers: under confinement, beside the references.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Result, anyhow, bail};
use builder::Compiler;
use checks::{Exercise, Judge, Status, Step, Subject, Work};
use tempfile::TempDir;
use text::tr;

use crate::confine::{Linker, Sandbox};
use crate::course::Course;
use crate::interrupt;

/// What Linux says of a full disk, whether to us, to rustc or to the linker.
const NO_ROOM: [&str; 2] = ["No space left on device", "Disk quota exceeded"];

pub struct ClassCompiler {
    pub compiler: Compiler,
    /// What an answer calls in place of its own group's work.
    pub references: Work,
    _scratch: TempDir,
}

/// Why one way of building answers does not work here.
enum Failure {
    Tool(io::Error),
    Reference(Exercise, String),
}

impl ClassCompiler {
    /// Sets it up, and tries it on the references that answers call, so that a broken
    /// machine is not taken for a class of wrong answers. It confines whenever they pass confined.
    pub fn open(course: &Course, submissions: &Path, may_be_unconfined: bool) -> Result<Self> {
        let references = course.references()?;
        let home = env::home_dir().unwrap_or_default();
        let secrets = [course.root(), submissions, &home];
        let mut first_cause = None;
        for linker in Linker::candidates(&secrets) {
            let confine =
                |readable| Sandbox::confined(course.program(), readable, linker, &secrets);
            match Self::try_in(&env::temp_dir(), course, &references, confine) {
                Ok(confined) => return Ok(confined),
                Err(failure) => first_cause.get_or_insert(failure.cause()),
            };
        }
        let cause = first_cause.unwrap_or_default();
        // That is soon mended, and is no reason to run anything unconfined.
        if NO_ROOM.iter().any(|words| cause.contains(words)) {
            let folder = cli::show_path(&env::temp_dir());
            bail!(tr!(
                "Nothing was judged, since {folder} is full. Make room there, and try again.",
                "Rien n'a été évalué, car {folder} est plein. Faites-y de la place, puis réessayez."
            ));
        }

        // Only the instructor's own code runs here, so this needs no flag. It tells whether confinement
        // is what failed. Like `cargo test`, it works in `target`: some machines run no program from
        // the temporary folder.
        let target = course.workspace().target();
        fs::create_dir_all(&target).map_err(cli::about(&target))?;
        let unconfined = Self::try_in(&target, course, &references, |_| Ok(Sandbox::Unconfined))
            .map_err(Failure::into_error)?;
        if !may_be_unconfined {
            bail!(refusal(&cause));
        }
        cli::note(tr!(
            "Submitted code runs UNCONFINED, with all your rights: {cause}",
            "Le code rendu s'exécute SANS CONFINEMENT, avec tous vos droits : {cause}"
        ));
        Ok(unconfined)
    }

    fn try_in(
        parent: &Path,
        course: &Course,
        references: &Work,
        confine: impl FnOnce(Vec<PathBuf>) -> io::Result<Sandbox>,
    ) -> Result<Self, Failure> {
        let scratch = interrupt::scratch_in(parent).map_err(Failure::Tool)?;
        let compiler = Compiler::confined(scratch.path(), course.workspace(), confine)
            .map_err(Failure::Tool)?;
        for exercise in Exercise::ALL.into_iter().filter_map(Exercise::needs) {
            let assessment = Judge::new(&compiler).assess(references, exercise, Step::Rust);
            // One that is for another subject has only to run.
            let runs = assessment
                .first_failure()
                .is_some_and(|(_, failure)| failure.fault.is_none());
            let is_changed = Subject::current().is_ok_and(|subject| subject.changes(exercise));
            if assessment.status != Status::Passed && !(is_changed && runs) {
                return Err(Failure::Reference(exercise, assessment.explain()));
            }
        }
        Ok(Self {
            compiler,
            references: references.clone(),
            _scratch: scratch,
        })
    }
}

impl Failure {
    fn cause(self) -> String {
        match self {
            Self::Tool(error) => error.to_string(),
            Self::Reference(exercise, cause) => tr!(
                "the reference answer to {exercise} fails when it is confined.\n{cause}",
                "le corrigé de {exercise} échoue quand il est confiné.\n{cause}"
            ),
        }
    }

    fn into_error(self) -> anyhow::Error {
        match self {
            Self::Tool(error) => error.into(),
            Self::Reference(exercise, cause) => anyhow!(tr!(
                "The reference answer to {exercise} does not pass here, so nothing was judged. Run: cargo classroom \
                 audit\n{cause}",
                "Le corrigé de {exercise} ne passe pas ici : rien n'a donc été évalué. Lancez : cargo classroom audit\n{cause}"
            )),
        }
    }
}

fn refusal(cause: &str) -> String {
    tr!(
        "Submitted code cannot be confined here: {cause}\n\
         It could read and change your files, and use the network. Use Linux 5.13 or later (WSL 2 will do),\n\
         or add --unconfined if you accept that, in a spare account or a virtual machine.",
        "Le code rendu ne peut pas être confiné ici : {cause}\n\
         Il pourrait lire et modifier vos fichiers, et utiliser le réseau. \
         Utilisez Linux 5.13 ou plus récent (WSL 2 convient),\n\
         ou ajoutez --unconfined si vous l'acceptez, dans un compte à part ou une machine virtuelle."
    )
}
