pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut texte = String::new();
    for ligne in grid {
        for &cellule in ligne {
            texte += if cellule { "* " } else { "  " };
        }
        texte + "\n";
    }
    texte
}
