//! Grids as pictures, and pictures as grids.

use std::ops::Range;

use text::{Text, shortened};

use crate::Grid;

/// A column, then a row.
pub(crate) type Point = (usize, usize);

/// A width, then a height, in cells.
pub(crate) type Size = (usize, usize);

/// The grid that these rows picture: `*` is alive, anything else is dead.
pub fn grid(rows: &[&str]) -> Grid {
    rows.iter()
        .map(|row| row.chars().map(|cell| cell == '*').collect())
        .collect()
}

/// The grid in this picture: a line for each row, `*` for a live cell and `.` for a dead one.
///
/// # Panics
/// If the picture has another character, or rows of different lengths.
#[track_caller]
pub fn read_grid(picture: &str) -> Grid {
    let lines: Vec<String> = picture
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect();
    let rows: Vec<&str> = lines
        .iter()
        .map(String::as_str)
        .filter(|row| !row.is_empty())
        .collect();
    let is_sound = rows
        .iter()
        .all(|row| row.len() == rows[0].len() && row.chars().all(|cell| "*.".contains(cell)));
    let advice = Text(
        "draw a grid with stars and dots only, and as many cells in each row",
        "dessinez une grille faite d'étoiles et de points, avec autant de cellules dans chaque ligne",
    );
    assert!(is_sound && !rows.is_empty(), "{advice}");
    grid(&rows)
}

/// A grid with `*` and `.`, in a frame.
pub fn frame_grid(grid: &[Vec<bool>]) -> String {
    let line = |row: &Vec<bool>| {
        Vec::from_iter(row.iter().map(|&alive| symbol(alive).to_string())).join(" ")
    };
    frame_lines(&Vec::from_iter(grid.iter().map(line)), 0).join("\n")
}

/// A frame around `picture` as a console shows it, so that its spaces can be seen and are not trimmed.
pub fn frame(picture: &str) -> String {
    frame_lines(
        &Vec::from_iter(console_lines(picture).map(str::to_owned)),
        0,
    )
    .join("\n")
}

/// What a console shows: no spaces at the ends of lines, and no blank lines at the very end.
pub(crate) fn console_lines(picture: &str) -> impl Iterator<Item = &str> {
    picture.trim_end().lines().map(str::trim_end)
}

pub(crate) fn frame_lines(lines: &[String], least_width: usize) -> Vec<String> {
    const MOST_CHARACTERS: usize = 200;
    let lines: Vec<String> = lines
        .iter()
        .map(|line| shortened(line, MOST_CHARACTERS))
        .collect();
    let width = widest(&lines).max(least_width);
    let edge = format!("+{}+", "-".repeat(width));
    let mut framed = vec![edge.clone()];
    for line in lines {
        framed.push(format!("|{line:width$}|"));
    }
    framed.push(edge);
    framed
}

pub fn side_by_side(panels: &[Vec<String>], indent: usize) -> String {
    const GAP: usize = 3;
    let height = panels.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = Vec::new();
    for y in 0..height {
        let mut line = " ".repeat(indent);
        for panel in panels {
            let part = panel.get(y).map_or("", String::as_str);
            let width = widest(panel) + GAP;
            line += &format!("{part:width$}");
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

pub(crate) fn widest(lines: &[String]) -> usize {
    lines
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0)
}

fn symbol(alive: bool) -> char {
    if alive { '*' } else { '.' }
}

pub(crate) fn titled(title: String, panel: Vec<String>) -> Vec<String> {
    [title].into_iter().chain(panel).collect()
}

/// The size of a grid: the length of its first row, and its number of rows.
pub(crate) fn size(grid: &[Vec<bool>]) -> Size {
    (grid.first().map_or(0, Vec::len), grid.len())
}

pub(crate) fn has_uneven_rows(grid: &[Vec<bool>]) -> bool {
    grid.iter().any(|row| row.len() != grid[0].len())
}

pub(crate) fn has_size(grid: &[Vec<bool>], (width, height): Size) -> bool {
    grid.len() == height && grid.iter().all(|row| row.len() == width)
}

/// Every cell of a grid of this size, in reading order.
pub(crate) fn points((width, height): Size) -> impl Iterator<Item = Point> + Clone {
    (0..width * height).map(move |index| (index % width, index / width))
}

/// The live cells of a grid, in reading order.
pub(crate) fn live_cells(grid: &[Vec<bool>]) -> Vec<Point> {
    points(size(grid)).filter(|&(x, y)| grid[y][x]).collect()
}

/// Every row of a grid, as a file of cases draws it.
pub(crate) fn marked_rows(grid: &[Vec<bool>], mark: Option<Point>) -> Vec<String> {
    (0..grid.len())
        .map(|y| marked_row(grid, 0..grid[y].len(), y, mark))
        .collect()
}

/// These columns of row `y`, with a space on each side of a cell, or brackets for the marked one.
pub(crate) fn marked_row(
    grid: &[Vec<bool>],
    columns: Range<usize>,
    y: usize,
    mark: Option<Point>,
) -> String {
    let gap_before = |x: usize| match mark {
        Some(mark) if mark == (x, y) => '[',
        Some((left, row)) if (left + 1, row) == (x, y) => ']',
        _ => ' ',
    };
    let mut line = String::new();
    for x in columns.clone() {
        let cell = grid.get(y).and_then(|row| row.get(x));
        line.push(gap_before(x));
        line.push(cell.map_or(' ', |&alive| symbol(alive)));
    }
    line.push(gap_before(columns.end));
    line
}
