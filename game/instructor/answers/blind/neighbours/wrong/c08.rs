//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let x = x as i32;
    let y = y as i32;
    valeur(grid, x - 1, y - 1) + valeur(grid, x, y - 1) + valeur(grid, x + 1, y - 1)
        + valeur(grid, x - 1, y) + valeur(grid, x + 1, y)
        + valeur(grid, x - 1, y + 1) + valeur(grid, x, y + 1) + valeur(grid, x + 1, y + 1)
}

// 1 si vivante, 0 sinon
fn valeur(grid: &[Vec<bool>], x: i32, y: i32) -> usize {
    if y < 0 || y >= grid.len() as i32 {
        return 0;
    }
    if x < 0 || x >= grid.len() as i32 {
        return 0;
    }
    if grid[y as usize][x as usize] { 1 } else { 0 }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
