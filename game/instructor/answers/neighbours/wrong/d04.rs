//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let h = grid.len();
    let w = grid[0].len();
    let mut n = 0;
    // en haut
    if y > 0 && x > 0 && grid[y-1][x-1] { n += 1; }
    if y > 0 && grid[y-1][x] { n += 1; }
    if y > 0 && x+1 < w && grid[y-1][x+1] { n += 1; }
    // cotés
    if x > 0 && grid[y][x-1] { n += 1; }
    if x+1 < w && grid[y][x+1] { n += 1; }
    // en bas
    if y+1 < h && x > 0 && grid[y+1][x+1] { n += 1; }
    if y+1 < h && grid[y+1][x] { n += 1; }
    if y+1 < h && x+1 < w && grid[y+1][x+1] { n += 1; }
    n
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
