//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let hauteur = grid.len();
    let largeur = grid[0].len();
    for i in 0..hauteur {
        for j in 0..largeur {
            if grid[i][j] == true {
                print!("* ");
            }
            else {
                print!("  ");
            }
        }
        println!();
    }
    return String::new();
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
