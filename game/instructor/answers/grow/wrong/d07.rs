//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let h = grid.len();
    let w = grid[0].len();
    for y in 1..h - 1 {
        for x in 1..w - 1 {
            let n = get_number_of_neighbours_alive(grid, x, y);
            if n < 2 {
                grid[y][x] = false;
            }
            if n == 3 {
                grid[y][x] = true;
            }
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
