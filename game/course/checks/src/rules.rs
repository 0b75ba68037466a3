//! The subject that this process judges by.

use std::sync::LazyLock;

use model::{Model, Rules};

use rand::RngExt;

use crate::input::filled;
use crate::picture::console_lines;
use crate::{Call, Callee, Fault, Outcome, Subject, Value, generator};

/// If its file cannot be read, neither can the cases, so that nothing is judged by this one.
pub(crate) fn subject() -> &'static Subject {
    static DEFAULT: Subject = Subject::DEFAULT;
    Subject::current().unwrap_or(&DEFAULT)
}

pub fn rules() -> &'static Rules {
    &subject().rules
}

/// What the subject keeps of a text that has [markers](crate::Passages).
pub fn for_the_subject(text: &str) -> String {
    subject()
        .passages()
        .select(text)
        .unwrap_or_else(|| text.to_owned())
}

/// The model that is right for them.
pub fn right_model() -> &'static Model {
    static MODEL: LazyLock<Model> = LazyLock::new(|| Model::of(rules()));
    &MODEL
}

/// What a model gives for a call. `None` stands for a crash, or for a draw.
pub(crate) fn value_of(model: &Model, call: &Call) -> Option<Value> {
    Some(match call {
        Call::Neighbours { grid, x, y } => Value::Count(model.counting.count(grid, *x, *y)?.into()),
        Call::Grow(grid) => Value::Grid(model.growing.grow(&model.counting, grid)?),
        Call::DrawGame(grid) => Value::Text(model.drawing.draw(grid)),
        Call::GenerateGrid { .. } | Call::EachCell { .. } => return None,
    })
}

/// Whether two values are the same to whoever sees them.
pub(crate) fn look_alike(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Text(one), Value::Text(other)) => console_lines(one).eq(console_lines(other)),
        _ => one == other,
    }
}

/// The right model, as a function of the game.
pub struct TheModel;

impl Callee for TheModel {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        let value = |call: &Call| match call {
            &Call::GenerateGrid {
                width,
                height,
                seed,
            } => {
                let mut rng = generator(seed);
                Some(Value::Grid(filled((width, height), |_| {
                    rng.random_bool(rules().odds)
                })))
            }
            Call::EachCell { grid, rows } => {
                let cells = rows
                    .clone()
                    .flat_map(|y| (0..grid[y].len()).map(move |x| (x, y)));
                let counts =
                    cells.map(|(x, y)| right_model().counting.count(grid, x, y).map(Into::into));
                counts.collect::<Option<_>>().map(Value::Counts)
            }
            _ => value_of(right_model(), call),
        };
        let outcome = |call| Outcome {
            result: value(call).ok_or(Fault::WrongKind),
            printed: String::new(),
        };
        calls.iter().map(outcome).collect()
    }
}
