//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Calcule la génération suivante.
pub fn grow(grid: &mut Vec<Vec<bool>>) -> Vec<Vec<bool>> {
    let mut generation = vec![];
    for (y, ligne) in grid.iter().enumerate() {
        let mut l = vec![];
        for (x, &vivant) in ligne.iter().enumerate() {
            let k = get_number_of_neighbours_alive(grid, x, y);
            l.push(k == 3 || (vivant && k == 2));
        }
        generation.push(l);
    }
    return generation;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
