//! The verdict on one answer, reached here from the values that it returns.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::sync::Arc;

use builder::BuildError;
use checks::{Exercise, Fault, PUBLIC_SEED, Pseudocode, Report, Step, Subject, Verdict};
use text::{Text, tr};

use crate::course::Course;
use crate::intake::Submission;
use crate::workshop::Workshop;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Passed,
    Failed,
    NotStarted,
    Missing,
    DoesNotCompile,
    NeedsReview,
    GraderError,
}

impl Status {
    /// In `grades.json`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotStarted => "not-started",
            Self::Missing => "missing",
            Self::DoesNotCompile => "does-not-compile",
            Self::NeedsReview => "needs-review",
            Self::GraderError => "grader-error",
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Passed => Text("passed", "réussi"),
            Self::Failed => Text("has mistakes", "contient des erreurs"),
            Self::NotStarted => Text("not started", "pas commencé"),
            Self::Missing => Text("missing", "absent"),
            Self::DoesNotCompile => Text("does not compile", "ne compile pas"),
            Self::NeedsReview => Text("to review", "à revoir"),
            Self::GraderError => Text("grader error", "erreur du correcteur"),
        }
    }
}

pub struct Judgement {
    pub status: Status,
    /// For each check, whether it passes. Empty if none could run.
    pub checks: Vec<bool>,
    /// The first failure, or why there is no verdict.
    pub explanation: String,
    /// What went wrong in a line, for counting across the class.
    pub symptom: Option<String>,
}

/// An exercise, a step, and the text that answers it.
pub type Question = (Exercise, Step, Arc<str>);

pub fn judge_all(
    course: &Course,
    workshop: &Workshop,
    submissions: &[Submission],
) -> io::Result<HashMap<Question, Judgement>> {
    let reference = course.reference(Exercise::Neighbours, Step::Pseudocode)?;
    let neighbours = Pseudocode::new(Exercise::Neighbours, reference.as_bytes(), None).sealed();
    let neighbours_pass = neighbours.report(PUBLIC_SEED).all_passed();

    let answers = submissions.iter().flat_map(|submission| &submission.answers);
    let questions: BTreeSet<Question> =
        answers.map(|(&(exercise, step), answer)| (exercise, step, answer.text.clone())).collect();
    let questions: Vec<Question> = questions.into_iter().collect();
    let judgements =
        crate::progress::map(tr!("Grading", "Notation"), &questions, |(exercise, step, text)| match step {
            Step::Pseudocode if *exercise == Exercise::Grow && !neighbours_pass => Judgement::tool_error(&Fault::Tool(
                tr!("the reference pseudocode of neighbours fails", "le pseudocode corrigé de neighbours échoue"),
            )),
            Step::Pseudocode => {
                let answer = Pseudocode::new(*exercise, text.as_bytes(), Some(&neighbours));
                Judgement::of(&answer.report(PUBLIC_SEED), &answer, text)
            }
            Step::Rust => judge_rust(workshop, *exercise, text),
        });
    Ok(questions.into_iter().zip(judgements).collect())
}

fn judge_rust(workshop: &Workshop, exercise: Exercise, text: &str) -> Judgement {
    match workshop.build(exercise, text, &workshop.neighbours) {
        Ok((program, _folder)) => {
            let subject = workshop.subject(&program);
            Judgement::of(&Report::new(exercise, Step::Rust, &subject, PUBLIC_SEED), &subject, text)
        }
        Err(BuildError::DoesNotCompile(error)) => Judgement::without_checks(
            Status::DoesNotCompile,
            error,
            Some(tr!("It does not compile.", "Le code ne compile pas.")),
        ),
        Err(BuildError::Tool(error)) => Judgement::tool_error(&Fault::Tool(error.to_string())),
    }
}

impl Judgement {
    fn of(report: &Report, subject: &dyn Subject, text: &str) -> Self {
        // An answer cannot hold the cases that its own text picks.
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let explanation = report.explain().unwrap_or_default();
        let status = match report
            .tool_error()
            .cloned()
            .map_or_else(|| report.is_learnt_by_heart(subject, hasher.finish()), Err)
        {
            Err(fault) => return Self::tool_error(&fault),
            Ok(true) => {
                let reason = tr!(
                    "It passes cases that students can see, and fails others of the same kinds. It may have them written in.",
                    "Elle passe des cas que les étudiants peuvent voir, et en rate d'autres du même genre. Ils sont peut-être écrits en dur."
                );
                return Self::without_checks(Status::NeedsReview, reason, None);
            }
            _ if report.is_not_started() => return Self::without_checks(Status::NotStarted, String::new(), None),
            _ if report.is_unreadable() => {
                return Self::without_checks(
                    Status::NeedsReview,
                    explanation,
                    Some(tr!("The pseudocode is not understood.", "Le pseudocode n'est pas compris.")),
                );
            }
            _ if report.all_passed() => Status::Passed,
            _ => Status::Failed,
        };
        let symptom = report.first_failure().map(|(index, failure)| {
            let cause = failure.mistake.as_ref().map(|mistake| mistake.advice.clone());
            let cause = cause.or(failure
                .fault
                .as_ref()
                .filter(|fault| fault.is_fatal() && !matches!(fault, Fault::Stopped(_)))
                .map(Fault::describe));
            let title = report.exercise.checks()[index].title;
            cause
                .and_then(|cause| cause.lines().next().map(str::to_owned))
                .unwrap_or_else(|| tr!("It first fails: {title}.", "Premier échec : {title}."))
        });
        Self {
            status,
            checks: report.verdicts.iter().map(|verdict| matches!(verdict, Verdict::Passed)).collect(),
            explanation,
            symptom,
        }
    }

    fn tool_error(fault: &Fault) -> Self {
        Self::without_checks(Status::GraderError, fault.describe(), None)
    }

    fn without_checks(status: Status, explanation: String, symptom: Option<String>) -> Self {
        Self { status, checks: Vec::new(), explanation, symptom }
    }

    /// The share of the checks that pass.
    pub fn share(&self) -> f64 {
        self.checks.iter().filter(|&&passes| passes).count() as f64 / self.checks.len().max(1) as f64
    }
}
