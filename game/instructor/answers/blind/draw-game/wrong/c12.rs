//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut res = String::new();
    let mut y = 0;
    while y < grid.len() {
        let mut x = 0;
        while x < grid[0].len() {
            if grid[y][x] {
                let car = '*';
            } else {
                let car = ' ';
            }
            res.push(car);
            res.push(' ');
            x = x + 1;
        }
        res.push('\n');
        y = y + 1;
    }
    res
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
