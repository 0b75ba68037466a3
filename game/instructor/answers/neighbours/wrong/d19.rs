//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut count = 0;
    for r in 0..grid.len() {
        for c in 0..grid[r].len() {
            let dr = abs(r as i32 - y as i32);
            let dc = abs(c as i32 - x as i32);
            if dr <= 1 and dc <= 1 and not (dr == 0 and dc == 0) {
                if grid[r][c] {
                    count += 1;
                }
            }
        }
    }
    count
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
