//! The stored answers of `grow`.
//!
//! - `tiles.txt`: line n is the 3 x 3 tile whose bits are n, then the 5 x 5 cells around it one
//!   generation later, in open space.
//! - `films.txt`: a name, then the generations of a grid from left to right.

use std::sync::LazyLock;

use crate::Grid;
use crate::picture::grid;

/// The row and the column of the middle cell, in the 5 x 5 cells of a stored answer.
pub(super) const CENTRE: usize = 2;

static TILES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let afters = include_str!("tiles.txt")
        .lines()
        .filter_map(|line| line.split(' ').nth(1));
    afters
        .map(|after| grid(&after.split('/').collect::<Vec<_>>()))
        .collect()
});

pub(super) fn tile_after(tile: u16) -> &'static Grid {
    &TILES[usize::from(tile)]
}

/// The generations of every film that has this name.
pub(super) fn films(name: &str) -> Vec<Vec<Grid>> {
    let lines: Vec<&str> = include_str!("films.txt").lines().collect();
    let films: Vec<Vec<Grid>> = lines
        .split(|line| line.is_empty())
        .filter(|film| film.first() == Some(&name))
        .map(|film| generations(&film[1..]))
        .collect();
    assert!(!films.is_empty(), "films.txt has no film named {name}");
    films
}

/// The grids that these lines draw side by side.
fn generations(lines: &[&str]) -> Vec<Grid> {
    let parts: Vec<Vec<&str>> = lines
        .iter()
        .map(|line| line.split_whitespace().collect())
        .collect();
    let mut generations = Vec::new();
    for index in 0..parts[0].len() {
        let rows: Vec<&str> = parts.iter().map(|line| line[index]).collect();
        generations.push(grid(&rows));
    }
    generations
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_row_of_ten_first_repeats_generation_2_at_17() {
        let generations = &films("row-of-ten")[0];
        let first_seen = |index: usize| {
            generations
                .iter()
                .position(|earlier| *earlier == generations[index])
        };
        let repeat = (0..generations.len())
            .find(|&index| first_seen(index) != Some(index))
            .unwrap();
        assert_eq!((first_seen(repeat), repeat), (Some(2), 17));
    }
}
