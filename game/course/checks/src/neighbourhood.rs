//! A cell and the eight around it, as nine bits in reading order from the lowest.

use text::Text;

use crate::picture::{Point, Size, size};

pub(crate) const ALL: u16 = 0b111_111_111;
pub(crate) const SIDES: u16 = 0b010_101_010;
pub(crate) const DIAGONALS: u16 = 0b101_000_101;
pub(crate) const ITSELF: u16 = 0b000_010_000;
/// The eight neighbours.
pub(crate) const RING: u16 = SIDES | DIAGONALS;

/// All that a rule of Life's family knows of a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Situation {
    pub is_alive: bool,
    pub neighbours: u32,
}

impl Situation {
    pub fn of(positions: u16) -> Self {
        Self {
            is_alive: positions & ITSELF != 0,
            neighbours: (positions & RING).count_ones(),
        }
    }
}

/// Every choice among these positions, the smallest first.
pub(crate) fn subsets(positions: u16) -> impl Iterator<Item = u16> {
    let mut subsets: Vec<u16> = (0..=ALL)
        .filter(|subset| subset & !positions == 0)
        .collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    subsets.into_iter()
}

/// Each of these positions alone.
pub(crate) fn singles(positions: u16) -> impl Iterator<Item = u16> {
    (0..9)
        .map(|bit| 1 << bit)
        .filter(move |single| positions & single != 0)
}

/// The bit of `cell` among the nine positions around `at`.
pub(crate) fn bit_of_cell(at: Point, cell: Point) -> Option<u16> {
    let (middle_x, middle_y) = at;
    let (x, y) = cell;
    let column = (x + 1).checked_sub(middle_x)?;
    let row = (y + 1).checked_sub(middle_y)?;
    if column < 3 && row < 3 {
        Some(1 << (3 * row + column))
    } else {
        None
    }
}

/// The cell at this single position, if a grid of `size` has it.
pub(crate) fn cell_of_bit((width, height): Size, at: Point, single: u16) -> Option<Point> {
    let bit = single.trailing_zeros() as usize;
    let (middle_x, middle_y) = at;
    let x = (middle_x + bit % 3).checked_sub(1)?;
    let y = (middle_y + bit / 3).checked_sub(1)?;
    if x < width && y < height {
        Some((x, y))
    } else {
        None
    }
}

/// The positions that a grid of `size` has around `at`.
pub(crate) fn available(size: Size, at: Point) -> u16 {
    singles(ALL)
        .filter(|&single| cell_of_bit(size, at, single).is_some())
        .sum()
}

/// The positions around `at` that are alive in this grid.
pub(crate) fn alive_around(grid: &[Vec<bool>], at: Point) -> u16 {
    singles(ALL)
        .filter(|&single| cell_of_bit(size(grid), at, single).is_some_and(|(x, y)| grid[y][x]))
        .sum()
}

pub(crate) fn name_positions(positions: u16) -> String {
    const NAMES: [Text; 9] = [
        Text("top left", "en haut à gauche"),
        Text("above", "au-dessus"),
        Text("top right", "en haut à droite"),
        Text("left", "à gauche"),
        Text("the cell itself", "la cellule elle-même"),
        Text("right", "à droite"),
        Text("bottom left", "en bas à gauche"),
        Text("below", "en dessous"),
        Text("bottom right", "en bas à droite"),
    ];
    let mut names = Vec::new();
    for (bit, name) in NAMES.iter().enumerate() {
        if positions & (1 << bit) != 0 {
            names.push(name.get());
        }
    }
    names.join(", ")
}
