// Picks a random place for half of the cells, but places repeat, so only about 39 cells in 100 are alive.
use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut grid = vec![vec![false; width]; height];
    for _ in 0..width * height / 2 {
        let x = rng.random_range(0..width);
        let y = rng.random_range(0..height);
        grid[y][x] = true;
    }
    grid
}
