//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let h = grid.len();
    let l = grid[0].len();
    let mut nb = 0;
    for j in y - 1..=y + 1 {
        for i in x - 1..=x + 1 {
            if i >= 0 && j >= 0 && i < l && j < h {
                if !(i == x && j == y) && grid[j][i] {
                    nb += 1;
                }
            }
        }
    }
    nb
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
