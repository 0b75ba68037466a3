//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let x_min = x.saturating_sub(1);
    let y_min = y.saturating_sub(1);
    let x_max = (x + 1).min(grid.len() - 1);
    let y_max = (y + 1).min(grid.len() - 1);

    let mut somme = 0;
    for ligne in y_min..=y_max {
        for col in x_min..=x_max {
            if grid[ligne][col] {
                somme += 1;
            }
        }
    }
    // on enlève la case du milieu
    if grid[y][x] {
        somme -= 1;
    }
    somme
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
