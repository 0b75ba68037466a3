// Draws the last row first, and also gives the stars to the dead cells.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut text = String::new();
    for row in grid.iter().rev() {
        for &alive in row {
            text.push_str(if alive { "  " } else { "* " });
        }
        text.push('\n');
    }
    text
}
