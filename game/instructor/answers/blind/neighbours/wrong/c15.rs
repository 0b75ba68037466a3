//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let h = grid.len() as isize;
    let w = grid[0].len() as isize;
    let cx = x as isize;
    let cy = y as isize;
    let mut n = 0;
    for r in (cy-1)..(cy+2) {
        for c in (cx-1)..(cx+2) {
            if (0 <= r < h and 0 <= c < w) {
                if (grid[r as usize][c as usize] and (r, c) != (cy, cx)) {
                    n++;
                }
            }
        }
    }
    return n;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
