//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut s = String::from("");
    let hauteur = grid.len();
    let largeur = grid[0].len();
    for y in 0..hauteur {
        for x in 0..largeur {
            s += if grid[y][x] { "*" } else { " " };
            if x != largeur - 1 {
                s += " ";
            }
        }
        s += "/n";
    }
    return s;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
