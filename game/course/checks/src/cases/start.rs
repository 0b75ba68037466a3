//! What a drawn case gives the function: the part of a picture before `gives`.

use crate::case::PUBLIC_SEED;
use crate::input::Input;
use crate::picture::{Point, Size, marked_rows};
use crate::signature::Takes;
use crate::words::{HEIGHT, WIDTH};
use crate::{Call, Grid};

pub(super) enum Start {
    Size(Size),
    Cell { grid: Grid, at: Point },
    Grid(Grid),
}

impl Start {
    pub fn call(&self, takes: Takes) -> Call {
        match self {
            &Self::Size((width, height)) => Call::GenerateGrid {
                width,
                height,
                seed: PUBLIC_SEED,
            },
            Self::Cell { grid, at: (x, y) } => Call::Neighbours {
                grid: grid.clone(),
                x: *x,
                y: *y,
            },
            Self::Grid(grid) if takes == Takes::GridToChange => Call::Grow(grid.clone()),
            Self::Grid(grid) => Call::DrawGame(grid.clone()),
        }
    }

    pub fn narrowest_side(&self) -> usize {
        self.call(Takes::Grid).narrowest_side()
    }

    /// The lines of what is given, as the file draws them.
    pub fn panel(&self) -> Vec<String> {
        match self {
            Self::Size((width, height)) => vec![format!(" {WIDTH} {width}, {HEIGHT} {height}")],
            Self::Cell { grid, at } => marked_rows(grid, Some(*at)),
            Self::Grid(grid) => marked_rows(grid, None),
        }
    }

    /// The line of its panel that `gives` is written beside.
    pub fn gives_row(&self) -> usize {
        match self {
            Self::Size(_) => 0,
            Self::Cell { at: (_, y), .. } => *y,
            Self::Grid(grid) => (grid.len() - 1) / 2,
        }
    }
}
