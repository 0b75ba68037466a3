//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

fn destin(vivante: bool, n: usize) -> bool {
    if vivante {
        return n == 2 || 3;
    }
    n == 3
}

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut nouvelle = Vec::new();
    for y in 0..grid.len() {
        let mut ligne = Vec::new();
        for x in 0..grid[y].len() {
            ligne.push(destin(grid[y][x], get_number_of_neighbours_alive(grid, x, y)));
        }
        nouvelle.push(ligne);
    }
    *grid = nouvelle;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
