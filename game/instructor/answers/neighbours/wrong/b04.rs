//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut nb = 0;
    for i in (y as i32 - 1)..(y as i32 + 2) {
        for j in (x as i32 - 1)..(x as i32 + 2) {
            if est_vivante(grid, i, j) && !(i == y as i32 && j == x as i32) {
                nb += 1;
            }
        }
    }
    nb
}

fn est_vivante(grid: &[Vec<bool>], i: i32, j: i32) -> bool {
    if i < 0 || j < 0 || i >= grid.len() as i32 || j >= grid[0].len() as i32 {
        return false;
    }
    grid[i][j]
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
