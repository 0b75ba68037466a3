//! Which exercises a submission's mark is on. "How marks are made", in `docs/grading.md`, has the rules.

use std::collections::BTreeSet;

use checks::{Exercise, Weights};
use text::tr;

use super::overrides::Override;
use super::step_grade::StepGrade;
use crate::intake::Submission;

#[derive(Clone, PartialEq)]
pub enum Basis {
    WholeLab,
    /// What a student who works alone has signed.
    Signed(Vec<Exercise>),
    /// The best exercise of a student who works alone, and has signed none.
    Best(Exercise),
}

impl Basis {
    /// What the work is marked on, if its author owes only one exercise.
    pub fn when_alone(submission: &Submission, steps: &[StepGrade], weights: &Weights) -> Self {
        let marked = weights.marked_exercises();
        let signed = signed(submission);
        let mut chosen = marked.clone();
        chosen.retain(|exercise| signed.contains(exercise));
        if chosen == marked {
            return Self::WholeLab;
        }
        if !chosen.is_empty() {
            return Self::Signed(chosen);
        }
        let started = started(submission);
        let merit = |exercise: &Exercise| {
            let share = share_earned(steps, &[*exercise]).unwrap_or(0.0);
            (share, started.contains(exercise))
        };
        let best = marked.into_iter().reduce(|best, other| {
            if merit(&other) > merit(&best) {
                other
            } else {
                best
            }
        });
        best.map_or(Self::WholeLab, Self::Best)
    }

    pub fn exercises(&self) -> &[Exercise] {
        match self {
            Self::WholeLab => &Exercise::ALL,
            Self::Signed(exercises) => exercises,
            Self::Best(exercise) => std::slice::from_ref(exercise),
        }
    }

    /// The names of its exercises, unless it is the whole lab.
    pub fn names(&self) -> Option<String> {
        (*self != Self::WholeLab).then(|| Exercise::list(self.exercises()))
    }

    /// The mark, before any penalty and any rounding.
    pub fn mark(&self, steps: &[StepGrade], weights: &Weights) -> f64 {
        weights.mark(self.share(steps), bonus(steps))
    }

    fn share(&self, steps: &[StepGrade]) -> f64 {
        share_earned(steps, self.exercises()).unwrap_or(0.0)
    }

    /// Whether a decision on a step of this exercise could change the mark.
    pub fn depends_on(&self, exercise: Exercise, steps: &[StepGrade]) -> bool {
        let may_be_overtaken = matches!(self, Self::Best(_)) && self.share(steps) < 1.0;
        let is_bonus = steps
            .iter()
            .any(|step| step.exercise == exercise && step.is_bonus);
        may_be_overtaken || is_bonus || self.exercises().contains(&exercise)
    }
}

/// Whether only one exercise is started, or signed.
pub fn has_taken_on_one(submission: &Submission, decided: &Override) -> bool {
    let mut started = started(submission);
    started.extend(given_points(decided));
    started.len() == 1 || signed(submission).len() == 1
}

pub fn alone_question() -> String {
    tr!(
        "Does a student who is in no group owe one exercise, or the whole lab? Answer once, in the review, \
         or at the top of overrides.toml with alone = true (one exercise) or alone = false.",
        "Un étudiant sans groupe doit-il un seul exercice, ou tout le TP ? Répondez une fois pour toutes, dans la relecture, \
         ou en tête de overrides.toml par alone = true (un exercice) ou alone = false."
    )
}

/// The share of these exercises' points that was earned, unless none is owed.
pub fn share_earned(steps: &[StepGrade], exercises: &[Exercise]) -> Option<f64> {
    let mut points = 0.0;
    let mut out_of = 0.0;
    for step in steps {
        if exercises.contains(&step.exercise) && !step.is_bonus {
            points += step.points;
            out_of += step.out_of;
        }
    }
    (out_of > 0.0).then(|| points / out_of)
}

/// The points of bonus, which count for everybody in the group.
pub fn bonus(steps: &[StepGrade]) -> f64 {
    let of_bonuses = steps.iter().filter(|step| step.is_bonus);
    of_bonuses.map(|step| step.points).sum()
}

fn signed(submission: &Submission) -> BTreeSet<Exercise> {
    let students = submission.students().iter();
    students
        .flat_map(|student| student.exercises.clone())
        .collect()
}

fn started(submission: &Submission) -> BTreeSet<Exercise> {
    let answers = submission.answers.iter();
    answers
        .filter(|(_, answer)| !answer.is_untouched)
        .map(|(&(exercise, _), _)| exercise)
        .collect()
}

/// The instructor may have found an answer where the tool found none, as on a photo.
fn given_points(decided: &Override) -> impl Iterator<Item = Exercise> {
    let given = decided.points.iter().filter(|(_, points)| **points > 0.0);
    given.map(|(&(exercise, _), _)| exercise)
}
