// Loops over 0..width - 1, so the last column is never drawn and stays dead.
use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut grid = vec![vec![false; width]; height];
    for y in 0..height {
        for x in 0..width - 1 {
            grid[y][x] = rng.random_bool(0.5);
        }
    }
    grid
}
