//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut monde = vec![vec![false; width]; height];
    for y in 0..height {
        for x in 0..width {
            let bord = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            if bord {
                monde[y][x] = false;
            } else {
                monde[y][x] = rng.random_bool(0.5);
            }
        }
    }
    monde
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
