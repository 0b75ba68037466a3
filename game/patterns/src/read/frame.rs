//! What `game` printed: a `Step : N` line, then the cells in even columns.

use text::{Text, tr};

use super::lines;
use crate::{Canvas, Error, Pattern};

const ROW: Text = Text(
    "a row of the game, with stars in even columns",
    "une ligne du jeu, avec des étoiles dans les colonnes paires",
);

pub(super) fn is_step_line(line: &str) -> bool {
    match line.trim_start().to_ascii_lowercase().strip_prefix("step") {
        Some(rest) => rest.trim_start().starts_with(':'),
        None => false,
    }
}

pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let mut lines = lines::numbered(text).skip_while(|(_, line)| line.trim().is_empty());
    let (_, step_line) = lines.next().unwrap_or_default();
    let indent = step_line.chars().take_while(|c| c.is_whitespace()).count();
    let mut canvas = Canvas::default();
    for (y, (number, line)) in (0..).zip(lines) {
        if is_step_line(line) {
            warnings.push(tr!(
                "The file holds several frames. The first was read.",
                "Le fichier contient plusieurs images. La première a été lue."
            ));
            break;
        }
        paint_row(line, indent, y, &mut canvas).map_err(|error| error.at(number))?;
    }
    Ok(Pattern::of(canvas.finish()))
}

fn paint_row(line: &str, indent: usize, y: i128, canvas: &mut Canvas) -> Result<(), Error> {
    // With --counts, those follow a bar.
    let (cells, _counts) = line.split_once('|').unwrap_or((line, ""));
    let cells = cells.trim_end_matches("^C").chars().skip(indent);
    for (column, cell) in (0..).zip(cells) {
        if cell == '*' && column % 2 == 0 {
            canvas.paint(column / 2, y, 1)?;
        } else if !cell.is_whitespace() {
            return Err(Error::unexpected(line, ROW));
        }
    }
    Ok(())
}
