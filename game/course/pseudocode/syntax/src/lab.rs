//! What a file is read against: the functions that the lab asks for, and those that it lends.

use crate::error::{Problem, Span, problem};
use crate::names::letters;

/// The names of the lab sheet's global grid. The first is the sheet's own.
pub(crate) const GRID_NAMES: [&str; 2] = ["grid", "grille"];

/// The names of the numbers that the lab sheet gives.
pub(crate) const NUMBER_NAMES: [(&str, Given); 5] = [
    ("WIDTH", Given::Width),
    ("HEIGHT", Given::Height),
    ("LARGEUR", Given::Width),
    ("HAUTEUR", Given::Height),
    ("FRAMERATE", Given::Framerate),
];

/// A global of the lab sheet, which has a value before any line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    Grid,
    Width,
    Height,
    Framerate,
}

/// What one of the lab's functions does with the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It takes a width and a height, and makes the grid.
    MakesGrid,
    /// It takes the grid, and then so many numbers.
    TakesGrid(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Expected {
    folded: String,
    pub header: String,
    pub role: Role,
}

/// The one function of a library that may be called.
#[derive(Clone, Debug)]
pub(crate) struct Loan {
    pub name: String,
    pub library: usize,
    pub function: usize,
    /// Their names, with the grid first if the function takes one, even as a global.
    pub parameters: Vec<String>,
    pub role: Option<Role>,
}

/// The default is no lab at all: a file then stands alone.
#[derive(Clone, Debug, Default)]
pub struct Lab {
    expected: Vec<Expected>,
    pub(crate) loans: Vec<Loan>,
    pub(crate) has_the_model: bool,
}

impl Lab {
    /// Lets a file define this function under `header`, or as the lab sheet does, on a global grid.
    pub fn expecting(mut self, name: &str, header: &str, role: Role) -> Self {
        self.expected.push(Expected {
            folded: letters(name),
            header: header.to_owned(),
            role,
        });
        self
    }

    /// Lets the file call `ModelCount`. No answer is read so.
    pub fn with_the_model(self) -> Self {
        Self {
            has_the_model: true,
            ..self
        }
    }

    pub(crate) fn expects(&self, folded: &str) -> Option<&Expected> {
        let mut expected = self.expected.iter();
        expected.find(|expected| expected.folded == folded)
    }

    pub(crate) fn lends(&self, folded: &str) -> bool {
        self.loans.iter().any(|loan| letters(&loan.name) == folded)
    }

    /// Whether a file that is written the lab sheet's way has a global of this name.
    pub(crate) fn may_give(&self, name: &str) -> bool {
        let mut names = NUMBER_NAMES.iter().map(|(name, _)| name).chain(&GRID_NAMES);
        !self.expected.is_empty() && names.any(|given| given.eq_ignore_ascii_case(name))
    }
}

pub(crate) fn changed_header(span: Span, header: &str) -> Box<Problem> {
    problem!(
        Unreadable,
        span,
        "The header has changed. It must be:\n    {header}",
        "L'en-tête a changé. Il doit être :\n    {header}"
    )
}
