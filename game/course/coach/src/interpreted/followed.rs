//! What `coach trace` and `coach step` follow: an answer on one case, or the lines of a file.

use std::path::Path;

use anyhow::{Error, Result, bail};
use builder::Compiler;
use checks::{
    Assessment, Call, Exercise, Judge, Pseudocode, Source, Status, Step, Work, Workspace,
};
use group::Student;
use pseudocode::Program;
use text::tr;

pub enum Followed {
    Answer(Box<Answer>),
    Lines(Box<Program>),
}

pub struct Answer {
    pub pseudocode: Pseudocode,
    pub source: String,
    pub assessment: Assessment,
    /// The smallest failing case, or a small example when there is none.
    pub call: Call,
    /// Whether the pseudocode passes, and that case is the one that the Rust fails.
    pub is_for_the_rust: bool,
}

impl Followed {
    /// An exercise or a file, whichever `name` names.
    pub fn named(workspace: &Workspace, name: &Path) -> Result<Self> {
        if !name.is_file() && name.extension().is_none() {
            let named = Student::exercise(&name.to_string_lossy()).map_err(Error::msg)?;
            return Ok(Self::exercise(workspace, named));
        }
        let work = Work::open(&workspace.answers);
        let bytes = Pseudocode::read(name).map_err(cli::about(name))?;
        let program = Pseudocode::program(&work, &cli::show_path(name), &bytes)?;
        let answered = Exercise::ALL
            .into_iter()
            .rfind(|exercise| program.defines(exercise.function(Step::Pseudocode)));
        match answered {
            Some(exercise) if program.only_sets_up() => {
                let work = work.with(exercise, Step::Pseudocode, Source::new(bytes));
                Ok(Self::answer(workspace, &work, exercise))
            }
            _ => Ok(Self::Lines(Box::new(with_lines_to_run(program)?))),
        }
    }

    pub fn exercise(workspace: &Workspace, exercise: Exercise) -> Self {
        Self::answer(workspace, &Work::open(&workspace.answers), exercise)
    }

    fn answer(workspace: &Workspace, work: &Work, exercise: Exercise) -> Self {
        let compiler = Compiler::unconfined(workspace);
        let assessment = Judge::new(&compiler).assess(work, exercise, Step::Pseudocode);
        let source = work.source(exercise, Step::Pseudocode);
        let failing_call = |judged: &Assessment| {
            let (_, failure) = judged
                .first_failure()
                .filter(|_| judged.step == Step::Pseudocode || judged.status == Status::Failed)?;
            Some(failure.call.clone())
        };
        let rust = (assessment.status == Status::Passed)
            .then(|| Judge::new(&compiler).assess(work, exercise, Step::Rust));
        let of_the_rust = rust.as_ref().and_then(failing_call);
        Self::Answer(Box::new(Answer {
            pseudocode: Pseudocode::of(&assessment.work, exercise),
            source: text::decode(source.map_or(&[], Source::root)),
            is_for_the_rust: of_the_rust.is_some(),
            call: failing_call(&assessment)
                .or(of_the_rust)
                .unwrap_or_else(|| exercise.example()),
            assessment,
        }))
    }
}

impl Answer {
    pub fn passes(&self) -> bool {
        self.assessment.status == Status::Passed
    }

    /// The verdict. `command` is the one to follow another exercise with, if this one waits for it.
    pub fn conclusion(&self, command: &str) -> String {
        let exercise = self.assessment.exercise;
        if self.is_for_the_rust {
            return tr!(
                "This is your pseudocode, which is right, on the case that your Rust fails. Where does the Rust part from it?",
                "C'est votre pseudocode, qui est juste, sur le cas que rate votre Rust. Où le Rust s'en écarte-t-il ?"
            );
        }
        if self.passes() {
            return tr!(
                "{exercise}: the pseudocode passes every check.",
                "{exercise} : le pseudocode passe toutes les vérifications."
            );
        }
        let explanation = self.assessment.explain();
        match self.assessment.standing().waits_for() {
            Some(needed) => format!("{explanation}\n    cargo coach {command} {needed}"),
            None => explanation,
        }
    }
}

pub fn with_lines_to_run(program: Program) -> Result<Program> {
    if program.main().is_empty() {
        bail!(tr!(
            "There is nothing to run: the file has no line outside a function.\n\
             Add one that calls yours. For an exercise, use: cargo coach trace EXERCISE",
            "Il n'y a rien à exécuter : le fichier n'a aucune ligne hors d'une fonction.\n\
             Ajoutez-en une qui appelle la vôtre. Pour un exercice : cargo coach trace EXERCICE"
        ));
    }
    Ok(program)
}
