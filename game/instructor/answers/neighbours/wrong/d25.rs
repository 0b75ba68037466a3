//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let max_x = grid[0].len() as i64 - 1;
    let max_y = grid.len() as i64 - 1;
    let mut alive = 0;
    for oy in [-1, 0, 1] {
        for ox in [-1, 0, 1] {
            if ox == 0 && oy == 0 { continue; }
            let mut a = x as i64 + ox;
            let mut b = y as i64 + oy;
            // stay in the grid
            if a < 0 { a = 0; }
            if b < 0 { b = 0; }
            if a > max_x { a = max_x; }
            if b > max_y { b = max_y; }
            if grid[b as usize][a as usize] { alive += 1; }
        }
    }
    alive
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
