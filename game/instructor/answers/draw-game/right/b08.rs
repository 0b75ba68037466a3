//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let n = grid[0].len() * 2;
    let mut ecran = vec![' '; n * grid.len()];
    for y in 0..grid.len() {
        ecran[y * n + n - 1] = '\n';
    }
    for x in 0..grid[0].len() {
        for y in 0..grid.len() {
            if grid[y][x] {
                ecran[y * n + 2 * x] = '*';
            }
        }
    }
    let mut s = String::new();
    for c in ecran {
        s = format!("{}{}", s, c);
    }
    s
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
