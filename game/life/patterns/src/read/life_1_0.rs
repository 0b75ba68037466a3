//! Life 1.05, which has blocks of rows, and Life 1.06, which has a pair of numbers for each cell.

use text::Text;

use super::{lines, pair, unexpected};
use crate::{Canvas, Error, Pattern};

pub(super) fn read_blocks(text: &str) -> Result<Pattern, Error> {
    let (mut left, mut y) = (0, 0);
    read(text, |line, canvas| {
        if let Some(position) = line.strip_prefix("#P") {
            let position = if position.trim().is_empty() { Some((0, 0)) } else { pair(position) };
            (left, y) = position.ok_or_else(|| unexpected(line, Text("#P and two numbers", "#P et deux nombres")))?;
        } else if !line.starts_with('#') {
            for (x, cell) in (left..).zip(line.chars()) {
                match cell {
                    '*' | 'O' | 'o' => canvas.paint(x, y, 1)?,
                    '.' => {}
                    _ => return Err(unexpected(line, Text("a row of . and *", "une ligne de . et de *"))),
                }
            }
            y += 1;
        }
        Ok(())
    })
}

pub(super) fn read_pairs(text: &str) -> Result<Pattern, Error> {
    read(text, |line, canvas| {
        if line.starts_with('#') {
            return Ok(());
        }
        let (x, y) =
            pair(line).ok_or_else(|| unexpected(line, Text("two numbers, x and y", "deux nombres, x et y")))?;
        canvas.paint(x, y, 1)
    })
}

fn read(text: &str, mut read_line: impl FnMut(&str, &mut Canvas) -> Result<(), Error>) -> Result<Pattern, Error> {
    let (mut pattern, mut canvas) = (Pattern::default(), Canvas::default());
    for (number, line) in lines(text).filter(|(_, line)| !line.is_empty()) {
        line.strip_prefix("#R ")
            .map_or_else(|| read_line(line, &mut canvas), |rule| pattern.set_rule(rule))
            .map_err(|error| error.at(number))?;
    }
    pattern.cells = canvas.finish();
    pattern.set_world(pattern.world).map(|()| pattern)
}
