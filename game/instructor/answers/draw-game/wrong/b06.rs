//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut out = String::from("");
    let mut y = 0;
    while y < grid.len() {
        out += "\n"; // new row
        let mut x = 0;
        while x < grid[y].len() {
            out += symbol(grid[y][x]);
            out += " ";
            x += 1;
        }
        y += 1;
    }
    out
}

fn symbol(alive: bool) -> &'static str {
    if alive { "*" } else { " " }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
