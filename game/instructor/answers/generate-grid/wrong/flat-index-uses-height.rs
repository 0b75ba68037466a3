// Reads a flat list at y * height + x instead of y * width + x, so rows overlap on wide grids and tall grids panic.
use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut grid = vec![vec![false; width]; height];
    let cells: Vec<bool> = (0..width * height).map(|_| rng.random_bool(0.5)).collect();
    for y in 0..height {
        for x in 0..width {
            grid[y][x] = cells[y * height + x];
        }
    }
    grid
}
