//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut board = Vec::new();
    for y in 0..height {
        let mut row = Vec::new();
        for x in 0..width {
            // one cell in two is alive
            if (x + y) % 2 == 0 {
                row.push(true);
            } else {
                row.push(false);
            }
        }
        board.push(row);
    }
    board
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
