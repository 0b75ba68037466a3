//! `.cells` files, typed pictures and tables of numbers: a symbol or a number for each cell.
//! `spacing` works out which cell each of them is.

use text::Text;

use super::drawn::{ALIVE, DEAD, rows};
use super::lines::is_number;
use super::spacing::{Alphabet, Mark, Survey};
use crate::{Canvas, Error, Pattern};

const NUMBERS: Text = Text(
    "0 or 1 for each cell, or else x and y alone on each line",
    "0 ou 1 pour chaque cellule, ou bien x et y seuls sur chaque ligne",
);
const ZERO_OR_DOT: Text = Text(
    "either 0 or dots for dead cells (a live one is the letter O)",
    "soit des 0, soit des points pour les cellules mortes (une vivante s'écrit avec la lettre O)",
);

pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let alphabet = alphabet(text);
    let mut survey = Survey::new(alphabet);
    for (number, line) in rows(text) {
        let marks = marks(line, alphabet).map_err(|error| error.at(number))?;
        survey.add(number, &marks);
    }
    if alphabet == Alphabet::Symbols {
        check_zeros(text)?;
    }
    let layout = survey.layout(warnings)?;

    let mut canvas = Canvas::default();
    for (y, (number, line)) in (0..).zip(rows(text)) {
        for (index, mark) in marks(line, alphabet)?.into_iter().enumerate() {
            if mark.is_alive {
                let x = layout.x(index, mark) as i128;
                canvas.paint(x, y, 1).map_err(|error| error.at(number))?;
            }
        }
    }
    Ok(Pattern::of(canvas.finish()))
}

fn alphabet(text: &str) -> Alphabet {
    if is_only_ones(text) {
        return Alphabet::Ones;
    }
    let words = || rows(text).flat_map(|(_, line)| line.split_whitespace());
    if !words().all(is_number) {
        return Alphabet::Symbols;
    }
    // `101` above `110` is a picture. `10` above `110` is a list.
    let width = words().next().map_or(0, str::len);
    let is_a_block_of_digits = words().all(|word| word.len() == width && !word.contains('.'))
        && rows(text).all(|(_, line)| line.split_whitespace().count() <= 1);
    if is_a_block_of_digits {
        Alphabet::Symbols
    } else {
        Alphabet::Numbers
    }
}

pub(super) fn is_only_ones(text: &str) -> bool {
    rows(text).all(|(_, line)| line.chars().all(|c| c == '1' || c.is_whitespace()))
}

fn marks(line: &str, alphabet: Alphabet) -> Result<Vec<Mark>, Error> {
    match alphabet {
        Alphabet::Numbers => numbers(line),
        Alphabet::Symbols | Alphabet::Ones => symbols(line),
    }
}

fn symbols(line: &str) -> Result<Vec<Mark>, Error> {
    let mut marks = Vec::new();
    for (column, symbol) in line.chars().enumerate() {
        if symbol.is_whitespace() {
            continue;
        }
        let is_alive = ALIVE.contains(symbol);
        if !is_alive && !DEAD.contains(symbol) {
            return Err(Error::not_a_pattern(line.trim()));
        }
        marks.push(Mark { column, is_alive });
    }
    Ok(marks)
}

/// A number stands in the column of its last digit, as programs align them.
fn numbers(line: &str) -> Result<Vec<Mark>, Error> {
    let mut marks = Vec::new();
    let mut column = 0;
    for word in line.split(char::is_whitespace) {
        column += word.len();
        if !word.is_empty() {
            let is_alive = match word.parse::<f64>() {
                Ok(0.0) => false,
                Ok(1.0) => true,
                _ => return Err(Error::unexpected(word, NUMBERS)),
            };
            marks.push(Mark { column, is_alive });
        }
        column += 1;
    }
    Ok(marks)
}

/// On dots, a 0 is as likely to be meant for the letter O as for a dead cell.
fn check_zeros(text: &str) -> Result<(), Error> {
    match rows(text).find(|(_, line)| line.contains('0')) {
        Some((number, line)) if rows(text).any(|(_, line)| line.contains('.')) => {
            Err(Error::unexpected(line.trim(), ZERO_OR_DOT).at(number))
        }
        _ => Ok(()),
    }
}
