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

mod drawn;
mod expected;
mod film;
mod paragraph;
mod parse_error;
mod read;
mod read_film;
mod start;
mod words;
mod write;

use text::Text;

pub(crate) use self::drawn::Drawn;
pub(crate) use self::expected::Expected;
use self::film::Film;
use crate::trial::{Judgement, Trial};
use crate::{Call, Step};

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

/// What an exercise brings in code, besides its file.
pub(crate) struct Code {
    /// Judges drawn cases, in a way that can shrink a failure and name its cause.
    pub judge_drawn: fn(&Trial, &[Drawn]) -> Judgement,
    pub sweeps: &'static [Sweep],
}

/// Cases that are too many or too large to draw. The file names it, and says in words what it tries.
pub(crate) struct Sweep {
    pub name: Text,
    pub judge: fn(&Trial) -> Judgement,
}

/// One line of the rubric. The checks of a step share its marks equally.
pub struct Check {
    pub title: Text,
    code: Option<&'static Code>,
    drawn: Vec<Drawn>,
    sweeps: Vec<&'static Sweep>,
}

impl Check {
    /// The name of the check's test under `cargo test`. Numbers start at 1.
    pub fn test_name(&self, step: Step, number: usize) -> String {
        let words: Vec<&str> = self
            .title
            .get()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let title = words.join("_").to_lowercase();
        format!("{step}_{number:02}_{title}")
    }

    pub(crate) fn judge(&self, trial: &Trial) -> Judgement {
        match self.code {
            Some(code) => (code.judge_drawn)(trial, &self.drawn)?,
            None => trial.judge(self.drawn.iter().cloned())?,
        }
        for sweep in &self.sweeps {
            (sweep.judge)(trial)?;
        }
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.drawn.is_empty() && self.sweeps.is_empty()
    }

    pub(crate) fn drawn_calls(&self) -> Vec<Call> {
        self.drawn.iter().map(|drawn| drawn.call.clone()).collect()
    }
}

#[cfg(test)]
mod tests;
