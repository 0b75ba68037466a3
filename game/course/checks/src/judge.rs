//! The one way from an answer to its assessment. `cargo test`, the coach, the grader, the handout's
//! verification and the audit differ only in the [`Runner`] that they bring.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use text::tr;

use crate::{
    Assessment, Exercise, Fault, PUBLIC_SEED, Report, Source, Status, Step, Subject, Work, clock,
};

/// Makes the Rust of an exercise callable: it is linked already, or has to be compiled.
pub trait Runner: Sync {
    fn start(&self, work: &Work, exercise: Exercise) -> Result<Box<dyn Subject>, BuildError>;
}

#[derive(Debug)]
pub enum BuildError {
    /// The compiler's first error, ready to show.
    DoesNotCompile(String),
    /// Compiling it read more than its own files, so it was not run. This says so.
    ReadsOutside(String),
    /// The tools failed, through no fault of the answer.
    Tool(io::Error),
}

impl From<BuildError> for io::Error {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::DoesNotCompile(message) | BuildError::ReadsOutside(message) => {
                Self::other(message)
            }
            BuildError::Tool(error) => error,
        }
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Tool(error)
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    runner: &'a dyn Runner,
    tries_fresh_cases: bool,
}

impl<'a> Judge<'a> {
    /// Judges on the cases that students can read.
    pub fn new(runner: &'a dyn Runner) -> Self {
        Self {
            runner,
            tries_fresh_cases: false,
        }
    }

    /// Also tries what passes on cases that nobody has seen, as grading must.
    pub fn with_fresh_cases(self) -> Self {
        Self {
            tries_fresh_cases: true,
            ..self
        }
    }

    pub fn assess(&self, work: &Work, exercise: Exercise, step: Step) -> Assessment {
        let assessment = clock::for_one_answer(|| self.assess_alone(work, exercise, step));
        let Some(needed) = exercise.needs() else {
            return assessment;
        };
        if work.is_reference(needed, step) {
            return assessment;
        }
        // A written answer also gets the status "not started" when it reaches the `todo!` of the
        // function that it calls. Only its source tells the two cases apart.
        let is_written = work
            .source(exercise, step)
            .is_some_and(|source| !source.is_untouched(exercise, step));
        let may_be_waiting =
            is_written && matches!(assessment.status, Status::Failed | Status::NotStarted);
        if !may_be_waiting {
            return assessment;
        }
        match self.assess(work, needed, step).status {
            Status::Passed => assessment,
            status => assessment.waiting_for(needed, status),
        }
    }

    fn assess_alone(&self, work: &Work, exercise: Exercise, step: Step) -> Assessment {
        let unchecked =
            |status, explanation| Assessment::unchecked(exercise, step, status, explanation);
        if let Err(error) = exercise.cases() {
            return unchecked(Status::GraderError, error.to_string());
        }
        let Some(source) = work.source(exercise, step) else {
            let file = exercise.file(step);
            let explanation = tr!(
                "{file} is missing, or cannot be read. Put it back, or take it again from the handout.",
                "{file} est absent, ou illisible. Remettez-le en place, ou reprenez-le dans le sujet."
            );
            return unchecked(Status::Missing, explanation);
        };
        match step {
            Step::Pseudocode => {
                let pseudocode = work.pseudocode(exercise);
                self.conclude(pseudocode.report(PUBLIC_SEED), &pseudocode, source)
            }
            Step::Rust => match self.runner.start(work, exercise) {
                Ok(subject) => {
                    let report = Report::new(exercise, step, &*subject, PUBLIC_SEED);
                    self.conclude(report, &*subject, source)
                }
                Err(BuildError::ReadsOutside(reason)) => unchecked(Status::NeedsReview, reason),
                Err(BuildError::DoesNotCompile(error)) => unchecked(Status::DoesNotCompile, error),
                Err(BuildError::Tool(error)) => unchecked(
                    Status::GraderError,
                    Fault::Tool(error.to_string()).describe(),
                ),
            },
        }
    }

    fn conclude(&self, report: Report, subject: &dyn Subject, source: &Source) -> Assessment {
        let unchecked = |status, explanation| {
            Assessment::unchecked(report.exercise, report.step, status, explanation)
        };
        if let Some(fault) = report.tool_error() {
            return unchecked(Status::GraderError, fault.describe());
        }
        if report.is_not_started() {
            let is_written = !source.is_untouched(report.exercise, report.step);
            if let Some(line) = source
                .line_of_todo()
                .filter(|_| is_written && report.step == Step::Rust)
            {
                return Assessment::checked(report).stopped_by_todo(line);
            }
            return unchecked(Status::NotStarted, report.explain().unwrap_or_default());
        }
        if report.is_unreadable() {
            return unchecked(Status::NotUnderstood, report.explain().unwrap_or_default());
        }
        if !self.tries_fresh_cases {
            return Assessment::checked(report);
        }
        match report.is_learnt_by_heart(subject, seed_picked_by(source)) {
            Ok(false) => Assessment::checked(report),
            // Then the fresh cases were not all tried, which says nothing of what it has written in.
            Ok(true) if clock::is_spent() && !report.all_passed() => Assessment::checked(report),
            Ok(true) if clock::is_spent() => {
                unchecked(Status::NeedsReview, Fault::TooSlow.describe())
            }
            Ok(true) => {
                let explanation = tr!(
                    "It passes cases that students can see, and fails others of the same kinds. It may have them written in.",
                    "Elle passe des cas que les étudiants peuvent voir, et en rate d'autres du même genre. Ils sont peut-être écrits en dur."
                );
                unchecked(Status::NeedsReview, explanation)
            }
            Err(fault) => unchecked(Status::GraderError, fault.describe()),
        }
    }
}

/// The seed of the fresh cases, which is a hash of the answer's text. So they cannot be written
/// into the answer: any edit changes the seed, and the cases with it.
fn seed_picked_by(source: &Source) -> u64 {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    hasher.finish()
}
