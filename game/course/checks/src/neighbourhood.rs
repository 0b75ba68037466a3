//! A cell and the eight around it, as nine bits in reading order from the lowest.

use crate::picture::Point;

pub(crate) const ALL: u16 = 0b111_111_111;
pub(crate) const SIDES: u16 = 0b010_101_010;
pub(crate) const DIAGONALS: u16 = 0b101_000_101;
pub(crate) const ITSELF: u16 = 0b000_010_000;

/// Every choice among these positions, the smallest first.
pub(crate) fn subsets(positions: u16) -> impl Iterator<Item = u16> {
    let mut subsets: Vec<u16> = (0..=ALL).filter(|subset| subset & !positions == 0).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    subsets.into_iter()
}

/// Each of these positions alone.
pub(crate) fn singles(positions: u16) -> impl Iterator<Item = u16> {
    (0..9).map(|bit| 1 << bit).filter(move |single| positions & single != 0)
}

/// The bit of `cell` among the nine positions around `at`.
pub(crate) fn position(at: Point, cell: Point) -> Option<u16> {
    let (column, row) = ((cell.0 + 1).wrapping_sub(at.0), (cell.1 + 1).wrapping_sub(at.1));
    (column < 3 && row < 3).then(|| 1 << (3 * row + column))
}

/// The cell at this single position, if a grid of `size` has it.
pub(crate) fn cell(size: Point, at: Point, single: u16) -> Option<Point> {
    let bit = single.trailing_zeros() as usize;
    let (x, y) = ((at.0 + bit % 3).wrapping_sub(1), (at.1 + bit / 3).wrapping_sub(1));
    (x < size.0 && y < size.1).then_some((x, y))
}

/// The positions that a grid of `size` has around `at`.
pub(crate) fn available(size: Point, at: Point) -> u16 {
    singles(ALL).filter(|&single| cell(size, at, single).is_some()).sum()
}
