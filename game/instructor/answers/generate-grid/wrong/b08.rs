//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut board = Vec::new();
    let mut r = 0;
    let mut c = 0;
    while r < height {
        let mut cells = Vec::new();
        while c < width {
            cells.push(rng.random_bool(0.5));
            c += 1;
        }
        board.push(cells);
        r += 1;
    }
    board
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
