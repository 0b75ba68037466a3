//! Exercise 3: draw the grid. The sheet is README.md.

fn draw_row(row: &Vec<bool>) -> String {
    let mut line = String::new();
    for alive in row {
        line.push_str(if *alive { "* " } else { "  " });
    }
    line.trim().to_string()
}

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut all = String::new();
    for row in grid {
        all.push_str(&draw_row(row));
        all.push('\n');
    }
    all
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
