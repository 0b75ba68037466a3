//! What typed pictures and spreadsheets share: their symbols, and which of their lines are rows.

use text::tr;

use super::lines::{self, Line};
use crate::error::{Cause, Error};

pub(super) const ALIVE: &str = "O*#xXo1█■●";
pub(super) const DEAD: &str = ".-0_ \u{a0}·□";
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The lines that are not comments, with their indents.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines::numbered(text).filter(|(_, line)| !is_comment(line))
}

/// Refuses a file of comments alone, and warns of a comment that may be meant as a row.
pub(super) fn check_comments(text: &str, warnings: &mut Vec<String>) -> Result<(), Error> {
    let is_cells_file = text.trim_start().starts_with('!');
    if !is_cells_file && rows(text).all(|(_, line)| line.trim().is_empty()) {
        return Err(Cause::OnlyComments.into());
    }
    let is_hash_comment = |line: &str| line.trim_start().starts_with('#') && is_comment(line);
    if let Some((number, _)) = lines::numbered(text).find(|(_, line)| is_hash_comment(line))
        && rows(text).any(|(_, line)| line.contains('#'))
    {
        warnings.push(tr!(
            "Line {number} was read as a comment, though # is also a live cell here. Start \
             comments with `!`.",
            "La ligne {number} a été lue comme un commentaire, alors que # est aussi une cellule \
             vivante ici. Commencez les commentaires par `!`."
        ));
    }
    Ok(())
}

fn is_comment(line: &str) -> bool {
    let line = line.trim();
    if line.starts_with('#') {
        return !looks_like_a_row(line);
    }
    line.starts_with('!') || line.starts_with("sep=")
}

/// `#` is also a live cell, and starts a spreadsheet's errors. A row with a slip in it must be
/// refused, not skipped.
pub(super) fn looks_like_a_row(line: &str) -> bool {
    let is_cell = |c: char| ALIVE.contains(c) || DEAD.contains(c) || DELIMITERS.contains(&c);
    line.chars().all(is_cell)
        || line.trim_start_matches('#').starts_with(['.', ',', ';'])
        || starts_with_a_sheet_error(line)
}

/// Such as `#DIV/0!`.
fn starts_with_a_sheet_error(line: &str) -> bool {
    let Some((field, _)) = line.split_once(DELIMITERS) else {
        return false;
    };
    !field.contains(' ') && (field.ends_with(['!', '?']) || field == "#N/A")
}
