//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let width = grid[0].len();
    let height = grid.len();
    let mut out = String::new();

    // x first, then y
    for x in 0..width {
        for y in 0..height {
            let c = if grid[y][x] { '*' } else { ' ' };
            out.push(c);
            out.push(' ');
        }
        out.push('\n');
    }
    out
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
