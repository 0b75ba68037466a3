//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut result: usize = 0;
    for i in -1..1 {
        for j in -1..1 {
            let row = y as i32 + i;
            let col = x as i32 + j;
            if row > 0 && col > 0 && row < grid.len() as i32 && col < grid[0].len() as i32 {
                if grid[row as usize][col as usize] == true {
                    result += 1;
                }
            }
        }
    }
    result - 1 // not its own neighbour
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
