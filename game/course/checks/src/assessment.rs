use text::tr;

use crate::{Difference, Exercise, Failure, Report, Status, Step, Verdict};

/// What the judge says of the answer to one step.
#[derive(Clone, Debug)]
pub struct Assessment {
    pub exercise: Exercise,
    pub step: Step,
    pub status: Status,
    /// The verdict of each of the exercise's checks. It is empty if none could run.
    pub verdicts: Vec<Verdict>,
    /// Whether it gave the same result, or did nothing, whatever the cells or the draws.
    pub is_constant: bool,
    /// The first failure without the student's prints, or why no check could run.
    pub(crate) explanation: String,
    difference: Option<Difference>,
}

impl Assessment {
    /// The assessment of an answer that no check ran on.
    pub fn unchecked(exercise: Exercise, step: Step, status: Status, explanation: String) -> Self {
        Self {
            exercise,
            step,
            status,
            verdicts: Vec::new(),
            is_constant: false,
            explanation,
            difference: None,
        }
    }

    pub(crate) fn checked(report: Report) -> Self {
        Self {
            exercise: report.exercise,
            step: report.step,
            status: if report.all_passed() {
                Status::Passed
            } else {
                Status::Failed
            },
            explanation: report.explain_without_prints().unwrap_or_default(),
            is_constant: report.is_constant,
            difference: report.difference,
            verdicts: report.verdicts,
        }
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

    /// The share of the step's points that its checks earn.
    pub fn share(&self) -> f64 {
        self.passed() as f64 / self.verdicts.len().max(1) as f64
    }

    /// The first failure, with the index of its check.
    pub fn first_failure(&self) -> Option<(usize, &Failure)> {
        crate::report::failures(&self.verdicts).next()
    }

    /// What is wrong with the result in that failure, if it has one.
    pub fn difference(&self) -> Option<Difference> {
        self.difference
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

    /// Whether nothing is left to do.
    pub fn is_done(self) -> bool {
        self.status == Status::Passed || self.is_skipped()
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
