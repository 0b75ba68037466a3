//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let top = y.saturating_sub(1);
    let bottom = (y + 1).min(grid.len() - 1);
    let left = x.saturating_sub(1);
    let right = (x + 1).min(grid[0].len() - 1);

    let mut sum = 0;
    for row in top..=bottom {
        for col in left..=right {
            sum += grid[row][col] as usize;
        }
    }
    // a cell is not its own neighbour
    sum - 1
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
