//! `.cells` files and typed pictures: a character for each cell.

use text::tr;

use super::drawn::{ALIVE, DEAD, rows};
use crate::{Canvas, Error, Pattern};

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// Each column is a cell.
    Tight,
    /// In `. * .` the spaces only part the cells.
    Spaced,
    /// In `*   *` they may be cells themselves, and are read so.
    Unclear,
}

pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let spacing = spacing(text);
    if spacing == Spacing::Unclear {
        warnings.push(tr!(
            "Every space was read as a dead cell. If this was copied from the game, keep its \
             `Step : N` line.",
            "Chaque espace a été lue comme une cellule morte. Si ceci vient du jeu, gardez sa \
             ligne `Step : N`."
        ));
    }
    let mut canvas = Canvas::default();
    for (y, (number, line)) in (0..).zip(rows(text)) {
        paint_row(line, spacing, y, &mut canvas).map_err(|error| error.at(number))?;
    }
    Ok(Pattern::of(canvas.finish()))
}

fn paint_row(line: &str, spacing: Spacing, y: i128, canvas: &mut Canvas) -> Result<(), Error> {
    for (column, cell) in (0..).zip(line.chars()) {
        if ALIVE.contains(cell) {
            let x = match spacing {
                Spacing::Spaced => column / 2,
                Spacing::Tight | Spacing::Unclear => column,
            };
            canvas.paint(x, y, 1)?;
        } else if !DEAD.contains(cell) && !cell.is_whitespace() {
            return Err(Error::not_a_pattern(line.trim()));
        }
    }
    Ok(())
}

fn spacing(text: &str) -> Spacing {
    let (first_column, _) = marks(text).next().unwrap_or_default();
    let skips_columns = marks(text).all(|(column, _)| column % 2 == first_column % 2)
        && rows(text).any(|(_, line)| line.trim().chars().count() > 1);
    if !skips_columns {
        Spacing::Tight
    } else if marks(text).any(|(_, cell)| DEAD.contains(cell)) {
        Spacing::Spaced
    } else {
        Spacing::Unclear
    }
}

/// The characters that show, with their columns.
fn marks(text: &str) -> impl Iterator<Item = (usize, char)> {
    rows(text)
        .flat_map(|(_, line)| line.chars().enumerate())
        .filter(|(_, cell)| !cell.is_whitespace())
}
