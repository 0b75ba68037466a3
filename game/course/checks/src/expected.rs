//! What a case expects. In a file of cases, it is the part of a picture that follows `gives`.

use crate::Value;
use crate::picture::{Size, has_size, marked_rows, widest};
use crate::rules::look_alike;
use crate::words::{ROWS, WIDTH};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expected {
    /// This exact value. A text is compared as a console shows it.
    Value(Value),
    /// A grid of so many rows, whatever they hold.
    Rows(usize),
    /// A grid whose rows have so many cells.
    Columns(usize),
    /// A grid of this size, whatever its cells.
    Shape(Size),
}

impl Expected {
    pub fn accepts(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Value(expected), got) => look_alike(expected, got),
            (Self::Columns(width), Value::Grid(grid)) => {
                !grid.is_empty() && has_size(grid, (*width, grid.len()))
            }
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
            Self::Columns(width) => vec![format!("{WIDTH} {width}")],
            Self::Shape((width, height)) => {
                let row = vec!["?"; *width].join(" ");
                vec![row; *height]
            }
        }
    }
}

pub(crate) fn value_panel(value: &Value) -> Vec<String> {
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
