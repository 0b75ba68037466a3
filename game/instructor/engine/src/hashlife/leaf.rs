//! The bottom of the tree: four leaves of 32 x 32 cells, stepped as one square of bits.
//!
//! The square's 64 rows of 64 bits make 16 words. Word j holds rows j, j + 16, j + 32 and j + 48,
//! so the rows above and below a word's are in the words beside it. Errors creep in from the sides
//! at one cell a generation, and reach the central leaf only after 16.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use patterns::Rule;

use crate::logic::{Life, Logic, Row, Word};

pub(super) const LEAF_LEVEL: u8 = crate::squares::LEVEL;

/// Its rows. The lowest bit is the leftmost cell.
pub(super) type Leaf = [u32; 32];

/// The centre of four leaves, as it is now.
pub(super) fn centre([nw, ne, sw, se]: [&Leaf; 4]) -> Leaf {
    let mut centre = [0; 32];
    for y in 0..16 {
        centre[y] = nw[y + 16] >> 16 | ne[y + 16] << 16;
        centre[y + 16] = sw[y] >> 16 | se[y] << 16;
    }
    centre
}

/// The centre of four leaves, after at most 16 generations.
pub(super) fn centre_after(level: Level, leaves: [&Leaf; 4], generations: u32, rule: Rule) -> Leaf {
    if rule == Rule::LIFE {
        dispatch!(level, simd => step(simd, Life, leaves, generations))
    } else {
        dispatch!(level, simd => step(simd, rule, leaves, generations))
    }
}

#[inline(always)]
fn step<S: Simd>(
    simd: S,
    logic: impl Logic,
    [nw, ne, sw, se]: [&Leaf; 4],
    generations: u32,
) -> Leaf {
    let join = |west: &Leaf, east: &Leaf, y: usize| u64::from(west[y]) | u64::from(east[y]) << 32;
    let mut words = [Word::splat(simd, 0); 16];
    for (y, word) in words.iter_mut().enumerate() {
        let rows = [
            join(nw, ne, y),
            join(nw, ne, y + 16),
            join(sw, se, y),
            join(sw, se, y + 16),
        ];
        *word = Word::from_slice(simd, &rows);
    }
    for _ in 0..generations {
        let first = words[0];
        let last = words[15];
        let mut above = row(last.slide::<3>(last));
        let mut own = row(first);
        for y in 0..15 {
            let below = row(words[y + 1]);
            words[y] = logic.next(above, own, below);
            above = own;
            own = below;
        }
        words[15] = logic.next(above, own, row(first.slide::<1>(first)));
    }
    let mut centre = [0; 32];
    for (y, word) in words.iter().enumerate() {
        centre[y] = (word[1] >> 16) as u32;
        centre[y + 16] = (word[2] >> 16) as u32;
    }
    centre
}

#[inline(always)]
fn row<S: Simd>(cells: Word<S>) -> Row<S> {
    Row::new(cells + cells, cells, cells >> 1)
}
