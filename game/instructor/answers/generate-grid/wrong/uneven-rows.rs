use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let row = |_| (0..width).map(|_| rng.random()).filter(|&alive| alive).collect();
    (0..height).map(row).collect()
}
