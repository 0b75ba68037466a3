//! What an exercise's function takes and gives.

use crate::Call;
use crate::case::PUBLIC_SEED;
use crate::picture::grid;
use crate::rules::rules;

#[derive(Clone, Copy)]
pub(crate) struct Signature {
    pub takes: Takes,
    pub gives: Gives,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Takes {
    /// A width, a height and a random generator.
    Size,
    /// A grid, a column and a row.
    Cell,
    Grid,
    /// A grid that the function changes. Its result is that same grid, after the call.
    GridToChange,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gives {
    Number,
    /// A text, which pseudocode displays and Rust returns.
    Text,
    Grid,
}

impl Signature {
    /// The start of a Rust function of this signature, up to its body.
    pub fn rust_header(self, name: &str) -> String {
        let parameters = match self.takes {
            Takes::Size => "width: usize, height: usize, rng: &mut impl rand::Rng",
            Takes::Cell => "grid: &[Vec<bool>], x: usize, y: usize",
            Takes::Grid => "grid: &[Vec<bool>]",
            Takes::GridToChange => return format!("pub fn {name}(grid: &mut Vec<Vec<bool>>)"),
        };
        format!("pub fn {name}({parameters}) -> {}", self.gives.rust_type())
    }

    /// The constructor of `harness::Linked` that takes a function of exactly this signature.
    pub fn linker(self) -> String {
        let result = self.gives.rust_type();
        match self.takes {
            Takes::Size => format!("of_size::<{result}>"),
            Takes::Cell => format!("of_cell::<{result}>"),
            Takes::Grid => format!("of_grid::<{result}>"),
            Takes::GridToChange => "changing_grid".to_owned(),
        }
    }

    /// A call that is small enough to follow by hand.
    pub fn example(self) -> Call {
        let height = rules().least_side().max(2);
        let grid = grid(&["**.", ".*.", "..."][..height]);
        match self.takes {
            Takes::Size => Call::GenerateGrid {
                width: 3,
                height,
                seed: PUBLIC_SEED,
            },
            Takes::Cell => Call::Neighbours { grid, x: 0, y: 1 },
            Takes::Grid => Call::DrawGame(grid),
            Takes::GridToChange => Call::Grow(grid),
        }
    }
}

impl Gives {
    fn rust_type(self) -> &'static str {
        match self {
            Self::Number => "usize",
            Self::Text => "String",
            Self::Grid => "Vec<Vec<bool>>",
        }
    }
}
