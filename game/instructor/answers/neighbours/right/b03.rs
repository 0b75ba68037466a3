//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut trouves = Vec::new();
    for l in 0..grid.len() {
        for c in 0..grid[l].len() {
            let a = if l > y { l - y } else { y - l };
            let b = if c > x { c - x } else { x - c };
            let d = a * a + b * b;
            if (d == 1 || d == 2) && grid[l][c] == true {
                trouves.push((l, c));
            }
        }
    }
    trouves.len()
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
