//! The one random generator of the kit, so that a seed means the same in every tool.

use rand::SeedableRng;

/// Gives the same numbers on every platform, so that a seed can be shared.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

pub fn generator(seed: u64) -> Generator {
    Generator::seed_from_u64(seed)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, RngExt};

    /// Students and instructors write seeds down, so an update of rand must not change these.
    #[test]
    fn a_seed_always_gives_the_same_draws() {
        let mut rng = super::generator(1);
        assert_eq!(rng.next_u64(), 14_971_601_782_005_023_387);
        let draws: String = (0..32)
            .map(|_| if rng.random_bool(0.5) { '*' } else { '.' })
            .collect();
        assert_eq!(draws, ".*.*...**.*****.*..*.***.*......");
    }
}
