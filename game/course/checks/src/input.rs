//! What a call gives a function, whatever the exercise.

use model::Sides;
use rand::RngExt;

use crate::picture::{Point, Size, live_cells, size};
use crate::{Call, Grid};

/// The width or height from which a grid may outgrow a fixed array or a small number type.
const LARGE_SIDE: usize = 16;
pub(crate) const GAME_SIZE: Size = (20, 20);

pub(crate) trait Input {
    /// It has no rows if the function makes its own.
    fn grid(&self) -> &[Vec<bool>];
    fn size(&self) -> Size;
    /// The cell that is asked about, if one is.
    fn cell(&self) -> Option<Point>;
    /// The same kind of call, on another grid and about another cell.
    fn with(&self, grid: Grid, cell: Point) -> Self;

    fn is_oblong(&self) -> bool {
        let (width, height) = self.size();
        width != height
    }

    fn is_large(&self) -> bool {
        let (width, height) = self.size();
        width.max(height) >= LARGE_SIDE
    }

    fn narrowest_side(&self) -> usize {
        let (width, height) = self.size();
        width.min(height)
    }

    /// The sides that the cell is on.
    fn sides(&self) -> Sides {
        self.cell()
            .map_or(Sides::NONE, |cell| Sides::of(self.size(), cell))
    }

    fn live_cells(&self) -> Vec<Point> {
        live_cells(self.grid())
    }
}

impl Input for Call {
    fn grid(&self) -> &[Vec<bool>] {
        match self {
            Self::GenerateGrid { .. } => &[],
            Self::Neighbours { grid, .. }
            | Self::EachCell { grid, .. }
            | Self::DrawGame(grid)
            | Self::Grow(grid) => grid,
        }
    }

    fn size(&self) -> Size {
        match self {
            &Self::GenerateGrid { width, height, .. } => (width, height),
            _ => size(self.grid()),
        }
    }

    fn cell(&self) -> Option<Point> {
        match self {
            &Self::Neighbours { x, y, .. } => Some((x, y)),
            _ => None,
        }
    }

    fn with(&self, grid: Grid, (x, y): Point) -> Self {
        match self {
            Self::Neighbours { .. } => Self::Neighbours { grid, x, y },
            Self::Grow(_) => Self::Grow(grid),
            Self::DrawGame(_) => Self::DrawGame(grid),
            Self::GenerateGrid { .. } | Self::EachCell { .. } => self.clone(),
        }
    }
}

pub(crate) fn filled((width, height): Size, mut is_alive: impl FnMut(Point) -> bool) -> Grid {
    let mut row = |y| (0..width).map(|x| is_alive((x, y))).collect();
    (0..height).map(&mut row).collect()
}

/// Calls of the same kind as `example`, which nobody has seen. They come in pairs that differ only by their
/// cells, or by their seed.
pub(crate) fn fresh(example: &Call, least_side: usize, seed: u64) -> Vec<Call> {
    const PAIRS: usize = 20;
    const MOST_SIDE: usize = 12;
    let mut rng = crate::generator(seed);
    let mut calls = Vec::new();
    for pair in 1..=PAIRS {
        let mut side = || rng.random_range(least_side..=MOST_SIDE);
        let (width, height) = if pair == PAIRS {
            GAME_SIZE
        } else {
            (side(), side())
        };
        let cell = (rng.random_range(0..width), rng.random_range(0..height));
        for odds in [0.55, 0.2] {
            calls.push(match example {
                Call::GenerateGrid { .. } => Call::GenerateGrid {
                    width,
                    height,
                    seed: rng.random(),
                },
                _ => example.with(filled((width, height), |_| rng.random_bool(odds)), cell),
            });
        }
    }
    calls
}
