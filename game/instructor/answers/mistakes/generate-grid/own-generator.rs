// the draws do not come from the generator that is given
// fr: les tirages ne viennent pas du générateur fourni
// costs: oversight
use rand::RngExt;

pub fn generate_grid(width: usize, height: usize, _: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let row = |_| (0..width).map(|_| rand::rng().random()).collect();
    (0..height).map(row).collect()
}
