// Adds the separating space only after live cells, so stars slide left after a dead cell.
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut text = String::new();
    for row in grid {
        for &alive in row {
            text.push_str(if alive { "* " } else { " " });
        }
        text.push('\n');
    }
    text
}
