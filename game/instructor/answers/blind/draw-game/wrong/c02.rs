//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut dessin = String::new();
    for y in 0..grid.len() {
        for x in 0..grid[0].len() {
            if grid[y][x] {
                dessin.push("*");
            } else {
                dessin.push(" ");
            }
            dessin.push(" ");
        }
        dessin.push('\n');
    }
    dessin
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
