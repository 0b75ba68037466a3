#![forbid(unsafe_code)]
//! Splits the grid in two until one row is left.

mod coin {
    use rand::RngExt;

    /// Tosses twice and keeps the first toss once the two differ.
    pub fn toss(rng: &mut impl rand::Rng) -> bool {
        let first = rng.random_bool(0.3);
        let second = rng.random_bool(0.3);
        if first != second {
            first
        } else {
            crate::coin::toss(rng)
        }
    }
}

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    if height <= 1 {
        return vec![(0..width).map(|_| crate::coin::toss(rng)).collect()];
    }
    let mut top = crate::generate_grid(width, height / 2, rng);
    top.extend(crate::generate_grid(width, height - height / 2, rng));
    top
}
