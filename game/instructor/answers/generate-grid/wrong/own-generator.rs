use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, _: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let row = |_| (0..width).map(|_| rand::rng().random()).collect();
    (0..height).map(row).collect()
}
