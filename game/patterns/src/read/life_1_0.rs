//! Life 1.05, which has blocks of rows, and Life 1.06, which has a pair of numbers for each cell.

use text::Text;

use super::lines::{self, is_number, pair};
use super::picture;
use crate::{Canvas, Error, Pattern};

const POSITION: Text = Text("#P and two numbers", "#P et deux nombres");
const ROW: Text = Text("a row of . and *", "une ligne de . et de *");
const PAIR: Text = Text("two numbers, x and y", "deux nombres, x et y");

#[derive(Clone, Copy)]
pub(super) enum Version {
    Blocks,
    Pairs,
}

/// The one that a header names, after any comments. Without that, the one that the lines look like.
pub(super) fn version(text: &str) -> Option<Version> {
    let mut comments = lines::filled(text)
        .map(|(_, line)| line)
        .take_while(|line| line.starts_with('#'));
    let header =
        comments.find_map(|line| Some(line.to_lowercase().strip_prefix("#life")?.to_owned()));
    let is_bare = match header.as_deref().map(str::trim) {
        Some(named) if named.starts_with("1.05") => return Some(Version::Blocks),
        Some(named) if named.starts_with("1.06") => return Some(Version::Pairs),
        other => other == Some(""),
    };
    if may_be_pairs(text) && (is_bare || !may_be_a_grid(text)) {
        return Some(Version::Pairs);
    }
    let is_position = |line: &str| line.strip_prefix("#P").and_then(RowStart::of).is_some();
    let has_blocks = is_bare || lines::filled(text).any(|(_, line)| is_position(line));
    has_blocks.then_some(Version::Blocks)
}

/// Whether each line has two whole numbers, with nothing but space between them.
pub(super) fn may_be_pairs(text: &str) -> bool {
    let is_pair = |line: &str| line.split_whitespace().all(is_number) && pair(line).is_some();
    content(text).next().is_some() && content(text).all(is_pair)
}

fn may_be_a_grid(text: &str) -> bool {
    let mut words = content(text).flat_map(str::split_whitespace);
    words.all(|word| matches!(word, "0" | "1")) || picture::is_only_ones(text)
}

fn content(text: &str) -> impl Iterator<Item = &str> {
    lines::filled(text)
        .map(|(_, line)| line)
        .filter(|line| !line.starts_with('#'))
}

pub(super) fn read(text: &str, version: Version) -> Result<Pattern, Error> {
    match version {
        Version::Blocks => read_blocks(text),
        Version::Pairs => read_pairs(text),
    }
}

fn read_blocks(text: &str) -> Result<Pattern, Error> {
    let mut next_row = RowStart::default();
    read_lines(text, |line, canvas| {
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

fn read_pairs(text: &str) -> Result<Pattern, Error> {
    read_lines(text, |line, canvas| {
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
fn read_lines(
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
