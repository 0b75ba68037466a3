//! The one way from an answer to its assessment. `cargo test`, the coach, the grader, the handout's
//! verification and the audit differ only in the [`Runner`] that they bring.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use text::tr;

use crate::case::Case;
use crate::expected::Expected;
use crate::picture::size;
use crate::rules::look_alike;
use crate::run::Run;
use crate::{
    Assessment, Call, Callee, Exercise, Fault, Outcome, Pseudocode, Source, Status, Step, Value,
    Work, clock,
};

/// Makes the Rust of an exercise callable: it is linked already, or has to be compiled.
pub trait Runner: Sync {
    fn start(&self, work: &Work, exercise: Exercise) -> Result<Box<dyn Callee>, BuildError>;

    /// Whether it goes by the sources in `work`, so that a function can be replaced.
    fn compiles(&self) -> bool {
        true
    }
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
}

impl<'a> Judge<'a> {
    pub fn new(runner: &'a dyn Runner) -> Self {
        Self { runner }
    }

    pub fn assess(&self, work: &Work, exercise: Exercise, step: Step) -> Assessment {
        clock::for_one_answer(|| match exercise.needs() {
            None => self.assess_as_given(work, exercise, step),
            Some(needed)
                if needed.has_a_stand_in()
                    && (step == Step::Pseudocode || self.runner.compiles()) =>
            {
                self.assess_apart_from(needed, work, exercise, step)
            }
            Some(needed) => self.assess_together_with(needed, work, exercise, step),
        })
    }

    /// The model takes the place of the function that the answer calls. If that will not do, the answer may
    /// need a helper of that crate, or be fitted to the group's own function.
    fn assess_apart_from(
        &self,
        needed: Exercise,
        work: &Work,
        exercise: Exercise,
        step: Step,
    ) -> Assessment {
        let mut apart = self.assess_as_given(&work.clone().without(needed, step), exercise, step);
        if !matches!(apart.status, Status::Failed | Status::DoesNotCompile) {
            return apart;
        }
        let own = work.own(needed, step);
        let Some(own) = own.filter(|own| !own.is_untouched(needed, step)) else {
            return apart;
        };
        if apart.status == Status::DoesNotCompile {
            let with_helpers = work
                .clone()
                .with(needed, step, own.beside_the_stand_in(needed));
            apart = self.assess_as_given(&with_helpers, exercise, step);
        }
        // One that had to be stopped would be stopped again.
        if apart
            .first_failure()
            .is_none_or(|(_, failure)| failure.is_fatal())
        {
            return apart;
        }
        let together = self.assess_as_given(work, exercise, step);
        if together.status == Status::Passed {
            together
        } else {
            apart
        }
    }

    /// A failure may then be the other function's.
    fn assess_together_with(
        &self,
        needed: Exercise,
        work: &Work,
        exercise: Exercise,
        step: Step,
    ) -> Assessment {
        let assessment = self.assess_as_given(work, exercise, step);
        // A written answer also gets the status "not started" when it reaches the `todo!` of the
        // function that it calls. Only its source tells the two cases apart.
        let is_written = work
            .source(exercise, step)
            .is_some_and(|source| !source.is_untouched(exercise, step));
        let may_be_waiting =
            is_written && matches!(assessment.status, Status::Failed | Status::NotStarted);
        if !may_be_waiting || work.is_reference(needed, step) {
            return assessment;
        }
        match clock::apart(|| self.assess(work, needed, step).status) {
            Status::Passed => assessment,
            status => assessment.waiting_for(needed, status),
        }
    }

    /// Judges the answer with the very functions that `work` has.
    pub fn assess_as_given(&self, work: &Work, exercise: Exercise, step: Step) -> Assessment {
        let mut assessment =
            self.try_to_assess(work, exercise, step)
                .unwrap_or_else(|(status, explanation)| {
                    Assessment::unchecked(exercise, step, status, explanation)
                });
        assessment.work = work.clone();
        assessment
    }

