//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let debut_x = if x == 0 { 0 } else { x - 1 };
    let debut_y = if y == 0 { 0 } else { y - 1 };
    let fin_x = if x == grid[0].len() - 1 { x } else { x + 1 };
    let fin_y = if y == grid.len() - 1 { y } else { y + 1 };

    let mut total = 0;
    for ligne in debut_y..=fin_y {
        for colonne in debut_x..=fin_x {
            if grid[ligne][colonne] {
                total += 1;
            }
        }
    }
    total - 1
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
