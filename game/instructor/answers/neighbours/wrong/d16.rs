//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1), (0, -1), (1, -1),
    (-1, 0), (1, 0),
    (-1, 1), (0, 1), (1, 1),
];

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let width = grid.len() as isize;
    let height = grid[0].len() as isize;
    let mut found = 0;
    for (dx, dy) in DIRECTIONS {
        let px = x as isize + dx;
        let py = y as isize + dy;
        if px < 0 || py < 0 || px >= width || py >= height {
            continue;
        }
        if grid[py as usize][px as usize] {
            found += 1;
        }
    }
    found
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
