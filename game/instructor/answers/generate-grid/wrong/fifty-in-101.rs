// Tests < 50 on a number from 0..=100, so a cell is alive 50 times in 101.
use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut grid = vec![vec![false; width]; height];
    for y in 0..height {
        for x in 0..width {
            grid[y][x] = rng.random_range(0..=100) < 50;
        }
    }
    grid
}
