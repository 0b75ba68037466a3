//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: `*` for a live
/// cell, a space for a dead one, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    const VIVANT: &str = "* ";
    const MORT: &str = "  ";
    let mut image = String::new();

    for lig in 0..grid.len() - 1 {
        for col in 0..grid[0].len() - 1 {
            if grid[lig][col] == false {
                image.push_str(MORT);
            } else {
                image.push_str(VIVANT);
            }
        }
        image.push_str("\n");
    }

    return image;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
