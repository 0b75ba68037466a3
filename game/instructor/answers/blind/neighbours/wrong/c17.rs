//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let largeur = grid[0].len();
    let hauteur = grid.len();
    let mut vivants = 0;
    if x >= 1 && grid[y][x - 1] {
        vivants += 1;
    } else if y >= 1 && grid[y - 1][x] {
        vivants += 1;
    } else if x < largeur && grid[y][x + 1] {
        vivants += 1;
    } else if y < hauteur && grid[y + 1][x] {
        vivants += 1;
    } else if x >= 1 && y >= 1 && grid[y - 1][x - 1] {
        vivants += 1;
    } else if x < largeur && y >= 1 && grid[y - 1][x + 1] {
        vivants += 1;
    } else if x >= 1 && y < hauteur && grid[y + 1][x - 1] {
        vivants += 1;
    } else if x < largeur && y < hauteur && grid[y + 1][x + 1] {
        vivants += 1;
    }
    vivants
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
