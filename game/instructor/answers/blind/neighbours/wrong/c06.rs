//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut compteur = 0;
    for a in -1..1 {
        for b in -1..1 {
            let px = x as i32 + a;
            let py = y as i32 + b;
            if px >= 0 && py >= 0 {
                if grid[px as usize][py as usize] == true {
                    compteur = compteur + 1;
                }
            }
        }
    }
    return compteur;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
