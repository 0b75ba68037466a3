// the dead cells at the start of a row are trimmed away
// fr: les cellules mortes au début d'une ligne sont supprimées
// costs: oversight
pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let cell = |alive: &bool| if *alive { "* " } else { "  " };
    let lines = grid.iter().map(|row| row.iter().map(cell).collect::<String>() + "\n");
    lines.map(|line| line.trim().to_owned() + "\n").collect()
}
