//! A call whose right result is known.

use crate::expected::Expected;
use crate::input::Input;
use crate::picture::{Point, console_lines, has_size};
use crate::rules::{right_model, value_of};
use crate::topic::{self, Topic};
use crate::{Call, Outcome, Value};

/// The seed of the random cases that students see.
pub const PUBLIC_SEED: u64 = 1970;

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub call: Call,
    pub expected: Expected,
    pub part: Part,
    /// What it must keep while it shrinks. Without one, it is shown as it is.
    pub topic: Option<Topic>,
    /// How many generations it is from the figure that its title names.
    pub generation: usize,
}

/// What is judged of a result. A title may be about less than the whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Whole,
    Cell(Point),
    /// A picture, wherever it starts.
    Figure,
}

impl Case {
    /// A case that never shrinks, since nothing could tell the result of a smaller one.
    pub fn given(call: Call, expected: Expected) -> Self {
        Self {
            call,
            expected,
            part: Part::Whole,
            topic: None,
            generation: 0,
        }
    }

    /// A case whose result is the model's. Of a random grid, it expects the size.
    pub fn modelled(call: Call) -> Self {
        let Some(value) = value_of(right_model(), &call) else {
            let shape = Expected::Shape(call.size());
            return Self::given(call, shape);
        };
        Self::given(call, Expected::Value(value)).about(topic::same_figure)
    }

    pub fn about(self, topic: Topic) -> Self {
        Self {
            topic: Some(topic),
            ..self
        }
    }

    pub fn is_passed_by(&self, outcome: &Outcome) -> bool {
        outcome.value().is_some_and(|value| self.accepts(value))
    }

    pub fn accepts(&self, value: &Value) -> bool {
        match (self.part, &self.expected, value) {
            (Part::Cell((x, y)), Expected::Value(Value::Grid(right)), Value::Grid(got)) => {
                has_size(got, self.call.size()) && got[y][x] == right[y][x]
            }
            (Part::Figure, Expected::Value(Value::Text(right)), Value::Text(got)) => {
                let is_trimmed = || console_lines(got).eq(console_lines(right.trim_start()));
                moved_to_corner(got) == moved_to_corner(right) || is_trimmed()
            }
            _ => self.expected.accepts(value),
        }
    }
}

/// The lines of a picture that is moved up and left as far as it goes.
fn moved_to_corner(picture: &str) -> Vec<&str> {
    let indents = console_lines(picture).filter_map(|line| line.find(|character| character != ' '));
    let indent = indents.min().unwrap_or(0);
    let lines = console_lines(picture).skip_while(|line| line.is_empty());
    lines.map(|line| line.get(indent..).unwrap_or("")).collect()
}
