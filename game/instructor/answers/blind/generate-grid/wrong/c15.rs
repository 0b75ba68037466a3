//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut rangee = Vec::new();
    for _ in 0..width {
        rangee.push(rng.random_bool(0.5));
    }

    let mut resultat = Vec::new();
    for _ in 0..height {
        resultat.push(rangee.clone());
    }
    resultat
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
