//! Why a mark is what it is: a sum that ends at it.

use checks::{Exercise, Weights, round_points, show_points};
use serde::Serialize;
use text::{Text, tr};

use super::basis::{bonus, share_earned};
use super::marks::{Grade, StudentGrade};
use super::step_grade::StepGrade;

/// Exercises that together make this share of a mark.
struct Part {
    exercises: Vec<Exercise>,
    weight: f64,
    is_signed: bool,
}

#[derive(Serialize)]
pub struct Term {
    what: String,
    /// What it adds, with its sign.
    amount: String,
}

#[derive(Default)]
struct Sum {
    terms: Vec<Term>,
    total: f64,
}

/// A student's own mark: the mean of the exercises that they signed, and for the rest the group's.
/// `None` if neither carries points.
pub fn own_mark(signed: &[Exercise], steps: &[StepGrade], weights: &Weights) -> Option<f64> {
    let parts = own_parts(signed, weights);
    let share = parts.iter().map(|part| part.share(steps)).sum();
    (!parts.is_empty()).then(|| weights.mark(share, bonus(steps)))
}

fn own_parts(signed: &[Exercise], weights: &Weights) -> Vec<Part> {
    let owed = weights.marked_exercises().into_iter();
    let (shared, mut own): (Vec<_>, Vec<_>) = owed.partition(|exercise| exercise.is_shared());
    own.retain(|exercise| signed.contains(exercise));
    let own_share = match (own.is_empty(), shared.is_empty()) {
        (true, _) => 0.0,
        (false, true) => 1.0,
        (false, false) => weights.own_share(),
    };
    let mut parts = Vec::from_iter(own.iter().map(|&exercise| Part {
        exercises: vec![exercise],
        weight: own_share / own.len() as f64,
        is_signed: true,
    }));
    if !shared.is_empty() {
        parts.push(Part {
            exercises: shared,
            weight: 1.0 - own_share,
            is_signed: false,
        });
    }
    parts
}

/// Each exercise that the submission is marked on counts for its points.
fn parts_of_the_whole(grade: &Grade, weights: &Weights) -> Vec<Part> {
    let mut exercises = weights.marked_exercises();
    exercises.retain(|exercise| grade.basis.exercises().contains(exercise));
    let (_, possible) = points(&grade.steps, &exercises);
    let part = |&exercise: &Exercise| Part {
        exercises: vec![exercise],
        weight: points(&grade.steps, &[exercise]).1 / possible,
        is_signed: false,
    };
    exercises.iter().map(part).collect()
}

/// What these exercises earn, and what they are out of.
fn points(steps: &[StepGrade], exercises: &[Exercise]) -> (f64, f64) {
    let own = steps
        .iter()
        .filter(|step| exercises.contains(&step.exercise));
    (
        own.clone().map(|step| step.points).sum(),
        own.map(|step| step.out_of).sum(),
    )
}

impl Part {
    fn share(&self, steps: &[StepGrade]) -> f64 {
        self.weight * share_earned(steps, &self.exercises).unwrap_or(0.0)
    }

    fn describe(&self, steps: &[StepGrade], weights: &Weights) -> String {
        let names = Exercise::list(&self.exercises);
        let signed = if self.is_signed {
            Text(" (signed)", " (signé)").get()
        } else {
            ""
        };
        let (earned, out_of) = points(steps, &self.exercises);
        let [earned, out_of, percent, worth] = [
            earned,
            out_of,
            100.0 * self.weight,
            weights.out_of() * self.weight,
        ]
        .map(show_points);
        tr!(
            "{names}{signed}: {earned} / {out_of}, which counts for {worth} ({percent}% of the mark)",
            "{names}{signed} : {earned} / {out_of}, qui compte pour {worth} ({percent} % de la note)"
        )
    }
}

impl Sum {
    /// Amounts are differences of rounded totals, so that they add up as they are shown.
    fn reach(&mut self, total: f64, what: String) {
        let amount = round_points(round_points(total) - round_points(self.total));
        let sign = if amount < 0.0 { '-' } else { '+' };
        let amount = format!("{sign}{}", show_points(amount.abs()));
        self.terms.push(Term { what, amount });
        self.total = total;
    }

    fn adjust(&mut self, total: f64, what: Text) {
        if round_points(total) != round_points(self.total) {
            self.reach(total, what.to_string());
        }
    }
}

/// The terms of this student's mark, or else of the submission's.
pub fn terms(grade: &Grade, student: Option<&StudentGrade>, weights: &Weights) -> Vec<Term> {
    let signer =
        student.filter(|student| grade.goes_by_signatures() && !student.exercises.is_empty());
    let own = signer.map(|student| own_parts(&student.exercises, weights));
    let parts = own
        .filter(|parts| !parts.is_empty())
        .unwrap_or_else(|| parts_of_the_whole(grade, weights));

    let mut sum = Sum::default();
    let mut share = 0.0;
    for part in parts {
        share += part.share(&grade.steps);
        sum.reach(
            weights.out_of() * share,
            part.describe(&grade.steps, weights),
        );
    }
    sum.adjust(
        weights.mark(share, bonus(&grade.steps)),
        Text("bonus", "bonus"),
    );
    let mark = student.map_or(grade.mark, |student| student.mark);
    if grade.decided.mark.is_some() || student.is_some_and(|student| student.is_set) {
        sum.reach(mark, tr!("you have set the mark", "vous avez fixé la note"));
    } else {
        let penalty = grade.decided.penalty.unwrap_or(0.0);
        sum.adjust((sum.total - penalty).max(0.0), Text("penalty", "pénalité"));
        sum.adjust(weights.rounded(sum.total), Text("rounding", "arrondi"));
    }
    sum.terms
}
