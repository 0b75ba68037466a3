//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    // grille plus grande avec des 0 tout autour
    let mut grande = vec![vec![0usize; grid[0].len() + 2]; grid.len() + 2];
    for i in 0..grid.len() {
        for j in 0..grid[0].len() {
            if grid[i][j] == true {
                grande[i + 1][j + 1] = 1;
            }
        }
    }
    let mut s = 0;
    for i in y..y + 3 {
        s = s + grande[i][x] + grande[i][x + 1] + grande[i][x + 2];
    }
    return s - grande[y + 1][x + 1];
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
