//! A count, as a weighted sum over a window.

use crate::{Sides, size};

/// How far the window goes from its middle.
pub const REACH: usize = 2;
const SPAN: usize = 2 * REACH + 1;
/// The window's eight positions that are neighbours.
const RING: u32 = 0b00000_01110_01010_01110_00000;

/// What becomes of a position past one side.
#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    Dead,
    Alive,
    Wraps,
    /// It is brought back to the side.
    Clamps,
    /// It goes on in the next row, or in the one before.
    Spills,
    Crashes,
}

#[derive(Clone)]
pub struct Counting {
    /// How often each position of the window counts, in reading order.
    pub weights: [i8; SPAN * SPAN],
    pub start: i64,
    /// What a dead cell and a live one are worth.
    pub worths: [i64; 2],
    /// A count is held between these. One that is still negative crashes.
    pub floor: i64,
    pub cap: i64,
    /// In the order of [`Sides::EACH`].
    pub beyond: [Beyond; 4],
    /// Whether a position that is brought onto the middle is skipped.
    pub skips_the_middle: bool,
    /// The sides whose cells nobody counts.
    pub ignored: Sides,
    /// The sides whose cells get 0.
    pub given_zero: Sides,
    pub swaps_axes: bool,
    /// Whether the cells outside the window count too.
    pub covers_the_grid: bool,
}

/// Where a position leads.
enum Landing {
    At(i64),
    Outside(Beyond),
}

impl Counting {
    /// The index of the cell itself among the weights.
    pub const MIDDLE: usize = SPAN * SPAN / 2;

    pub fn new(wraps: bool) -> Self {
        Self {
            weights: std::array::from_fn(|position| (RING >> position & 1) as i8),
            start: 0,
            worths: [0, 1],
            floor: i64::MIN,
            cap: i64::MAX,
            beyond: [if wraps { Beyond::Wraps } else { Beyond::Dead }; 4],
            skips_the_middle: false,
            ignored: Sides::NONE,
            given_zero: Sides::NONE,
            swaps_axes: false,
            covers_the_grid: false,
        }
    }

    pub fn set_beyond(&mut self, sides: Sides, beyond: Beyond) {
        for (side, own) in Sides::EACH.into_iter().zip(&mut self.beyond) {
            if sides.meets(side) {
                *own = beyond;
            }
        }
    }

    /// `None` stands for a crash.
    pub fn count(&self, grid: &[Vec<bool>], x: usize, y: usize) -> Option<i64> {
        let is_alive = |x: usize, y: usize| grid[y].get(x) == Some(&true);
        self.count_among(size(grid), &is_alive, (x as i64, y as i64))
    }

    /// The same, for cells that are kept in any way.
    pub fn count_among(
        &self,
        size: (usize, usize),
        is_alive: &dyn Fn(usize, usize) -> bool,
        (x, y): (i64, i64),
    ) -> Option<i64> {
        let (x, y) = if self.swaps_axes { (y, x) } else { (x, y) };
        let (width, height) = (size.0 as i64, size.1 as i64);
        let is_on = |sides: Sides, x: i64, y: i64| {
            sides != Sides::NONE
                && x >= 0
                && y >= 0
                && sides.meets(Sides::of(size, (x as usize, y as usize)))
        };
        if width * height == 0 || is_on(self.given_zero, x, y) {
            return Some(0);
        }
        let worth = |x: i64, y: i64| {
            let is_ignored = is_on(self.ignored, x, y);
            self.worths[usize::from(!is_ignored && is_alive(x as usize, y as usize))]
        };
        let mut sum = self.start;
        for (position, &weight) in self
            .weights
            .iter()
            .enumerate()
            .filter(|(_, weight)| **weight != 0)
        {
            let offset = |index: usize| index as i64 - REACH as i64;
            let mut column = x.saturating_add(offset(position % SPAN));
            let mut row = y.saturating_add(offset(position / SPAN));
            if self.beyond[0] == Beyond::Spills {
                row += column.div_euclid(width);
                column = column.rem_euclid(width);
            }
            let landings = (
                land(column, width, &self.beyond[..2]),
                land(row, height, &self.beyond[2..]),
            );
            let found = match landings {
                (Landing::Outside(Beyond::Crashes), _) | (_, Landing::Outside(Beyond::Crashes)) => {
                    return None;
                }
                (Landing::Outside(Beyond::Alive), _) | (_, Landing::Outside(Beyond::Alive)) => 1,
                (Landing::At(column), Landing::At(row))
                    if !(self.skips_the_middle && (column, row) == (x, y)) =>
                {
                    worth(column, row)
                }
                _ => 0,
            };
            sum += i64::from(weight) * found;
        }
        if self.covers_the_grid {
            let cells = (0..width * height).map(|index| (index % width, index / width));
            let far = cells.filter(|(column, row)| column.abs_diff(x).max(row.abs_diff(y)) > 1);
            sum += far.map(|(column, row)| worth(column, row)).sum::<i64>();
        }
        Some(sum.clamp(self.floor, self.cap)).filter(|count| *count >= 0)
    }
}

/// `ends` says what lies before the first index, and after the last.
fn land(index: i64, length: i64, ends: &[Beyond]) -> Landing {
    if (0..length).contains(&index) {
        return Landing::At(index);
    }
    match ends[usize::from(index > 0)] {
        Beyond::Wraps => Landing::At(index.rem_euclid(length)),
        Beyond::Clamps => Landing::At(index.clamp(0, length - 1)),
        beyond => Landing::Outside(beyond),
    }
}
