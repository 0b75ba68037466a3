//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let width = grid[0].len();
    let height = grid.len();
    let mut lines: Vec<String> = vec![];
    for x in 0..width {
        let mut parts = vec![];
        for y in 0..height {
            parts.push(if grid[y][x] { "*" } else { " " });
        }
        lines.push(parts.join(" "));
    }
    lines.join("\n")
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
