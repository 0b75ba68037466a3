//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let old = grid.clone();
    let rows = old.len();
    let cols = old[0].len();
    for r in 0..rows {
        for c in 0..cols {
            let count = get_number_of_neighbors_alive(old, c, r);
            grid[r][c] = match (old[r][c], count) {
                (true, 2) => true,
                (_, 3) => true,
                _ => false,
            };
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
