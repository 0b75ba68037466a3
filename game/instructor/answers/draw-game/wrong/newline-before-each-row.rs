// Puts the line break before each row, so the picture starts with a blank line.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut text = String::new();
    for row in grid {
        text.push('\n');
        for &alive in row {
            text.push_str(if alive { "* " } else { "  " });
        }
    }
    text
}
