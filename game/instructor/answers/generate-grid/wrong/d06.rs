//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    let mut current: Vec<bool> = Vec::new();

    for _ in 0..height {
        for _ in 0..width {
            let alive = rng.random_bool(0.5);
            current.push(alive);
        }
        rows.push(current.clone());
    }

    rows
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
