//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let before = grid.to_vec();
    for row in 0..before.len() {
        for col in 0..before[row].len() {
            let around = get_number_of_neighbours_alive(&before, col, row);
            let is_alive = before[row][col];

            if is_alive && around <= 1 {
                grid[row][col] = false; // loneliness
            } else if is_alive && around > 4 {
                grid[row][col] = false; // overcrowding
            } else if !is_alive && around == 3 {
                grid[row][col] = true; // birth
            }
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
