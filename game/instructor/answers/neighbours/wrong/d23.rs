//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut compteur: i32 = 0;
    for (j, ligne) in grid.iter().enumerate() {
        for (i, cellule) in ligne.iter().enumerate() {
            let proche = i + 1 >= x && i <= x + 1 && j + 1 >= y && j <= y + 1;
            if proche && (i, j) != (x, y) && *cellule {
                compteur += 1;
            }
        }
    }
    return compteur;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
