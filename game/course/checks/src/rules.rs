//! The subject that this process judges by.

use std::sync::LazyLock;

use model::{Model, Rules};

use crate::picture::console_lines;
use crate::{Call, Value};

pub fn rules() -> &'static Rules {
    &Rules::DEFAULT
}

/// The model that is right for them.
pub(crate) fn right_model() -> &'static Model {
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
