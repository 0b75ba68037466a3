//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let rows = grid.len();
    let cols = grid[0].len();
    let up = (y + rows - 1) % rows;
    let down = (y + 1) % rows;
    let left = (x + cols - 1) % cols;
    let right = (x + 1) % cols;

    let around = [
        grid[up][left], grid[up][x], grid[up][right],
        grid[y][left], grid[y][right],
        grid[down][left], grid[down][x], grid[down][right],
    ];
    let mut alive = 0;
    for cell in around {
        if cell {
            alive += 1;
        }
    }
    alive
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
