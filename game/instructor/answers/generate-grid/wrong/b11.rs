//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>>
{
    let mut matrice = vec![vec![false; width]; height];
    for l in 0..=height-1
    {
        for c in 0..=width-1
        {
            matrice[l][c] = rng.random_bool(1 / 2); // une chance sur deux
        }
    }
    return matrice;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
