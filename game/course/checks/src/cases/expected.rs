//! What a drawn case expects: the part of a picture that follows `gives`.

use super::words::ROWS;
use crate::Value;
use crate::picture::{Size, console_lines, has_size, marked_rows, widest};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expected {
    /// This exact value. A text is compared as a console shows it.
    Value(Value),
    /// A grid of so many rows, whatever they hold.
    Rows(usize),
    /// A grid of this size, whatever its cells.
    Shape(Size),
}

impl Expected {
    pub fn accepts(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Value(Value::Text(expected)), Value::Text(got)) => {
                console_lines(expected) == console_lines(got)
            }
            (Self::Value(expected), got) => expected == got,
            (Self::Rows(rows), Value::Grid(grid)) => grid.len() == *rows,
            (Self::Shape(size), Value::Grid(grid)) => has_size(grid, *size),
            _ => false,
        }
    }

    /// The lines of the expected result, as the file draws them.
    pub fn panel(&self) -> Vec<String> {
        match self {
            Self::Value(value) => value_panel(value),
            Self::Rows(rows) => vec![format!("{rows} {ROWS}")],
            Self::Shape((width, height)) => {
                let row = vec!["?"; *width].join(" ");
                vec![row; *height]
            }
        }
    }
}

pub(super) fn value_panel(value: &Value) -> Vec<String> {
    match value {
        Value::Count(count) => vec![count.to_string()],
        Value::Counts(counts) => vec![format!("{counts:?}")],
        Value::Grid(grid) => marked_rows(grid, None),
        Value::Text(text) => {
            let lines: Vec<String> = text.lines().map(String::from).collect();
            let width = widest(&lines);
            lines
                .iter()
                .map(|line| format!("|{line:width$}|"))
                .collect()
        }
    }
}
