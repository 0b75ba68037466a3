// Never draws from rng and always returns a checkerboard.
pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut grid = vec![vec![false; width]; height];
    for y in 0..height {
        for x in 0..width {
            grid[y][x] = (x + y) % 2 == 0;
        }
    }
    grid
}
