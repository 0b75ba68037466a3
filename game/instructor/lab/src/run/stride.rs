//! How many generations go between two frames of a film.
//!
//! A stride that shares a factor with a pattern's period shows only some of its phases, and a
//! multiple of the period shows a still picture. So a stride is 1, or else prime, and never one of
//! the primes that the common periods are made of.

use crate::pictures::Film;

/// Up to so many steps, every generation is shown.
const LONGEST_WHOLE_RUN: u64 = 500;
const SHORTEST_PRIME: u64 = 7;
/// A long stride is not tested for larger factors.
const LARGEST_FACTOR: u64 = 100_000;

pub(super) fn for_steps(steps: u64) -> u64 {
    if steps <= LONGEST_WHOLE_RUN {
        return 1;
    }
    prime_from(steps.div_ceil(Film::USUAL_FRAMES).max(SHORTEST_PRIME))
}

/// For a pattern whose period turns out to be `stride` itself.
pub(super) fn instead_of(stride: u64) -> u64 {
    if stride == 1 {
        1
    } else {
        prime_from(stride + 1)
    }
}

fn prime_from(mut number: u64) -> u64 {
    while (2..=number.isqrt().min(LARGEST_FACTOR)).any(|factor| number.is_multiple_of(factor)) {
        number += 1;
    }
    number
}
