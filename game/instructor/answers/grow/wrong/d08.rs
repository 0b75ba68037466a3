//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

fn destin(vivante: bool, voisins: usize) -> bool {
    if vivante {
        if voisins < 2 {
            return false; // solitude
        }
        if voisins > 4 {
            return false; // surpopulation
        }
        return true;
    }
    voisins == 3
}

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let copie = grid.clone();
    for y in 0..copie.len() {
        for x in 0..copie[0].len() {
            grid[y][x] = destin(copie[y][x], get_number_of_neighbours_alive(&copie, x, y));
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
