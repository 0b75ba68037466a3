//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let around = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    let rows = grid.len() as isize;
    let cols = grid[0].len() as isize;
    let mut alive = 0;
    for (dx, dy) in around {
        let nx: isize = x as isize + dx;
        let ny: isize = y as isize + dy;
        if nx < 0 || ny < 0 || nx >= cols || ny >= rows {
            continue;
        }
        if grid[ny][nx] {
            alive += 1;
        }
    }
    alive
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
