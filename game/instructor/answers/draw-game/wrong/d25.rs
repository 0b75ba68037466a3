pub fn draw_game(grid: &[Vec<bool>]) -> String {
  let mut jeu = String::new();
  for y in 0..grid.len() {
  for x in 0..grid[0].len() {
    if grid[x][y] {
      jeu.push_str("* ");
    } else {
      jeu.push_str("  ");
    }
    jeu.push('\n');
  }
  }
  jeu
}
