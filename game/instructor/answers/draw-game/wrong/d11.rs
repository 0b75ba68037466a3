//! Exercise 3: draw the grid. The sheet is README.md.

fn symbole(vivante: bool) -> char {
    if vivante { '*' } else { ' ' }
}

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut sortie = String::new();
    for rang in grid.iter() {
        sortie.push('\n');
        for c in rang.iter() {
            sortie.push(symbole(*c));
            sortie.push(' ');
        }
    }
    sortie
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
