//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut resultat = "";
    let mut y = 0;
    while y < grid.len() {
        let mut x = 0;
        while x < grid[y].len() {
            if grid[y][x] { resultat = resultat + "* "; }
            else { resultat = resultat + "  "; }
            x += 1;
        }
        resultat = resultat + "\n";
        y += 1;
    }
    resultat
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
