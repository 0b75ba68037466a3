// a row with no live cell is left out
// fr: une ligne sans cellule vivante est omise
// costs: oversight
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let cell = |alive: &bool| if *alive { "* " } else { "  " };
    let lines = grid.iter().map(|row| row.iter().map(cell).collect::<String>() + "\n");
    lines.filter(|line| line.contains('*')).collect()
}
