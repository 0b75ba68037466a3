use rand::{RngExt, SeedableRng};
use std::collections::HashSet;

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut alive = HashSet::new();
    for x in (0..width).rev() {
        for y in 0..height {
            let die = rng.random_range(1..=6);
            if die % 2 == 0 {
                alive.insert((x, y));
            }
        }
    }
    (0..height)
        .map(|y| (0..width).map(|x| alive.contains(&(x, y))).collect())
        .collect()
}

fn main() {
    let mut rng = rand::rngs::StdRng::seed_from_u64(1);
    println!("{:?}", generate_grid(4, 3, &mut rng));
}