    fn try_to_assess(
        &self,
        work: &Work,
        exercise: Exercise,
        step: Step,
    ) -> Result<Assessment, Unchecked> {
        exercise
            .cases()
            .map_err(|error| (Status::GraderError, error.to_string()))?;
        let file = exercise.file(step);
        let Some(source) = work.source(exercise, step) else {
            let explanation = tr!(
                "{file} is missing, or cannot be read. Put it back, or take it again from the handout.",
                "{file} est absent, ou illisible. Remettez-le en place, ou reprenez-le dans le sujet."
            );
            return Err((Status::Missing, explanation));
        };
        let callee = self.start(work, exercise, step)?;
        let run = Run::new(exercise, &*callee, seed_picked_by(source));
        match run
            .faults()
            .find(|fault| matches!(fault, Fault::Tool(_) | Fault::Unreadable(_)))
        {
            Some(Fault::Unreadable(error)) => return Err((Status::NotUnderstood, error.clone())),
            Some(fault) => return Err((Status::GraderError, fault.describe())),
            None => {}
        }
        if run.is_not_started() {
            let is_written = step == Step::Rust && !source.is_untouched(exercise, step);
            return match source.line_of_todo() {
                Some(line) if is_written => Ok(Assessment::of(&run, step).stopped_by_todo(line)),
                _ => Err((Status::NotStarted, how_to_start(exercise, step))),
            };
        }

        let mut assessment = Assessment::of(&run, step);
        assessment.fresh_share = self.share_of_fresh_cases(&run, work, step)?;
        if assessment.status == Status::Failed && step == Step::Pseudocode {
            Pseudocode::of(work, exercise).remark_on(&mut assessment);
        }
        if assessment.status == Status::Passed
            && assessment.fresh_share.is_some_and(|share| share < 1.0)
        {
            assessment.status = Status::NeedsReview;
            assessment.explanation = match run.faults().find(|fault| fault.is_fatal()) {
                Some(fault) => fault.describe(),
                None => tr!(
                    "It passes the cases that students can see, and fails others of the same kinds. It may have them written in.",
                    "Elle passe les cas que les étudiants peuvent voir, et en rate d'autres du même genre. Ils sont \
                     peut-être écrits en dur."
                ),
            };
        }
        Ok(assessment)
    }

    fn start(
        &self,
        work: &Work,
        exercise: Exercise,
        step: Step,
    ) -> Result<Box<dyn Callee>, Unchecked> {
        if step == Step::Pseudocode {
            return Ok(Box::new(Pseudocode::of(work, exercise)));
        }
        self.runner
            .start(work, exercise)
            .map_err(|error| match error {
                BuildError::ReadsOutside(reason) => (Status::NeedsReview, reason),
                BuildError::DoesNotCompile(error) => (Status::DoesNotCompile, error),
                BuildError::Tool(error) => (
                    Status::GraderError,
                    Fault::Tool(error.to_string()).describe(),
                ),
            })
    }

    /// Their results come from the model or, for an exercise that it does not know, from the reference if
    /// `work` has one.
    fn share_of_fresh_cases(
        &self,
        run: &Run,
        work: &Work,
        step: Step,
    ) -> Result<Option<f64>, Unchecked> {
        let exercise = run.exercise;
        let calls: Vec<Call> = run.fresh.iter().map(|(call, _)| call.clone()).collect();
        let cases: Vec<Option<Case>> = if exercise.is_modelled() {
            calls.into_iter().map(Case::modelled).map(Some).collect()
        } else if let Some(references) = work.references_in_place_of(exercise, step) {
            let reference = self
                .start(&references, exercise, step)
                .map_err(|(_, cause)| (Status::GraderError, cause))?;
            let results = clock::apart(|| reference.call_all(&calls));
            calls
                .chunks(2)
                .zip(results.chunks(2))
                .flat_map(cases_from_the_reference)
                .collect()
        } else {
            return Ok(None);
        };
        let judged = cases
            .iter()
            .zip(&run.fresh)
            .filter_map(|(case, (_, outcome))| Some(case.as_ref()?.is_passed_by(outcome)));
        let verdicts: Vec<bool> = judged.collect();
        let passed = verdicts.iter().filter(|&&is_passed| is_passed).count();
        Ok((!verdicts.is_empty()).then(|| passed as f64 / verdicts.len() as f64))
    }
}

/// Why no check could run.
type Unchecked = (Status, String);

/// The cases for a pair of calls. There is none where the reference gives no value, or a random one.
fn cases_from_the_reference((calls, results): (&[Call], &[Outcome])) -> Vec<Option<Case>> {
    let values: Vec<_> = results.iter().map(Outcome::value).collect();
    let is_steady = matches!(values[..], [Some(one), Some(other)] if look_alike(one, other));
    let case = |(call, value): (&Call, &Option<&Value>)| {
        let expected = match (call, (*value)?) {
            (Call::GenerateGrid { .. }, Value::Grid(grid)) if !is_steady => {
                Expected::Shape(size(grid))
            }
            (Call::GenerateGrid { .. }, _) if !is_steady => return None,
            (_, value) => Expected::Value(value.clone()),
        };
        Some(Case::given(call.clone(), expected))
    };
    calls.iter().zip(&values).map(case).collect()
}

fn how_to_start(exercise: Exercise, step: Step) -> String {
    let function = exercise.function(step);
    let file = exercise.file(step);
    tr!(
        "{exercise}: not started\n\nRead {exercise}/README.md, then write {function} in {file}.",
        "{exercise} : pas commencé\n\nLisez {exercise}/README.md, puis écrivez {function} dans {file}."
    )
}

/// The seed of the fresh cases, which is a hash of the answer's text. So they cannot be written
/// into the answer: any edit changes the seed, and the cases with it.
fn seed_picked_by(source: &Source) -> u64 {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    hasher.finish()
}
