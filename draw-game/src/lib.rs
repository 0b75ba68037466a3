//! Exercise 3: draw the grid. The sheet is README.md.

/// Returns the picture of the grid, one line for each row: <!-- if stars -->`*` for a live
/// cell, a space for a dead one<!-- else {alive} for a live
/// cell, {dead} for a dead one -->, and one space between cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    // BEGIN SOLUTION
    let mut picture = String::new();
    for y in 0..grid.len() {
        for x in 0..grid[0].len() {
            if x > 0 {
                picture.push(' ');
            }
            if grid[y][x] {
                picture.push('*');
            } else {
                picture.push(' ');
            }
        }
        picture.push('\n');
    }
    picture
    // END SOLUTION
}
