//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut lignes: Vec<String> = Vec::new();
    for rangee in grid {
        let mut l = String::new();
        for v in rangee {
            if *v {
                l.push_str("* ");
            } else {
                l.push_str("  ");
            }
        }
        // les espaces en trop ne comptent pas
        lignes.push(l.trim().to_string());
    }
    lignes.join("\n")
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
