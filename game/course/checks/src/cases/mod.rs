//! An exercise's `tests/cases.txt`, on which every answer is judged.
//!
//! ```text
//! A cell is not its own neighbour               a title at the margin starts a check
//! fr: Une cellule n'est pas sa propre voisine   the French of the line above
//!     . . .
//!     .[*].   gives 0                           a picture and its result
//!     . . .
//!
//!     sweep middle: all 512 ways to…            cases that are made in code
//! ```

mod check;
mod film;
mod paragraph;
mod parse_error;
mod read;
mod read_film;
mod start;
mod write;

use text::Text;

pub use self::check::Check;
use self::film::Film;
use crate::code::Sweep;

/// A file of cases. It displays as that file, in the current language alone.
pub struct Cases {
    items: Vec<Item>,
    checks: Vec<Check>,
}

/// What the file holds, in its order. A text with no French has its English twice.
enum Item {
    Comment(Text),
    Title(Text),
    Film(Film),
    Sweep { sweep: &'static Sweep, words: Text },
}

impl Cases {
    pub(crate) fn checks(&self) -> &[Check] {
        &self.checks
    }

    /// The comments, titles and sweeps that have no French.
    pub fn untranslated(&self) -> Vec<&str> {
        let mut untranslated = Vec::new();
        for item in &self.items {
            let Text(english, french) = match item {
                Item::Comment(text) | Item::Title(text) | Item::Sweep { words: text, .. } => *text,
                Item::Film(_) => continue,
            };
            if english == french {
                untranslated.push(english);
            }
        }
        untranslated
    }
}

#[cfg(test)]
mod tests;
