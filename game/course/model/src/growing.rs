//! A generation, as passes over a grid, in each of which some cells change together.

use crate::{Counting, Fates, Grid, Sides, size, turned};

/// When the cells take their new values.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Together,
    /// Each at once, or else each row or column once it is decided.
    InPlace {
        by_columns: bool,
        is_backwards: bool,
        line_by_line: bool,
    },
    /// The deaths in place, and then the births.
    DeathsFirst,
}

#[derive(Clone)]
pub struct Growing {
    pub fates: Fates,
    pub order: Order,
    /// The sides whose cells keep their value, and those whose cells die.
    pub frozen: Sides,
    pub killed: Sides,
    pub generations: usize,
    /// Whether the result has its rows for columns.
    pub is_turned: bool,
}

impl Order {
    pub const BY_ROWS: Self = Self::InPlace {
        by_columns: false,
        is_backwards: false,
        line_by_line: false,
    };

    /// The cells in the order of their turns, and how many change together.
    pub fn turns(self, (width, height): (usize, usize)) -> (Vec<(usize, usize)>, usize) {
        let mut cells =
            Vec::from_iter((0..width * height).map(|index| (index % width, index / width)));
        let Self::InPlace {
            by_columns,
            is_backwards,
            line_by_line,
        } = self
        else {
            return (cells, width * height);
        };
        if by_columns {
            cells.sort();
        }
        if is_backwards {
            cells.reverse();
        }
        let line = if by_columns { height } else { width };
        (cells, if line_by_line { line } else { 1 })
    }
}

impl Growing {
    pub fn new(fates: Fates) -> Self {
        Self {
            fates,
            order: Order::Together,
            frozen: Sides::NONE,
            killed: Sides::NONE,
            generations: 1,
            is_turned: false,
        }
    }

    /// `None` stands for a crash.
    pub fn grow(&self, counting: &Counting, grid: &[Vec<bool>]) -> Option<Grid> {
        let mut grid = grid.to_vec();
        for _ in 0..self.generations {
            if self.order == Order::DeathsFirst {
                let deaths = Fates {
                    births: 0,
                    ..self.fates
                };
                let births = Fates {
                    survivals: Fates::ALL,
                    ..self.fates
                };
                self.pass(Order::BY_ROWS, deaths, counting, &mut grid)?;
                self.pass(Order::BY_ROWS, births, counting, &mut grid)?;
            } else {
                self.pass(self.order, self.fates, counting, &mut grid)?;
            }
        }
        Some(if self.is_turned { turned(&grid) } else { grid })
    }

    fn pass(&self, order: Order, fates: Fates, counting: &Counting, grid: &mut Grid) -> Option<()> {
        let size = size(grid);
        let (cells, together) = order.turns(size);
        let mut decided = Vec::new();
        for batch in cells.chunks(together.max(1)) {
            for &(x, y) in batch {
                let sides = Sides::of(size, (x, y));
                decided.push(if sides.meets(self.killed) {
                    false
                } else if sides.meets(self.frozen) {
                    grid[y][x]
                } else {
                    fates.ends_alive(grid[y][x], counting.count(grid, x, y)?)
                });
            }
            for (&(x, y), is_alive) in batch.iter().zip(decided.drain(..)) {
                grid[y][x] = is_alive;
            }
        }
        Some(())
    }

    /// Notes which fates take `before` to `after` away from the edges, in this order. `seen` has a bit for
    /// each situation that has been met.
    pub fn read_fates(
        order: Order,
        before: &[Vec<bool>],
        after: &[Vec<bool>],
        seen: &mut Fates,
        fates: &mut Fates,
    ) {
        let size = size(before);
        let counting = Counting::new(false);
        let mut grid = before.to_vec();
        let (cells, together) = order.turns(size);
        for batch in cells.chunks(together.max(1)) {
            for &(x, y) in batch
                .iter()
                .filter(|&&cell| Sides::of(size, cell) == Sides::NONE)
            {
                let bit = 1 << counting.count(&grid, x, y).unwrap_or(0);
                let (seen, fates) = if before[y][x] {
                    (&mut seen.survivals, &mut fates.survivals)
                } else {
                    (&mut seen.births, &mut fates.births)
                };
                if *seen & bit == 0 {
                    *seen |= bit;
                    *fates = if after[y][x] {
                        *fates | bit
                    } else {
                        *fates & !bit
                    };
                }
            }
            for &(x, y) in batch {
                grid[y][x] = after[y][x];
            }
        }
    }
}
