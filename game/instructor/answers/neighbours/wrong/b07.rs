//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let up = y >= 1;
    let down = y + 1 < grid.len();
    let left = x >= 1;
    let right = x + 1 < grid[0].len();
    let mut n = 0;

    if up && left && grid[y - 1][x - 1] { n += 1; }
    if up && grid[y - 1][x] { n += 1; }
    if up && right && grid[y - 1][x + 1] { n += 1; }
    if left && grid[y][x - 1] { n += 1; }
    if right && grid[y][x + 1] { n += 1; }
    if down && left && grid[y + 1][x + 1] { n += 1; }
    if down && grid[y + 1][x] { n += 1; }
    if down && right && grid[y + 1][x + 1] { n += 1; }

    n
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
