//! From the lines of one picture to its film.

use super::film::Film;
use super::parse_error::{LARGEST_SIDE, ParseError};
use super::start::Start;
use crate::Grid;
use crate::expected::Expected;
use crate::picture::{Point, Size, has_uneven_rows, size};
use crate::signature::{Gives, Signature, Takes};
use crate::words::{GIVES, HEIGHT, ROWS, WIDTH, is_word};

/// A grid, and the cells of it that are between brackets.
struct MarkedGrid {
    grid: Grid,
    marks: Vec<Point>,
}

pub(super) fn read_film(lines: &[String], signature: Signature) -> Result<Film, ParseError> {
    if lines.iter().filter(|line| has_gives(line)).count() > 1 {
        return Err(ParseError::SeveralResults);
    }
    let panels = split_at_each_gives(lines);
    let [start, results @ ..] = &panels[..] else {
        return Err(ParseError::NoResult);
    };
    let can_go_on = signature.gives == Gives::Grid
        && matches!(signature.takes, Takes::Grid | Takes::GridToChange);
    if results.is_empty() {
        return Err(ParseError::NoResult);
    }
    if results.len() > 1 && !can_go_on {
        return Err(ParseError::SeveralResults);
    }
    let mut film = Film {
        start: read_start(start, signature.takes)?,
        results: Vec::new(),
    };
    for panel in results {
        film.results.push(read_result(panel, signature.gives)?);
    }
    Ok(film)
}

fn has_gives(line: &str) -> bool {
    line.split(|character: char| !character.is_alphabetic())
        .any(|word| is_word(word, GIVES))
}

/// Cuts every line at the columns where some line has `gives`.
fn split_at_each_gives(lines: &[String]) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<char>> = lines.iter().map(|line| line.chars().collect()).collect();
    let mut cuts = vec![0, usize::MAX];
    for row in &mut rows {
        cuts.extend(erase_each_gives(row));
    }
    cuts.sort_unstable();
    cuts.dedup();
    cuts.windows(2)
        .map(|pair| panel_between(&rows, pair[0], pair[1]))
        .collect()
}

/// Replaces each `gives` in the row with spaces, and returns the columns where they started.
fn erase_each_gives(row: &mut [char]) -> Vec<usize> {
    let mut columns = Vec::new();
    let mut column = 0;
    for word in row.chunk_by_mut(|one, next| one.is_alphabetic() == next.is_alphabetic()) {
        if is_word(&word.iter().collect::<String>(), GIVES) {
            columns.push(column);
            word.fill(' ');
        }
        column += word.len();
    }
    columns
}

/// What the rows have between two columns, where that is not blank.
fn panel_between(rows: &[Vec<char>], start: usize, end: usize) -> Vec<String> {
    let mut panel = Vec::new();
    for row in rows {
        let part: String = row.iter().take(end).skip(start).collect();
        let part = part.trim();
        if !part.is_empty() {
            panel.push(part.to_owned());
        }
    }
    panel
}

fn read_start(panel: &[String], takes: Takes) -> Result<Start, ParseError> {
    match takes {
        Takes::Size => read_size(panel).map(Start::Size),
        Takes::Cell => {
            let MarkedGrid { grid, marks } = read_marked_grid(panel)?;
            let [at] = marks[..] else {
                return Err(ParseError::NotOneMarkedCell);
            };
            Ok(Start::Cell { grid, at })
        }
        Takes::Grid | Takes::GridToChange => read_plain_grid(panel).map(Start::Grid),
    }
}

fn read_size(panel: &[String]) -> Result<Size, ParseError> {
    match words(panel)[..] {
        [first, width, second, height] if is_word(first, WIDTH) && is_word(second, HEIGHT) => {
            Ok((read_side(width)?, read_side(height)?))
        }
        _ => Err(ParseError::NotASize),
    }
}

fn read_side(word: &str) -> Result<usize, ParseError> {
    match word.parse() {
        Ok(side @ 1..=LARGEST_SIDE) => Ok(side),
        _ => Err(ParseError::NotASize),
    }
}

fn read_number(word: &str) -> Result<usize, ParseError> {
    word.parse().map_err(|_| ParseError::NotANumber)
}

fn read_result(panel: &[String], gives: Gives) -> Result<Expected, ParseError> {
    match (gives, panel) {
        (_, []) => Err(ParseError::NoResult),
        (Gives::Number, [number]) => Ok(Expected::Value(read_number(number)?.into())),
        (Gives::Number, _) => Err(ParseError::SeveralResults),
        (Gives::Text, _) => Ok(Expected::Value(read_text(panel)?.into())),
        (Gives::Grid, _) => read_expected_grid(panel),
    }
}

/// Reads a text whose lines are each between two bars. The bars keep the spaces at the ends of a
/// line from being trimmed, by us or by an editor.
fn read_text(panel: &[String]) -> Result<String, ParseError> {
    let mut text = String::new();
    for line in panel {
        let inside = line
            .strip_prefix('|')
            .and_then(|line| line.strip_suffix('|'));
        text += inside.ok_or(ParseError::NoBars)?;
        text.push('\n');
    }
    Ok(text)
}

fn read_expected_grid(panel: &[String]) -> Result<Expected, ParseError> {
    if let [number, unit] = words(panel)[..]
        && is_word(unit, ROWS)
    {
        return read_number(number).map(Expected::Rows);
    }
    let is_any_cells = |row: &String| row.chars().all(|cell| cell == '?' || cell.is_whitespace());
    if panel.iter().all(is_any_cells) {
        let as_dead_cells: Vec<String> = panel.iter().map(|row| row.replace('?', ".")).collect();
        let grid = read_plain_grid(&as_dead_cells)?;
        return Ok(Expected::Shape(size(&grid)));
    }
    Ok(Expected::Value(read_plain_grid(panel)?.into()))
}

fn read_plain_grid(panel: &[String]) -> Result<Grid, ParseError> {
    let MarkedGrid { grid, marks } = read_marked_grid(panel)?;
    if !marks.is_empty() {
        return Err(ParseError::UnexpectedMarkedCell);
    }
    Ok(grid)
}

fn read_marked_grid(panel: &[String]) -> Result<MarkedGrid, ParseError> {
    let mut grid = Grid::new();
    let mut marks = Vec::new();
    for line in panel {
        let mut row = Vec::new();
        let mut opened_at = None;
        for character in line.chars().filter(|character| !character.is_whitespace()) {
            match (character, opened_at) {
                ('*' | '.', _) => row.push(character == '*'),
                ('[', None) => opened_at = Some(row.len()),
                (']', Some(x)) if x + 1 == row.len() => {
                    marks.push((x, grid.len()));
                    opened_at = None;
                }
                ('[' | ']', _) => return Err(ParseError::NotOneMarkedCell),
                _ => return Err(ParseError::NotACell(character)),
            }
        }
        if opened_at.is_some() {
            return Err(ParseError::NotOneMarkedCell);
        }
        grid.push(row);
    }
    if grid.is_empty() || has_uneven_rows(&grid) {
        return Err(ParseError::UnevenRows);
    }
    Ok(MarkedGrid { grid, marks })
}

fn words(panel: &[String]) -> Vec<&str> {
    let words = panel
        .iter()
        .flat_map(|line| line.split([' ', ',', '=', '\u{a0}']));
    words.filter(|word| !word.is_empty()).collect()
}
