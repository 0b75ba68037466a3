//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let h = grid.len() as isize;
    let w = grid[0].len() as isize;
    let mut count = 0;
    for dy in -1..=1 {
        for dx in -1..=1 {
            let ny = y as isize + dy;
            let nx = x as isize + dx;
            if ny >= 0 && ny < h && nx >= 0 && nx < w {
                if grid[ny as usize][nx as usize] {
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
