//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let ancienne = grid.clone();
    let nb_lignes = ancienne.len();
    let nb_colonnes = ancienne[0].len();

    for i in 0..nb_lignes {
        for j in 0..nb_colonnes {
            let v = get_number_of_neighbours_alive(&ancienne, i, j);
            grid[i][j] = match (ancienne[i][j], v) {
                (true, 2) => true,
                (true, 3) => true,
                (false, 3) => true,
                _ => false,
            };
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
