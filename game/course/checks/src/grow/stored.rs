//! The stored answers of `grow`.
//!
//! - `tiles.txt`: line n is the 3 x 3 tile whose bits are n, then the 5 x 5 cells around it one
//!   generation later, in open space.
//! - `films.txt`: a name, then the generations of a grid from left to right.

use std::sync::LazyLock;

use super::scene::Scene;
use crate::Grid;
use crate::picture::grid;

static TILES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let afters = include_str!("tiles.txt").lines().filter_map(|line| line.split(' ').nth(1));
    afters.map(|after| grid(&after.split('/').collect::<Vec<_>>())).collect()
});

pub(super) fn tile_after(tile: u16) -> &'static Grid {
    &TILES[usize::from(tile)]
}

/// Each step of every film that has this name.
pub(super) fn film(name: &str) -> Vec<Scene> {
    let lines: Vec<&str> = include_str!("films.txt").lines().collect();
    let mut scenes = Vec::new();
    for film in lines.split(|line| line.is_empty()).filter(|film| film.first() == Some(&name)) {
        let rows: Vec<Vec<&str>> = film[1..].iter().map(|line| line.split_whitespace().collect()).collect();
        let frame = |index: usize| grid(&rows.iter().map(|row| row[index]).collect::<Vec<_>>());
        scenes.extend((1..rows[0].len()).map(|index| Scene { before: frame(index - 1), after: frame(index) }));
    }
    assert!(!scenes.is_empty(), "films.txt has no film named {name}");
    scenes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_row_of_ten_first_repeats_generation_2_at_17() {
        let scenes = film("row-of-ten");
        let repeats = |(index, scene): (usize, &Scene)| {
            Some((scenes[..=index].iter().position(|earlier| earlier.before == scene.after)?, index + 1))
        };
        assert_eq!(scenes.iter().enumerate().find_map(repeats), Some((2, 17)));
    }
}
