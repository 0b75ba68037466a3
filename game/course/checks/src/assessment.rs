use text::tr;

use crate::diagnosis::diagnose;
use crate::run::{Miss, Run};
use crate::{Difference, Exercise, Failure, Fault, Status, Step, Work};

/// What the judge says of the answer to one step.
#[derive(Clone, Debug)]
pub struct Assessment {
    pub exercise: Exercise,
    pub step: Step,
    pub status: Status,
    /// The verdict of each of the exercise's checks. It is empty if none could run.
    pub verdicts: Vec<Verdict>,
    /// The answer, with what it was given to call.
    pub work: Work,
    /// Whether it gave the same result, or did nothing, whatever the cells or the draws.
    pub is_constant: bool,
    /// The share of fresh cases that it passes, if those were tried.
    pub fresh_share: Option<f64>,
    /// Whether it is pseudocode that is right by the rules of another course.
    pub is_right_elsewhere: bool,
    /// The first failure, with the index of its check.
    failure: Option<(usize, Failure)>,
    /// That failure without the student's prints, or why no check could run.
    pub(crate) explanation: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    Failed,
    /// An earlier check had to stop the answer by force, or the answer waits for another, or it passes only
    /// because it always gives the same result.
    NotRun,
}

impl Verdict {
    pub fn is_passed(&self) -> bool {
        *self == Self::Passed
    }
}

impl Assessment {
    /// The assessment of an answer that no check ran on.
    pub fn unchecked(exercise: Exercise, step: Step, status: Status, explanation: String) -> Self {
        Self {
            exercise,
            step,
            status,
            verdicts: Vec::new(),
            work: Work::default(),
            is_constant: false,
            fresh_share: None,
            is_right_elsewhere: false,
            failure: None,
            explanation,
        }
    }

    pub(crate) fn of(run: &Run, step: Step) -> Self {
        let exercise = run.exercise;
        let misses = run.misses();
        let verdict = |miss: &Option<Miss>| {
            if miss.is_some() {
                Verdict::Failed
            } else {
                Verdict::Passed
            }
        };
        let mut assessment = Self::unchecked(exercise, step, Status::Passed, String::new());
        assessment.verdicts = misses.iter().map(verdict).collect();
        assessment
            .verdicts
            .resize(exercise.checks().len(), Verdict::NotRun);
        let is_the_only_one = assessment.passed() + 1 == assessment.verdicts.len();
        let mut misses = misses.into_iter().enumerate();
        let Some((index, miss)) = misses.find_map(|(index, miss)| Some((index, miss?))) else {
            return assessment;
        };

        let failure = diagnose(run, index, miss, is_the_only_one);
        if let Some(fault @ Fault::Tool(_)) = &failure.fault {
            return Self::unchecked(exercise, step, Status::GraderError, fault.describe());
        }
        let title = exercise.checks()[index].title;
        let explanation = failure.explain_without_prints();
        assessment.explanation = tr!(
            "{exercise}: {title}\n\n{explanation}",
            "{exercise} : {title}\n\n{explanation}"
        );
        assessment.status = Status::Failed;
        assessment.is_constant = run.is_constant();
        if assessment.is_constant {
            assessment.discount_passes(failure.mistakes.is_empty());
        }
        assessment.failure = Some((index, failure));
        assessment
    }

    /// An answer that ignores its input passes only by coincidence.
    fn discount_passes(&mut self, is_said: bool) {
        for verdict in self
            .verdicts
            .iter_mut()
            .filter(|verdict| verdict.is_passed())
        {
            *verdict = Verdict::NotRun;
        }
        if is_said {
            self.remark(&tr!(
                "On grids that are not in the cases, its result depends on neither the cells nor the draws.",
                "Sur des grilles absentes des cas, son résultat ne dépend ni des cellules ni du hasard."
            ));
        }
    }

    pub(crate) fn remark(&mut self, remark: &str) {
        self.explanation += &format!("\n\n{remark}");
    }

    /// Says that the answer has code, which never gets past a `todo!` that was left on this line.
    pub(crate) fn stopped_by_todo(self, line: usize) -> Self {
        let file = self.exercise.file(self.step);
        let explanation = tr!(
            "{file}, line {line}: the `todo!` is still there, and it stops the function.\n\
             Remove it once your code is written. The function then ends with its result, if it has one.",
            "{file}, ligne {line} : le `todo!` est toujours là, et il arrête la fonction.\n\
             Retirez-le une fois votre code écrit. La fonction finit alors par son résultat, si elle en a un."
        );
        Self {
            explanation,
            ..self
        }
    }

