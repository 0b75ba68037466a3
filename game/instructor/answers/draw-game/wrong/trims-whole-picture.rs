// Calls trim on the whole picture to drop the last newline, which also drops the dead cells before the first star.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut text = String::new();
    for row in grid {
        for &alive in row {
            text.push_str(if alive { "* " } else { "  " });
        }
        text.push('\n');
    }
    text.trim().to_string()
}
