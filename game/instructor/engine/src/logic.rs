//! Counting neighbours for hundreds of cells at once.
//!
//! Each bit of a word is one cell. A count from 0 to 3 takes two words, one for its ones and one
//! for its twos, and adding is done with the gates of a hardware adder. A row's sum is worked out
//! once, and serves the rows above and below it:
//!
//! ```text
//!   a b c      above.three  = a + b + c
//!   d . e      own.two      = d + e
//!   f g h      below.three  = f + g + h
//! ```
//!
//! Everything here is inlined, so that it is compiled for the processor that `dispatch!` picks.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;
use patterns::Rule;

/// 256 cells.
pub(crate) type Word<S> = u64x4<S>;

#[derive(Clone, Copy)]
struct Sum<S: Simd> {
    ones: Word<S>,
    twos: Word<S>,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<S: Simd> {
    cells: Word<S>,
    two: Sum<S>,
    three: Sum<S>,
}

impl<S: Simd> Row<S> {
    /// `left` and `right` hold each cell's neighbours on those sides.
    #[inline(always)]
    pub fn new(left: Word<S>, cells: Word<S>, right: Word<S>) -> Self {
        let two = Sum {
            ones: left ^ right,
            twos: left & right,
        };
        Self {
            cells,
            two,
            three: Sum {
                ones: two.ones ^ cells,
                twos: two.twos | (two.ones & cells),
            },
        }
    }
}

pub(crate) trait Logic: Copy + Send + Sync {
    /// The next generation of the cells of `own`.
    fn next<S: Simd>(self, above: Row<S>, own: Row<S>, below: Row<S>) -> Word<S>;
}

/// The ones of the count, and the four words that are each worth two.
#[inline(always)]
fn add<S: Simd>(above: Row<S>, own: Row<S>, below: Row<S>) -> (Word<S>, [Word<S>; 4]) {
    let ones = Row::new(above.three.ones, own.two.ones, below.three.ones).three;
    let twos = [above.three.twos, below.three.twos, own.two.twos, ones.twos];
    (ones.ones, twos)
}

/// B3/S23 in 18 operations, with the row's own sum.
#[derive(Clone, Copy)]
pub(crate) struct Life;

impl Logic for Life {
    #[inline(always)]
    fn next<S: Simd>(self, above: Row<S>, own: Row<S>, below: Row<S>) -> Word<S> {
        let (ones, [a, b, c, d]) = add(above, own, below);
        // An odd number of the four, all in one of the two pairs, is exactly one: the count is 2 or
        // 3.
        let is_two_or_three = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        is_two_or_three & (ones | own.cells)
    }
}

impl Logic for Rule {
    #[inline(always)]
    fn next<S: Simd>(self, above: Row<S>, own: Row<S>, below: Row<S>) -> Word<S> {
        let (ones, [a, b, c, d]) = add(above, own, below);
        let first = Row::new(a, b, c).three;
        let twos = first.ones ^ d;
        let carry = first.ones & d;
        let fours = first.twos ^ carry;
        let eights = first.twos & carry;
        let mut next = Word::splat(ones.simd, 0);
        for count in 0..=8 {
            let is_born = self.gives_life(false, count);
            let survives = self.gives_life(true, count);
            let mut matches = match (is_born, survives) {
                (false, false) => continue,
                (true, false) => !own.cells,
                (false, true) => own.cells,
                (true, true) => own.cells | !own.cells,
            };
            for (worth, bits) in [(1, ones), (2, twos), (4, fours), (8, eights)] {
                matches &= if count & worth == 0 { !bits } else { bits };
            }
            next |= matches;
        }
        next
    }
}
