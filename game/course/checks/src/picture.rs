//! Grids as pictures, and pictures as grids.

use std::ops::Range;

use text::{shortened, tr};

use crate::Grid;

/// A column, then a row.
pub(crate) type Point = (usize, usize);

/// The most cells shown each way, so that three grids fit in 80 columns.
const WINDOW: usize = 10;

/// The grid that these rows picture: `*` is alive, anything else is dead.
pub fn grid(rows: &[&str]) -> Grid {
    rows.iter().map(|row| row.chars().map(|cell| cell == '*').collect()).collect()
}

/// A frame around `picture` as a console shows it, so that its spaces can be seen and are not trimmed.
pub fn frame(picture: &str) -> String {
    frame_lines(&console_lines(picture), 0).join("\n")
}

pub fn frame_grid(grid: &[Vec<bool>]) -> String {
    frame_cells(grid, |x, y| symbol(grid[y][x]).to_string())
}

/// The grid, and beside it what `count` gives for each cell.
pub fn frame_counts(grid: &[Vec<bool>], count: impl Fn(&[Vec<bool>], usize, usize) -> usize) -> String {
    in_a_row(&[frame_grid(grid), frame_cells(grid, |x, y| count(grid, x, y).to_string())])
}

/// The grid, and beside it what `grow` makes of it, so many times in a row.
pub fn frame_generations(mut grid: Grid, steps: usize, grow: impl Fn(&mut Grid)) -> String {
    let mut frames = vec![frame_grid(&grid)];
    for _ in 0..steps {
        grow(&mut grid);
        frames.push(frame_grid(&grid));
    }
    in_a_row(&frames)
}

fn in_a_row(frames: &[String]) -> String {
    side_by_side(&frames.iter().map(|frame| frame.lines().map(String::from).collect()).collect::<Vec<_>>(), 0)
}

fn frame_cells(grid: &[Vec<bool>], cell: impl Fn(usize, usize) -> String) -> String {
    let line = |y: usize| (0..grid[y].len()).map(|x| cell(x, y)).collect::<Vec<_>>().join(" ");
    frame_lines(&(0..grid.len()).map(line).collect::<Vec<_>>(), 0).join("\n")
}

/// What a console shows: no spaces at the ends of lines, and no blank lines at the very end.
pub(crate) fn console_lines(picture: &str) -> Vec<String> {
    picture.trim_end().lines().map(|line| line.trim_end().to_owned()).collect()
}

pub(crate) fn frame_lines(lines: &[String], least_width: usize) -> Vec<String> {
    let lines: Vec<String> = lines.iter().map(|line| shortened(line, 200)).collect();
    let width = widest(&lines).max(least_width);
    let edge = format!("+{}+", "-".repeat(width));
    let inside = lines.iter().map(|line| format!("|{line:width$}|"));
    [edge.clone()].into_iter().chain(inside).chain([edge]).collect()
}

pub(crate) fn side_by_side(panels: &[Vec<String>], indent: usize) -> String {
    let line = |y| {
        let parts =
            panels.iter().map(|panel| format!("{:1$}", panel.get(y).map_or("", String::as_str), widest(panel) + 3));
        format!("{:indent$}{}", "", parts.collect::<String>()).trim_end().to_owned()
    };
    (0..panels.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect::<Vec<_>>().join("\n")
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| line.chars().count()).max().unwrap_or(0)
}

fn symbol(alive: bool) -> char {
    if alive { '*' } else { '.' }
}

pub(crate) fn titled(title: String, panel: Vec<String>) -> Vec<String> {
    [title].into_iter().chain(panel).collect()
}

/// The width of its first row, and its height.
pub(crate) fn size(grid: &[Vec<bool>]) -> Point {
    (grid.first().map_or(0, Vec::len), grid.len())
}

pub(crate) fn has_size(grid: &[Vec<bool>], (width, height): Point) -> bool {
    grid.len() == height && grid.iter().all(|row| row.len() == width)
}

/// Every cell of a grid of this size, in reading order.
pub(crate) fn points((width, height): Point) -> impl Iterator<Item = Point> + Clone {
    (0..width * height).map(move |index| (index % width, index / width))
}

/// Without so many columns on the left and right, and rows at the top and bottom.
pub(crate) fn crop(grid: &[Vec<bool>], [left, right, top, bottom]: [usize; 4]) -> Grid {
    grid[top..grid.len() - bottom].iter().map(|row| row[left..row.len() - right].to_vec()).collect()
}

/// With so many more dead columns on the right, and rows at the bottom.
pub(crate) fn pad(grid: &[Vec<bool>], extra: usize) -> Grid {
    let mut padded = grid.to_vec();
    padded.resize(grid.len() + extra, Vec::new());
    padded.iter_mut().for_each(|row| row.resize(size(grid).0 + extra, false));
    padded
}

/// The part of a grid that is shown, around the cell that matters.
pub(crate) struct Window {
    size: Point,
    mark: Option<Point>,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Window {
    pub fn new(size: Point, mark: Option<Point>) -> Self {
        let around = |centre: usize, length: usize| {
            let start = centre.saturating_sub(WINDOW / 2).min(length.saturating_sub(WINDOW));
            start..length.min(start + WINDOW)
        };
        let (x, y) = mark.unwrap_or((0, 0));
        Self { size, mark, columns: around(x, size.0), rows: around(y, size.1) }
    }

    /// The cells, below their column numbers, with the marked one in brackets.
    pub fn cells(&self, grid: &[Vec<bool>]) -> Vec<String> {
        let numbers = self.columns.clone().map(|x| format!(" {}", x % 10)).collect();
        let rows = self.rows.clone().map(|y| {
            let gap = |x: usize| match self.mark {
                Some(mark) if mark == (x, y) => '[',
                Some((left, row)) if (left + 1, row) == (x, y) => ']',
                _ => ' ',
            };
            let cell = |x: usize| grid.get(y).and_then(|row| row.get(x)).map_or(' ', |&alive| symbol(alive));
            self.columns.clone().flat_map(|x| [gap(x), cell(x)]).chain([gap(self.columns.end)]).collect()
        });
        titled(numbers, rows.collect())
    }

    /// As [`Self::cells`], with both axes named and the rows numbered.
    pub fn cells_with_axes(&self, grid: &[Vec<bool>]) -> Vec<String> {
        let digits = self.rows.end.saturating_sub(1).to_string().len();
        let labels = self.rows.clone().map(|y| format!("{} {y:digits$}", if y == self.rows.start { 'y' } else { ' ' }));
        let labels = titled(format!("  {:>digits$}", 'x'), labels.collect());
        labels.into_iter().zip(self.cells(grid)).map(|(label, cells)| label + &cells).collect()
    }

    /// A line that says which part is shown, unless it is the whole.
    pub fn caption(&self) -> String {
        let (width, height) = self.size;
        if (self.columns.len(), self.rows.len()) == self.size {
            return String::new();
        }
        let (left, top) = (self.columns.start, self.rows.start);
        tr!(
            "\n\n    (part of a grid {width} wide and {height} high, from x = {left}, y = {top})",
            "\n\n    (extrait d'une grille de largeur {width} et de hauteur {height}, à partir de x = {left}, y = {top})"
        )
    }
}
