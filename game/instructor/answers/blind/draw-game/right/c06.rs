//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let pas = grid[0].len() * 2;
    let mut toile = vec![' '; pas * grid.len()];
    for y in 0..grid.len() {
        toile[y * pas + pas - 1] = '\n';
        for x in 0..grid[0].len() {
            if grid[y][x] {
                toile[y * pas + 2 * x] = '*';
            }
        }
    }
    let mut s = String::from("");
    for c in toile {
        s = format!("{}{}", s, c);
    }
    s
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
