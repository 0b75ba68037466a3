// Starts the picture with the escape code that clears the console, which is the job of the main loop.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut text = String::from("\x1b[2J\x1b[H");
    for row in grid {
        for &alive in row {
            text.push_str(if alive { "* " } else { "  " });
        }
        text.push('\n');
    }
    text
}
