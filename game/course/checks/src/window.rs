use std::ops::Range;

use text::tr;

use crate::Grid;
use crate::picture::{Point, Size, marked_row, side_by_side, titled};

/// The most columns shown, so that three grids fit in 80 columns.
const WINDOW_COLUMNS: usize = 10;
/// The most rows shown, so that a whole failure fits in 24 lines.
const WINDOW_ROWS: usize = 6;

/// The part of a grid that is shown, around the cell that matters.
pub(crate) struct Window {
    size: Size,
    mark: Option<Point>,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Window {
    pub fn new(size: Size, mark: Option<Point>) -> Self {
        let (width, height) = size;
        let (x, y) = mark.unwrap_or((0, 0));
        Self {
            size,
            mark,
            columns: around(x, width, WINDOW_COLUMNS),
            rows: around(y, height, WINDOW_ROWS),
        }
    }

    /// The cells, below their column numbers, with the marked one in brackets.
    pub fn cells(&self, grid: &[Vec<bool>]) -> Vec<String> {
        let last_digits = self.columns.clone().map(|x| format!(" {}", x % 10));
        let mut lines = vec![last_digits.collect()];
        for y in self.rows.clone() {
            lines.push(marked_row(grid, self.columns.clone(), y, self.mark));
        }
        lines
    }

    /// The same lines as [`Self::cells`], with both axes named and the rows numbered.
    pub fn cells_with_axes(&self, grid: &[Vec<bool>]) -> Vec<String> {
        let digits = self.rows.end.saturating_sub(1).to_string().len();
        let mut lines = vec![format!("  {:>digits$}", 'x')];
        for y in self.rows.clone() {
            let axis = if y == self.rows.start { 'y' } else { ' ' };
            lines.push(format!("{axis} {y:digits$}"));
        }
        for (line, cells) in lines.iter_mut().zip(self.cells(grid)) {
            line.push_str(&cells);
        }
        lines
    }

    /// A line that says which part is shown, unless it is the whole.
    pub fn caption(&self) -> String {
        let (width, height) = self.size;
        if self.columns.len() == width && self.rows.len() == height {
            return String::new();
        }
        let left = self.columns.start;
        let top = self.rows.start;
        tr!(
            "\n    (part of a grid {width} wide and {height} high, from x = {left}, y = {top})",
            "\n    (extrait d'une grille de largeur {width} et de hauteur {height}, à partir de x = {left}, y = {top})"
        )
    }
}

/// At most `most` indexes out of `length`, with `centre` as near their middle as it can be.
fn around(centre: usize, length: usize, most: usize) -> Range<usize> {
    let last_start = length.saturating_sub(most);
    let start = centre.saturating_sub(most / 2).min(last_start);
    start..length.min(start + most)
}

/// Grids that were drawn at random, side by side, if there are any.
pub(crate) fn draws(grids: &[&Grid], mark: Option<Point>) -> Option<String> {
    // It goes by the longest row, since the rows may be uneven.
    let window_on = |grid: &Grid| {
        Window::new(
            (grid.iter().map(Vec::len).max().unwrap_or(0), grid.len()),
            mark,
        )
    };
    let (first, others) = grids.split_first()?;
    let window = window_on(first);
    let mut panels = vec![titled(
        tr!("    draw 1", "    tirage 1"),
        window.cells_with_axes(first),
    )];
    for (number, grid) in (2..).zip(others) {
        let title = tr!(" draw {number}", " tirage {number}");
        panels.push(titled(title, window_on(grid).cells(grid)));
    }
    Some(side_by_side(&panels, 4) + &window.caption())
}
