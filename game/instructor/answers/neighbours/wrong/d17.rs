//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut nombre = 0;
    for i in 0..grid.len() {
        for j in 0..grid[0].len() {
            if i == y && j == x {
                // c'est nous
            } else if grid[i][j] {
                nombre += 1;
            }
        }
    }
    nombre
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
