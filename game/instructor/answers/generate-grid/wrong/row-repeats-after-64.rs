// Draws one u64 for each row, so a row repeats itself from column 64 on.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut grid = Vec::new();
    for _ in 0..height {
        let bits = rng.next_u64();
        let mut row = Vec::new();
        for x in 0..width {
            row.push((bits >> (x % 64)) & 1 == 1);
        }
        grid.push(row);
    }
    grid
}
