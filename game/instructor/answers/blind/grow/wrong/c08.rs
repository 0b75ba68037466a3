//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    for a in 1..grid.len()-1 {
        for b in 1..grid[0].len()-1 {
            if get_number_of_neighbours_alive(grid, b, a) <= 1 {
                grid[a][b] = false
            }
            if get_number_of_neighbours_alive(grid, b, a) >= 4 {
                grid[a][b] = false
            }
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
