//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut futur = grid.clone();
    let mut y = 0;
    while y < grid.len() {
        let mut x = 0;
        while x < grid[0].len() {
            let autour = get_number_of_neighbours_alive(grid, x, y);
            if grid[y][x] {
                futur[y][x] = autour >= 2 && autour <= 3;
            } else {
                futur[y][x] = autour == 3;
            }
            x += 1;
        }
        *grid = futur.clone();
        y += 1;
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
