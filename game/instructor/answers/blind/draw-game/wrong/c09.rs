//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut out = String::new();
    for row in grid.iter() {
        out.push('\n');
        out.push_str(&draw_row(row));
    }
    out
}

fn draw_row(row: &Vec<bool>) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for i in 0..row.len() {
        parts.push(if row[i] { "*" } else { " " });
    }
    parts.join(" ")
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
