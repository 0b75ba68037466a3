// Cuts each line to fit an 80-column console, so cells from column 40 on are lost.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut text = String::new();
    for row in grid {
        let mut line = String::new();
        for &alive in row {
            line.push_str(if alive { "* " } else { "  " });
        }
        line.truncate(80);
        text.push_str(&line);
        text.push('\n');
    }
    text
}
