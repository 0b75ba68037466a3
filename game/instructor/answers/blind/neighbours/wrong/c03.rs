//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let haut = y > 0;
    let bas = y + 1 < grid.len();
    let gauche = x > 0;
    let droite = x + 1 < grid[0].len();
    let mut c = 0;

    if haut && gauche && grid[y-1][x-1] { c += 1; }
    if haut && grid[y-1][x] { c += 1; }
    if haut && droite && grid[y-1][x+1] { c += 1; }
    if gauche && grid[y][x-1] { c += 1; }
    if droite && grid[y][x+1] { c += 1; }
    if bas && gauche && grid[y+1][x+1] { c += 1; }
    if bas && grid[y+1][x] { c += 1; }
    if bas && droite && grid[y+1][x+1] { c += 1; }

    c
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
