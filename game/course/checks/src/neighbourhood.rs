//! A cell and the eight around it, as nine bits in reading order from the lowest.

use crate::Grid;
use crate::input::filled;
use crate::picture::{Point, Size, points};

pub(crate) const ALL: u16 = 0b111_111_111;
pub(crate) const SIDES: u16 = 0b010_101_010;
pub(crate) const DIAGONALS: u16 = 0b101_000_101;
pub(crate) const ITSELF: u16 = 0b000_010_000;

/// Every choice among these positions, the smallest first.
pub(crate) fn subsets(positions: u16) -> impl Iterator<Item = u16> {
    let mut subsets: Vec<u16> = (0..=ALL)
        .filter(|subset| subset & !positions == 0)
        .collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    subsets.into_iter()
}

/// Each of the nine positions alone.
pub(crate) fn singles() -> impl Iterator<Item = u16> {
    (0..9).map(|bit| 1 << bit)
}

/// The bit of `cell` among the nine positions around `at`.
pub(crate) fn bit_of((middle_x, middle_y): Point, (x, y): Point) -> Option<u16> {
    let column = (x + 1).checked_sub(middle_x)?;
    let row = (y + 1).checked_sub(middle_y)?;
    (column < 3 && row < 3).then(|| 1 << (3 * row + column))
}

/// Every way to fill the positions that a grid of this size has around `at`.
pub(crate) fn every_one(size: Size, at: Point) -> impl Iterator<Item = u16> {
    subsets(points(size).filter_map(|cell| bit_of(at, cell)).sum())
}

/// A grid with these positions alive around `at`. `far` fills the other cells.
pub(crate) fn around(size: Size, at: Point, alive: u16, mut far: impl FnMut() -> bool) -> Grid {
    filled(size, |cell| {
        bit_of(at, cell).map_or_else(&mut far, |bit| alive & bit != 0)
    })
}
