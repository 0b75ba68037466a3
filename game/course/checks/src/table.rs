//! The one table of exercises. `docs/instructor.md` says how to add one.

use crate::code::Code;
use crate::hints::Hints;
use crate::signature::{Gives, Signature, Takes};
use crate::{draw_game, generate_grid, grow, neighbours};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Exercise {
    GenerateGrid,
    Neighbours,
    DrawGame,
    Grow,
}

/// One row of the table.
pub(crate) struct Description {
    pub exercise: Exercise,
    /// The name of the exercise's crate and folder.
    pub name: &'static str,
    pub rust_function: &'static str,
    /// The first line of its pseudocode.
    pub header: &'static str,
    pub signature: Signature,
    /// The exercise whose function it may call.
    pub needs: Option<Exercise>,
    /// Whether the whole group writes it, so that it counts in each student's own mark.
    pub is_shared: bool,
    /// Its sweeps and mistakes. Without them it is judged on its drawn cases, and against its reference.
    pub code: Option<Code>,
    pub hints: Hints,
}

/// The exercises, in the order of the sheet. An exercise comes after the one that it needs.
pub(crate) const TABLE: &[Description] = &[
    Description {
        exercise: Exercise::GenerateGrid,
        name: "generate-grid",
        rust_function: "generate_grid",
        header: "Fonction GenerateGrid(Entier largeur, Entier hauteur) : Booléen[,]",
        signature: Signature {
            takes: Takes::Size,
            gives: Gives::Grid,
        },
        needs: None,
        is_shared: false,
        code: Some(generate_grid::CODE),
        hints: generate_grid::HINTS,
    },
    Description {
        exercise: Exercise::Neighbours,
        name: "neighbours",
        rust_function: "get_number_of_neighbours_alive",
        header: "Fonction GetNumberOfNeighboursAlive(Booléen[,] grille, Entier x, Entier y) : Entier",
        signature: Signature {
            takes: Takes::Cell,
            gives: Gives::Number,
        },
        needs: None,
        is_shared: false,
        code: Some(neighbours::CODE),
        hints: neighbours::HINTS,
    },
    Description {
        exercise: Exercise::DrawGame,
        name: "draw-game",
        rust_function: "draw_game",
        header: "Procédure DrawGame(Booléen[,] grille)",
        signature: Signature {
            takes: Takes::Grid,
            gives: Gives::Text,
        },
        needs: None,
        is_shared: false,
        code: Some(draw_game::CODE),
        hints: draw_game::HINTS,
    },
    Description {
        exercise: Exercise::Grow,
        name: "grow",
        rust_function: "grow",
        header: "Procédure Grow(Booléen[,] grille)",
        signature: Signature {
            takes: Takes::GridToChange,
            gives: Gives::Grid,
        },
        needs: Some(Exercise::Neighbours),
        is_shared: true,
        code: Some(grow::CODE),
        hints: grow::HINTS,
    },
];
