// Reuses one row without clearing it, so each row is longer than the one before.
use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut grid = Vec::new();
    let mut row = Vec::new();
    for _ in 0..height {
        for _ in 0..width {
            row.push(rng.random_bool(0.5));
        }
        grid.push(row.clone());
    }
    grid
}
