//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut k = 0;
    if x == 0 || y == 0 || x == grid[0].len() - 1 || y == grid.len() - 1 {
        return 0;
    }
    if grid[y - 1][x - 1] {
        k += 1;
    } else if grid[y - 1][x] {
        k += 1;
    } else if grid[y - 1][x + 1] {
        k += 1;
    } else if grid[y][x - 1] {
        k += 1;
    } else if grid[y][x + 1] {
        k += 1;
    } else if grid[y + 1][x - 1] {
        k += 1;
    } else if grid[y + 1][x] {
        k += 1;
    } else if grid[y + 1][x + 1] {
        k += 1;
    }
    k
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
