//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    // step 1: the row
    let mut row: Vec<bool> = Vec::new();
    for _x in 0..width {
        let alive = rng.random_bool(0.5);
        row.push(alive);
    }

    // step 2: the grid
    let mut grid: Vec<Vec<bool>> = Vec::new();
    for _y in 0..height {
        grid.push(row.clone());
    }
    grid
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
