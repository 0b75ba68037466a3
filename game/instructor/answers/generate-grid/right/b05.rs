//! Exercise 1: make a random grid. The sheet is README.md.

use rand::RngExt;

/// Returns `height` rows of `width` cells. Each cell is alive (`true`)
/// with one chance in two, drawn from `rng`.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut res: Vec<Vec<bool>> = Vec::new();
    let mut en_cours: Vec<bool> = Vec::new();
    let mut reste = width * height;
    while reste > 0 {
        let morte = rng.random_bool(0.5);
        en_cours.push(!morte);
        if en_cours.len() == width {
            res.push(en_cours.clone());
            en_cours.clear();
        }
        reste = reste - 1;
    }
    return res;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
