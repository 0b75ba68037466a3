//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let ancienne = grid.clone();
    for i in 0..ancienne.len() {
        for j in 0..ancienne[i].len() {
            let nb = get_number_of_neighbours_alive(&ancienne, i, j);
            if ancienne[i][j] == true {
                grid[i][j] = nb == 2 || nb == 3;
            } else {
                grid[i][j] = nb == 3;
            }
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
