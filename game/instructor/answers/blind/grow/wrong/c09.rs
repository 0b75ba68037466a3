//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut nouvelle = grid.clone();
    for y in 0..grid.len() {
        for x in 0..grid[0].len() {
            nouvelle[y][x] = destin(grid[y][x], get_number_of_neighbours_alive(grid, x, y));
        }
    }
    *grid = nouvelle;
}

fn destin(vivante: bool, voisines: usize) -> bool {
    if !vivante {
        return voisines == 3;
    }
    if voisines < 2 {
        return false;
    }
    if voisines > 4 {
        return false;
    }
    true
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
