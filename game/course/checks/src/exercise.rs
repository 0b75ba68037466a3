use std::fmt;

use text::Text;

use crate::case::Trial;
use crate::{Failure, draw_game, generate_grid, grow, neighbours};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Exercise {
    GenerateGrid,
    Neighbours,
    DrawGame,
    Grow,
}

impl Exercise {
    pub const ALL: [Self; 4] = [Self::GenerateGrid, Self::Neighbours, Self::DrawGame, Self::Grow];

    /// The name of its crate and of its folder.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GenerateGrid => "generate-grid",
            Self::Neighbours => "neighbours",
            Self::DrawGame => "draw-game",
            Self::Grow => "grow",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|exercise| exercise.name() == name)
    }

    /// The name of the function to write in this step.
    pub fn function(self, step: Step) -> &'static str {
        let (pseudocode, rust) = match self {
            Self::GenerateGrid => ("GenerateGrid", "generate_grid"),
            Self::Neighbours => ("GetNumberOfNeighboursAlive", "get_number_of_neighbours_alive"),
            Self::DrawGame => ("DrawGame", "draw_game"),
            Self::Grow => ("Grow", "grow"),
        };
        match step {
            Step::Pseudocode => pseudocode,
            Step::Rust => rust,
        }
    }

    /// The first line of its pseudocode.
    pub fn header(self) -> &'static str {
        match self {
            Self::GenerateGrid => "Fonction GenerateGrid(Entier largeur, Entier hauteur) : Booléen[,]",
            Self::Neighbours => "Fonction GetNumberOfNeighboursAlive(Booléen[,] grille, Entier x, Entier y) : Entier",
            Self::DrawGame => "Procédure DrawGame(Booléen[,] grille)",
            Self::Grow => "Procédure Grow(Booléen[,] grille)",
        }
    }

    /// Whether a step carries no marks, and so passes while it is untouched. A handout gets its own
    /// list, made from the instructor's weights.
    pub fn is_optional(self, step: Step) -> bool {
        include_str!("../optional-steps.txt").lines().any(|line| line == format!("{self} {step}"))
    }

    /// Where the answer to this step is, from the top of the workspace.
    pub fn file(self, step: Step) -> String {
        match step {
            Step::Pseudocode => format!("{self}/pseudocode.txt"),
            Step::Rust => format!("{self}/src/lib.rs"),
        }
    }

    /// The rubric, from the simplest check up.
    pub fn checks(self) -> &'static [Check] {
        match self {
            Self::GenerateGrid => generate_grid::CHECKS,
            Self::Neighbours => neighbours::CHECKS,
            Self::DrawGame => draw_game::CHECKS,
            Self::Grow => grow::CHECKS,
        }
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Each exercise is done twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Pseudocode,
    Rust,
}

impl Step {
    pub const ALL: [Self; 2] = [Self::Pseudocode, Self::Rust];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Pseudocode => "pseudocode",
            Self::Rust => "rust",
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The eight steps, in the order of the sheet.
pub fn steps() -> impl Iterator<Item = (Exercise, Step)> {
    Exercise::ALL.into_iter().flat_map(|exercise| Step::ALL.map(|step| (exercise, step)))
}

/// One line of the rubric. The checks of a step share its marks equally.
pub struct Check {
    pub title: Text,
    pub(crate) judge: fn(&Trial) -> Result<(), Box<Failure>>,
}

impl Check {
    /// The name of its test in `tests/checks.rs`. Numbers start at 1, and keep the tests in order.
    pub fn test_name(&self, step: Step, number: usize) -> String {
        let words = self.title.get().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        format!("{step}_{number:02}_{}", words.collect::<Vec<_>>().join("_").to_lowercase())
    }
}
