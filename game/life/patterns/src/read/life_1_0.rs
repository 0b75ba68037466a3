//! Life 1.05, which has blocks of rows, and Life 1.06, which has a pair of numbers for each cell.

use text::Text;

use super::lines::{self, pair};
use crate::{Canvas, Error, Pattern};

const POSITION: Text = Text("#P and two numbers", "#P et deux nombres");
const ROW: Text = Text("a row of . and *", "une ligne de . et de *");
const PAIR: Text = Text("two numbers, x and y", "deux nombres, x et y");

pub(super) fn read_blocks(text: &str) -> Result<Pattern, Error> {
    let mut next_row = RowStart::default();
    read(text, |line, canvas| {
        if let Some(position) = line.strip_prefix("#P") {
            next_row = RowStart::of(position).ok_or_else(|| Error::unexpected(line, POSITION))?;
        } else if !line.starts_with('#') {
            paint_row(line, next_row, canvas)?;
            next_row.y += 1;
        }
        Ok(())
    })
}

#[derive(Clone, Copy, Default)]
struct RowStart {
    x: i128,
    y: i128,
}

impl RowStart {
    /// From what follows `#P`.
    fn of(position: &str) -> Option<Self> {
        if position.trim().is_empty() {
            return Some(Self::default());
        }
        let (x, y) = pair(position)?;
        Some(Self { x, y })
    }
}

fn paint_row(line: &str, start: RowStart, canvas: &mut Canvas) -> Result<(), Error> {
    for (x, cell) in (start.x..).zip(line.chars()) {
        match cell {
            '*' | 'O' | 'o' => canvas.paint(x, start.y, 1)?,
            '.' => {}
            _ => return Err(Error::unexpected(line, ROW)),
        }
    }
    Ok(())
}

pub(super) fn read_pairs(text: &str) -> Result<Pattern, Error> {
    read(text, |line, canvas| {
        if line.starts_with('#') {
            return Ok(());
        }
        match pair(line) {
            Some((x, y)) => canvas.paint(x, y, 1),
            None => Err(Error::unexpected(line, PAIR)),
        }
    })
}

/// Takes the rule itself, and gives every other line to `read_line`.
fn read(
    text: &str,
    mut read_line: impl FnMut(&str, &mut Canvas) -> Result<(), Error>,
) -> Result<Pattern, Error> {
    let mut pattern = Pattern::default();
    let mut canvas = Canvas::default();
    for (number, line) in lines::filled(text) {
        let result = match line.strip_prefix("#R ") {
            Some(rule) => pattern.set_rule(rule),
            None => read_line(line, &mut canvas),
        };
        result.map_err(|error| error.at(number))?;
    }
    pattern.with_cells(canvas.finish())
}
