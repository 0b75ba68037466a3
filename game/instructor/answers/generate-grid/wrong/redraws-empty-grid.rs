// Draws again when no cell is alive, so tiny grids are alive too often and a 1 by 1 grid always is.
use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    loop {
        let grid: Vec<Vec<bool>> = (0..height)
            .map(|_| (0..width).map(|_| rng.random_bool(0.5)).collect())
            .collect();
        if grid.iter().any(|row| row.contains(&true)) {
            return grid;
        }
    }
}
