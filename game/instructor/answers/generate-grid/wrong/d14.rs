//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

fn ligne_aleatoire(n: usize, rng: &mut impl rand::Rng) -> Vec<bool> {
    let mut l = Vec::new();
    for _ in 0..n {
        l.push(rng.random_bool(0.5));
    }
    l
}

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    vec![ligne_aleatoire(width, rng); height]
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
