//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut t = String::new();
    for (_y, row) in grid.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            t.push(if *cell { '*' } else { ' ' });
            if x == grid.len() - 1 {
                t.push('\n');
            } else {
                t.push(' ');
            }
        }
    }
    t
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
