//! Patterns that look like what they are: `.cells`, typed pictures, spreadsheets, and the game's frames.

use text::{Text, shortened, tr};

use super::unexpected;
use crate::error::error;
use crate::{Canvas, Error, Pattern};

const ALIVE: &str = "O*#xXo1█■●";
const DEAD: &str = ".-0_ \u{a0}·□";

/// With its number from 1, and its indent.
type Line<'a> = (usize, &'a str);

pub(super) fn is_step_line(line: &str) -> bool {
    let rest = line.trim_start().get(4..).filter(|_| line.trim_start().to_ascii_lowercase().starts_with("step"));
    rest.is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// What `game` printed: a `Step : N` line, then the cells in even columns.
pub(super) fn read_frame(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| line.trim().is_empty());
    let indent = lines.next().map_or(0, |(_, step)| step.chars().take_while(|c| c.is_whitespace()).count());
    let mut canvas = Canvas::default();
    for (y, (number, line)) in (0..).zip(lines) {
        if is_step_line(line) {
            warnings.push(tr!(
                "The file holds several frames. The first was read.",
                "Le fichier contient plusieurs images. La première a été lue."
            ));
            break;
        }
        // With --counts, those follow a bar.
        for (column, cell) in
            (0..).zip(line.split('|').next().unwrap_or_default().trim_end_matches("^C").chars().skip(indent))
        {
            match cell {
                '*' if column % 2 == 0 => canvas.paint(column / 2, y, 1).map_err(|error| error.at(number))?,
                _ if cell.is_whitespace() => {}
                _ => {
                    return Err(unexpected(
                        line,
                        Text(
                            "a row of the game, with stars in even columns",
                            "une ligne du jeu, avec des étoiles dans les colonnes paires",
                        ),
                    )
                    .at(number));
                }
            }
        }
    }
    Ok(Pattern { cells: canvas.finish(), ..Pattern::default() })
}

pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let rows = || (1..).zip(text.lines()).filter(|(_, line)| !is_comment(line));
    if rows().all(|(_, line)| line.trim().is_empty()) && !text.trim_start().starts_with('!') {
        return Err(error!(
            "the file has only comments, and no pattern.",
            "le fichier ne contient que des commentaires, et aucun motif."
        ));
    }
    let skipped = (1..).zip(text.lines()).find(|(_, line)| line.trim_start().starts_with('#') && is_comment(line));
    if let Some((number, _)) = skipped.filter(|_| rows().any(|(_, line)| line.contains('#'))) {
        warnings.push(tr!(
            "Line {number} was read as a comment, though # is also a live cell here. Start comments with `!`.",
            "La ligne {number} a été lue comme un commentaire, alors que # est aussi une cellule vivante ici. Commencez les commentaires par `!`."
        ));
    }
    let mut canvas = Canvas::default();
    let has_tabs_between = rows().any(|(_, line)| line.trim().contains('\t'))
        || rows().any(|(_, line)| line.contains('\t') && line.trim() == "1");
    match [';', ',']
        .into_iter()
        .find(|&delimiter| rows().any(|(_, line)| line.contains(delimiter)))
        .filter(|_| !has_tabs_between)
        .or(has_tabs_between.then_some('\t'))
    {
        Some(delimiter) => sheet(rows(), delimiter, &mut canvas)?,
        None => picture(rows, &mut canvas, warnings)?,
    }
    Ok(Pattern { cells: canvas.finish(), ..Pattern::default() })
}

/// `#` is also a live cell, and starts a spreadsheet's errors. A row with a slip in it must be refused, not skipped.
fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let is_cell = |c: char| ALIVE.contains(c) || DEAD.contains(c) || ",;\t".contains(c);
    let is_row = || {
        let first_word = line.split([' ', ',', ';', '\t']).next().unwrap_or_default();
        let is_sheet_error = line[first_word.len()..].starts_with([',', ';', '\t'])
            && (first_word.ends_with(['!', '?']) || first_word == "#N/A");
        line.chars().all(is_cell) || line.trim_start_matches('#').starts_with(['.', ',', ';']) || is_sheet_error
    };
    line.starts_with('!') || line.starts_with("sep=") || (line.starts_with('#') && !is_row())
}

fn sheet<'a>(rows: impl Iterator<Item = Line<'a>>, delimiter: char, canvas: &mut Canvas) -> Result<(), Error> {
    for (y, (number, line)) in (0..).zip(rows) {
        // `"1,0"` is one field, with a decimal comma.
        let mut is_quoted = false;
        let ends_field = |c| {
            is_quoted ^= c == '"';
            c == delimiter && !is_quoted
        };
        for (x, field) in (0..).zip(line.split(ends_field)) {
            let field = field.trim().trim_matches('"').trim();
            let is_among = |symbols: &str, words: [&str; 2], value: f64| {
                (field.chars().count() == 1 && symbols.contains(field))
                    || words.iter().any(|word| field.eq_ignore_ascii_case(word))
                    || field.replace(',', ".").parse() == Ok(value)
            };
            if is_among(ALIVE, ["true", "vrai"], 1.0) {
                canvas.paint(x, y, 1).map_err(|error| error.at(number))?;
            } else if !field.is_empty() && !is_among(DEAD, ["false", "faux"], 0.0) {
                return Err(not_a_pattern(field).at(number));
            }
        }
    }
    Ok(())
}

fn picture<'a, I: Iterator<Item = Line<'a>>>(
    rows: impl Fn() -> I,
    canvas: &mut Canvas,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    let marks = || rows().flat_map(|(_, line)| line.chars().enumerate().filter(|(_, cell)| !cell.is_whitespace()));
    let parity = marks().next().map_or(0, |(column, _)| column % 2);
    let is_spread =
        marks().all(|(column, _)| column % 2 == parity) && rows().any(|(_, line)| line.trim().chars().count() > 1);
    // In `. * .` the spaces only part the cells. In `*   *` they may be cells themselves.
    let is_spaced = is_spread && marks().any(|(_, cell)| DEAD.contains(cell));
    if is_spread && !is_spaced {
        warnings.push(tr!(
            "Every space was read as a dead cell. If this was copied from the game, keep its `Step : N` line.",
            "Chaque espace a été lue comme une cellule morte. Si ceci vient du jeu, gardez sa ligne `Step : N`."
        ));
    }
    for (y, (number, line)) in (0..).zip(rows()) {
        for (column, cell) in (0..).zip(line.chars()) {
            if ALIVE.contains(cell) {
                canvas.paint(if is_spaced { column / 2 } else { column }, y, 1).map_err(|error| error.at(number))?;
            } else if !DEAD.contains(cell) && !cell.is_whitespace() {
                return Err(not_a_pattern(line.trim()).at(number));
            }
        }
    }
    Ok(())
}

fn not_a_pattern(found: &str) -> Error {
    error!(
        "this is not a pattern: \"{}\". Give RLE, .cells, Life 1.05 or 1.06, macrocell, a grid of 0 and 1, or a picture of * and dots.",
        "ceci n'est pas un motif : « {} ». Donnez du RLE, du .cells, du Life 1.05 ou 1.06, du macrocell, une grille de 0 et de 1, ou un dessin fait de * et de points.",
        shortened(found, 40)
    )
}
