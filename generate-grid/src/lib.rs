//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with <!-- if even-odds -->one chance in two<!-- else a chance of {percentage}% -->, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    // BEGIN SOLUTION
    let mut grid = vec![vec![false; width]; height];
    for y in 0..height {
        for x in 0..width {
            grid[y][x] = rng.random_bool(0.5);
        }
    }
    grid
    // END SOLUTION
}