    /// Marks the answer as waiting for `needed`. The checks that pass still count. Those that fail
    /// become "not run", since the fault may be in `needed`.
    pub(crate) fn waiting_for(mut self, needed: Exercise, its_status: Status) -> Self {
        for verdict in &mut self.verdicts {
            if !verdict.is_passed() {
                *verdict = Verdict::NotRun;
            }
        }
        let explanation = waiting_advice(self.exercise, needed, self.step, its_status);
        Self {
            status: Status::Waiting,
            explanation,
            failure: None,
            ..self
        }
    }

    /// The first failure as the student reads it, or why no check could run. Empty if all pass.
    pub fn explain(&self) -> String {
        match self.first_failure() {
            Some((_, failure)) => failure.followed_by_prints(self.explanation.clone()),
            None => self.explanation.clone(),
        }
    }

    /// The same in two parts: the explanation, and what the failing call printed, if anything.
    pub fn explain_apart(&self) -> (&str, Option<String>) {
        let failure = self.first_failure().map(|(_, failure)| failure);
        (&self.explanation, failure.and_then(Failure::prints))
    }

    /// The number of checks that pass.
    pub fn passed(&self) -> usize {
        self.verdicts
            .iter()
            .filter(|verdict| verdict.is_passed())
            .count()
    }

    /// The share of its checks that pass.
    pub fn share(&self) -> f64 {
        self.passed() as f64 / self.verdicts.len().max(1) as f64
    }

    /// The first failure, with the index of its check.
    pub fn first_failure(&self) -> Option<(usize, &Failure)> {
        self.failure
            .as_ref()
            .map(|(index, failure)| (*index, failure))
    }

    /// What is wrong with the result in that failure, if it has one.
    pub fn difference(&self) -> Option<Difference> {
        self.failure.as_ref()?.1.difference
    }

    pub fn standing(&self) -> Standing {
        Standing {
            exercise: self.exercise,
            step: self.step,
            status: self.status,
            passed: self.passed(),
        }
    }
}

/// An assessment in brief, as a table of progress shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub exercise: Exercise,
    pub step: Step,
    pub status: Status,
    /// The number of checks that pass.
    pub passed: usize,
}

impl Standing {
    /// Whether it is an optional step that nobody has touched.
    pub fn is_skipped(self) -> bool {
        self.status.is_blank() && self.exercise.is_optional(self.step)
    }

    /// Whether nothing more is required. An optional step may be left half done.
    pub fn is_done(self) -> bool {
        self.status == Status::Passed || self.exercise.is_optional(self.step)
    }

    /// The exercise that has to be put right before this one can be judged.
    pub fn waits_for(self) -> Option<Exercise> {
        match self.status {
            Status::Waiting => self.exercise.needs(),
            _ => None,
        }
    }

    pub fn label(self) -> String {
        let passed = self.passed;
        let total = self.exercise.checks().len();
        if let Some(needed) = self.waits_for() {
            return tr!("waits for {needed}", "attend {needed}");
        }
        match self.status {
            _ if self.is_skipped() => tr!("optional", "facultatif"),
            Status::Passed => tr!("done", "terminé"),
            Status::Failed => tr!("{passed} of {total} checks", "{passed} sur {total}"),
            Status::GraderError => tr!("not checked", "non vérifié"),
            status => status.label().to_string(),
        }
    }
}

/// The advice to fix `needed` first. It ends with a colon, after which each tool adds its own
/// command.
pub(crate) fn waiting_advice(
    exercise: Exercise,
    needed: Exercise,
    step: Step,
    its_status: Status,
) -> String {
    let file = needed.file(step);
    let state = if its_status.is_blank() {
        tr!("is not started", "n'est pas commencé")
    } else {
        tr!("is not right yet", "n'est pas encore juste")
    };
    tr!(
        "{exercise} needs {file}, which {state}. Fix {needed} first:",
        "{exercise} a besoin de {file}, qui {state}. Corrigez d'abord {needed} :"
    )
}
