//! The marking scheme, as the template reads it.

use checks::{Exercise, Step, Weights, show_points};
use serde::Serialize;
use text::tr;

#[derive(Serialize)]
pub(super) struct Scheme {
    steps: Vec<&'static str>,
    rows: Vec<Row>,
    total: String,
    out_of: String,
    own_percent: String,
    /// The names of the exercises that the whole group writes.
    shared: String,
    has_a_bonus: bool,
}

#[derive(Serialize)]
struct Row {
    exercise: String,
    /// One for each step.
    points: Vec<String>,
}

impl Scheme {
    pub fn new(weights: &Weights, steps: &[Step]) -> Self {
        let row = |exercise: Exercise| Row {
            exercise: if weights.is_bonus(exercise) {
                format!("{exercise} (bonus)")
            } else {
                exercise.to_string()
            },
            points: steps
                .iter()
                .map(|&step| worth(weights.points(exercise, step)))
                .collect(),
        };
        let shared = Exercise::ALL
            .into_iter()
            .filter(|exercise| exercise.is_shared());
        Self {
            steps: steps.iter().map(|step| step.title()).collect(),
            rows: Exercise::ALL.map(row).into(),
            total: show_points(weights.possible()),
            out_of: show_points(weights.out_of()),
            own_percent: show_points(100.0 * weights.own_share()),
            shared: Vec::from_iter(shared.map(Exercise::name)).join(", "),
            has_a_bonus: Exercise::ALL
                .into_iter()
                .any(|exercise| weights.is_bonus(exercise)),
        }
    }
}

fn worth(points: f64) -> String {
    if points == 0.0 {
        tr!("optional", "facultatif")
    } else {
        show_points(points)
    }
}
