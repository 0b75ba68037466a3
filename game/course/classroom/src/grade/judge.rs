//! Has every different answer of a class judged, once.

use std::collections::{BTreeSet, HashMap};

use checks::{Assessment, Exercise, Fault, Judge, Source, Status, Step, Verdict};
use text::tr;

use crate::intake::{Answer, Submission};
use crate::workshop::Workshop;

/// An exercise, a step, and what answers it.
type Question = (Exercise, Step, Source);

pub struct Judgements(HashMap<Question, Judgement>);

/// What grading keeps of an assessment, whose failing cases would fill the memory for a large class.
pub struct Judgement {
    pub status: Status,
    /// Whether each check passes. It is empty if none could run.
    pub checks: Vec<bool>,
    /// The share of the step's points that the checks earn.
    pub share: f64,
    /// The first failure, or why there is no verdict.
    pub explanation: String,
    /// What went wrong, in words that are the same for all who make that mistake.
    pub symptom: Option<String>,
}

impl Judgements {
    /// The judgement on `answer`, which must be among those that were judged.
    pub fn of(&self, exercise: Exercise, step: Step, answer: &Answer) -> &Judgement {
        &self.0[&(exercise, step, answer.source.clone())]
    }
}

pub fn judge_all(workshop: &Workshop, submissions: &[Submission]) -> Judgements {
    let judge = Judge::new(&workshop.compiler).with_fresh_cases();
    let broken = broken_reference_pseudocode(workshop);
    let questions = different_questions(submissions);
    let judgements = crate::progress::map(tr!("Grading", "Notation"), &questions, |question| {
        let (exercise, step, source) = question.clone();
        let assessment = match exercise.needs() {
            Some(needed) if step == Step::Pseudocode && broken.contains(&needed) => {
                cannot_judge(exercise, needed)
            }
            _ => judge.assess(
                &workshop.references.clone().with(exercise, step, source),
                exercise,
                step,
            ),
        };
        Judgement::of(&assessment)
    });
    Judgements(questions.into_iter().zip(judgements).collect())
}

fn different_questions(submissions: &[Submission]) -> Vec<Question> {
    let mut questions = BTreeSet::new();
    for submission in submissions {
        for (&(exercise, step), answer) in &submission.answers {
            questions.insert((exercise, step, answer.source.clone()));
        }
    }
    questions.into_iter().collect()
}

/// The exercises that others call and whose reference pseudocode fails. The workshop has tried
/// their Rust already.
fn broken_reference_pseudocode(workshop: &Workshop) -> Vec<Exercise> {
    let judge = Judge::new(&workshop.compiler);
    let fails = |exercise| {
        judge
            .assess(&workshop.references, exercise, Step::Pseudocode)
            .status
            != Status::Passed
    };
    Exercise::ALL
        .into_iter()
        .filter_map(Exercise::needs)
        .filter(|&needed| fails(needed))
        .collect()
}

fn cannot_judge(exercise: Exercise, needed: Exercise) -> Assessment {
    let cause = tr!(
        "the reference pseudocode of {needed} fails",
        "le pseudocode corrigé de {needed} échoue"
    );
    Assessment::unchecked(
        exercise,
        Step::Pseudocode,
        Status::GraderError,
        Fault::Tool(cause).describe(),
    )
}

impl Judgement {
    fn of(assessment: &Assessment) -> Self {
        Self {
            status: assessment.status,
            checks: assessment.verdicts.iter().map(Verdict::is_passed).collect(),
            share: assessment.share(),
            // Advice on how to begin is of no use after the deadline.
            explanation: if assessment.status.is_blank() {
                String::new()
            } else {
                assessment.explain()
            },
            symptom: symptom(assessment),
        }
    }
}

fn symptom(assessment: &Assessment) -> Option<String> {
    if assessment.status == Status::DoesNotCompile {
        return Some(tr!("It does not compile.", "Le code ne compile pas."));
    }
    if assessment.status == Status::NotUnderstood {
        return Some(tr!(
            "The pseudocode is not understood.",
            "Le pseudocode n'est pas compris."
        ));
    }
    let (index, failure) = assessment.first_failure()?;
    Some(match (&failure.mistake, &failure.fault) {
        (Some(mistake), _) => mistake.advice.clone(),
        // The interpreter's own errors name a line, and so differ from one student to the next.
        (None, Some(fault)) if fault.is_fatal() && !matches!(fault, Fault::Stopped(_)) => {
            fault.describe()
        }
        _ => {
            let title = assessment.exercise.checks()[index].title;
            tr!("It first fails: {title}.", "Premier échec : {title}.")
        }
    })
}
