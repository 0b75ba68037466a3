//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    // on cree la matrice
    let mut m: Vec<Vec<bool>> = Vec::new();
    // on la remplit
    for y in 0..=height-1 {
        for x in 0..=width-1 {
            m[y][x] = rng.random_bool(0.5);
        }
    }
    // on la renvoie
    m
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
