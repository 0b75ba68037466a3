//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut res = 0;
    for i in 0..3 {
        for j in 0..3 {
            let ligne = y + i - 1;
            let col = x + j - 1;
            if ligne >= 0 && col >= 0 && ligne < grid.len() && col < grid[0].len() {
                if !(i == 1 && j == 1) && grid[ligne][col] {
                    res += 1;
                }
            }
        }
    }
    res
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
