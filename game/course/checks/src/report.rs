use text::tr;

use crate::case::Trial;
use crate::{Exercise, Failure, Fault, Step, Subject};

/// Picks the random cases that students see.
pub const PUBLIC_SEED: u64 = 1970;

/// The verdicts on one step of one exercise.
#[derive(Clone, Debug)]
pub struct Report {
    pub exercise: Exercise,
    pub step: Step,
    /// One for each of the exercise's checks.
    pub verdicts: Vec<Verdict>,
    /// A likely slip in the text of the answer, shown with a failure.
    pub(crate) remark: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Passed,
    Failed(Box<Failure>),
    /// An earlier check had to stop the answer by force. Waiting for that again teaches nothing.
    NotRun,
}

impl Report {
    pub fn new(exercise: Exercise, step: Step, subject: &dyn Subject, seed: u64) -> Self {
        let mut report = Self { exercise, step, verdicts: Vec::new(), remark: None };
        for check in exercise.checks() {
            let verdict = if report.faults().any(Fault::is_fatal) {
                Verdict::NotRun
            } else {
                let trial = Trial { subject, seed, explains: report.first_failure().is_none(), disguises: false };
                (check.judge)(&trial).map_or_else(Verdict::Failed, |()| Verdict::Passed)
            };
            report.verdicts.push(verdict);
        }
        report
    }

    /// Whether the checks that passed fail on other cases of the same kinds. A wrong answer may have
    /// passed one or two by luck, so it takes half of them, or any one if the answer seemed right.
    pub fn is_learnt_by_heart(&self, subject: &dyn Subject, seed: u64) -> Result<bool, Fault> {
        let enough = if self.all_passed() { 1 } else { self.passed().div_ceil(2).max(3) };
        let passed =
            self.exercise.checks().iter().zip(&self.verdicts).filter(|(_, verdict)| matches!(verdict, Verdict::Passed));
        let (mut failed, mut left) = (0, self.passed());
        for (check, _) in passed {
            if failed == enough || failed + left < enough {
                break;
            }
            match (check.judge)(&Trial { subject, seed, explains: false, disguises: true })
                .map_err(|failure| failure.fault)
            {
                Err(Some(fault @ Fault::Tool(_))) => return Err(fault),
                verdict => failed += usize::from(verdict.is_err()),
            }
            left -= 1;
        }
        Ok(failed == enough)
    }

    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Passed)).count()
    }

    pub fn all_passed(&self) -> bool {
        self.passed() == self.verdicts.len()
    }

    pub fn is_not_started(&self) -> bool {
        self.faults().filter(|fault| **fault == Fault::Unfinished).count() == self.verdicts.len()
    }

    /// Whether it is pseudocode that cannot be understood.
    pub fn is_unreadable(&self) -> bool {
        self.faults().any(|fault| matches!(fault, Fault::Unreadable(_)))
    }

    /// Why the checks themselves could not run, if so.
    pub fn tool_error(&self) -> Option<&Fault> {
        self.faults().find(|fault| matches!(fault, Fault::Tool(_)))
    }

    /// The first failure, with the index of its check.
    pub fn first_failure(&self) -> Option<(usize, &Failure)> {
        self.failures().next()
    }

    /// The first failure as the student reads it.
    pub fn explain(&self) -> Option<String> {
        let (index, failure) = self.first_failure()?;
        let exercise = self.exercise;
        if self.is_not_started() {
            let (function, file) = (exercise.function(self.step), exercise.file(self.step));
            return Some(tr!(
                "{exercise}: not started\n\nRead {exercise}/README.md, then write {function} in {file}.",
                "{exercise} : pas commencé\n\nLisez {exercise}/README.md, puis écrivez {function} dans {file}."
            ));
        }
        if let Some(Fault::Unreadable(error)) = &failure.fault {
            return Some(error.clone());
        }
        let remark = self.remark.as_ref().map(|remark| format!("\n\n{remark}")).unwrap_or_default();
        let (title, explanation) = (exercise.checks()[index].title, failure.explain() + &remark);
        Some(tr!("{exercise}: {title}\n\n{explanation}", "{exercise} : {title}\n\n{explanation}"))
    }

    fn failures(&self) -> impl Iterator<Item = (usize, &Failure)> {
        self.verdicts.iter().enumerate().filter_map(|(index, verdict)| match verdict {
            Verdict::Failed(failure) => Some((index, &**failure)),
            _ => None,
        })
    }

    fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.failures().filter_map(|(_, failure)| failure.fault.as_ref())
    }
}

/// What a failing Grow says while the same step of `neighbours` fails too.
pub fn waits_for_neighbours(step: Step, is_not_started: bool, command: &str) -> String {
    let file = Exercise::Neighbours.file(step);
    let state = if is_not_started {
        tr!("is not started", "n'est pas commencé")
    } else {
        tr!("is not right yet", "n'est pas encore juste")
    };
    tr!(
        "grow needs {file}, which {state}. Fix neighbours first:\n    {command}",
        "grow a besoin de {file}, qui {state}. Corrigez d'abord neighbours :\n    {command}"
    )
}
