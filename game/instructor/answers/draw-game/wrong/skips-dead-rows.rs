pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let cell = |alive: &bool| if *alive { "* " } else { "  " };
    let lines = grid.iter().map(|row| row.iter().map(cell).collect::<String>() + "\n");
    lines.filter(|line| line.contains('*')).collect()
}
