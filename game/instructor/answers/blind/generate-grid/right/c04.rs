//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut sac: Vec<bool> = Vec::new();
    while sac.len() < width * height {
        let morte = rng.random_bool(0.5);
        sac.push(morte == false);
    }
    let mut res = Vec::new();
    let mut courante = Vec::new();
    for c in sac {
        courante.push(c);
        if courante.len() == width {
            res.push(courante.clone());
            courante.clear();
        }
    }
    res
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
