//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let hauteur = grid.len();
    let largeur = grid[0].len();
    let cx = x as i32;
    let cy = y as i32;
    let mut nb = 0;
    for l in cy - 1..=cy + 1 {
        for c in cx - 1..=cx + 1 {
            if l == cy && c == cx {
                continue;
            }
            if l >= 0 && l < hauteur && c >= 0 && c < largeur && grid[l][c] {
                nb += 1;
            }
        }
    }
    nb
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
