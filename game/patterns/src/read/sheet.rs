//! What a spreadsheet saves: a field for each cell.

use super::drawn::{self, rows};
use crate::{Canvas, Error, Pattern};

/// The ways to write one state in a field.
struct Spellings {
    symbols: &'static str,
    words: [&'static str; 2],
    number: f64,
}

const ALIVE: Spellings = Spellings {
    symbols: drawn::ALIVE,
    words: ["true", "vrai"],
    number: 1.0,
};
const DEAD: Spellings = Spellings {
    symbols: drawn::DEAD,
    words: ["false", "faux"],
    number: 0.0,
};

impl Spellings {
    fn include(&self, field: &str) -> bool {
        (field.chars().count() == 1 && self.symbols.contains(field))
            || self
                .words
                .iter()
                .any(|word| field.eq_ignore_ascii_case(word))
            || field.replace(',', ".").parse() == Ok(self.number)
    }
}

/// What parts the fields, if the text is a spreadsheet's.
pub(super) fn delimiter(text: &str) -> Option<char> {
    if rows(text).any(|(_, line)| has_tabs_between_fields(line)) {
        return Some('\t');
    }
    [';', ',']
        .into_iter()
        .find(|&delimiter| rows(text).any(|(_, line)| line.contains(delimiter)))
}

/// As opposed to tabs that indent a picture.
fn has_tabs_between_fields(line: &str) -> bool {
    line.trim().contains('\t') || (line.contains('\t') && line.trim() == "1")
}

pub(super) fn read(text: &str, delimiter: char) -> Result<Pattern, Error> {
    let mut canvas = Canvas::default();
    for (y, (number, line)) in (0..).zip(rows(text)) {
        for (x, field) in (0..).zip(fields(line, delimiter)) {
            if ALIVE.include(field) {
                canvas.paint(x, y, 1).map_err(|error| error.at(number))?;
            } else if !field.is_empty() && !DEAD.include(field) {
                return Err(Error::not_a_pattern(field).at(number));
            }
        }
    }
    Ok(Pattern::of(canvas.finish()))
}

/// `"1,0"` is one field, with a decimal comma.
fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |character| {
        if character == '"' {
            is_quoted = !is_quoted;
        }
        character == delimiter && !is_quoted
    };
    line.split(ends_field)
        .map(|field| field.trim().trim_matches('"').trim())
}
