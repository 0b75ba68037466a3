//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut vivants = 0;
    let y_min = if y == 0 { 0 } else { y - 1 };
    let x_min = if x == 0 { 0 } else { x - 1 }
    for a in y_min..y + 2 {
        for b in x_min..x + 2 {
            if a < grid.len() && b < grid[0].len() && (a != y || b != x) && grid[a][b] {
                vivants++;
            }
        }
    }
    vivants
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
