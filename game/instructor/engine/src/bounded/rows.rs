//! Rows of bits, laid out so that stepping needs no shifts.
//!
//! A row has K words, and cell x is bit `x / K` of word `x % K`. The neighbours of a word's cells
//! are then the same bits of the words beside it. With K = 4:
//!
//! ```text
//!            halo | word 0  word 1  word 2  word 3 | halo
//!   bit 0     -1  |    0       1       2       3   |   4
//!   bit 1      3  |    4       5       6       7   |   8
//! ```
//!
//! Each row has a halo word at both ends. They are filled in after each generation, with dead cells
//! or with those of the opposite edge.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bits::{add_bits, bits_from, lowest_bits, transposed};
use crate::logic::{Logic, Row, Word};

/// A grid's width, or its height.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub length: usize,
    /// Whether its two ends meet.
    pub wraps: bool,
}

const LANES: usize = 4;
/// Rows are stepped in bands of about so many words, which stay in the fastest cache.
const BAND_WORDS: usize = 1536;
const FEWEST_ROWS_IN_A_BAND: usize = 16;

/// What all rows have in common.
pub(super) struct Shape {
    width: usize,
    wraps: bool,
    /// For each of the K words, the bits that are cells.
    masks: Vec<u64>,
    /// Of the last cell, and after it.
    last: Place,
    beyond: Place,
}

/// Where a cell is among the K words of its row.
struct Place {
    word: usize,
    bit: usize,
}

impl Shape {
    pub fn new(
        Axis {
            length: width,
            wraps,
        }: Axis,
    ) -> Self {
        let count = width.div_ceil(64).next_multiple_of(LANES);
        let cells_in = |word: usize| width.saturating_sub(word).div_ceil(count);
        let place = |x: usize| Place {
            word: x % count,
            bit: x / count,
        };
        Self {
            width,
            wraps,
            masks: (0..count).map(|word| lowest_bits(cells_in(word))).collect(),
            last: place(width - 1),
            beyond: place(width),
        }
    }

    /// Deals the cells of a row in natural order to the words of `row`.
    pub fn deal(&self, natural: &[u64], row: &mut [u64]) {
        let count = self.masks.len();
        for (first, words) in (0..).step_by(64).zip(row[1..=count].chunks_mut(64)) {
            let square = transposed(array::from_fn(|bit| {
                bits_from(natural, bit * count + first)
            }));
            words.copy_from_slice(&square[..words.len()]);
        }
        self.fill_halo(row);
    }

    /// Puts the cells of `row` back in natural order.
    pub fn gather(&self, row: &[u64], natural: &mut [u64]) {
        let count = self.masks.len();
        let cells_of = |word: usize| match self.masks.get(word) {
            Some(mask) => row[1 + word] & mask,
            None => 0,
        };
        natural.fill(0);
        for first in (0..count).step_by(64) {
            let square = transposed(array::from_fn(|index| cells_of(first + index)));
            for (bit, cells) in square.into_iter().enumerate() {
                add_bits(natural, bit * count + first, cells);
            }
        }
    }

    /// Fills the rows of `next`, from those of `now`, which has one more at each end.
    pub fn step(&self, logic: impl Logic, now: &[u64], next: &mut [u64]) {
        let stride = self.stride();
        let level = Level::new();
        let band = stride * (BAND_WORDS / stride).max(FEWEST_ROWS_IN_A_BAND);
        for (index, next) in next.chunks_mut(band).enumerate() {
            let now = &now[index * band..][..next.len() + 2 * stride];
            dispatch!(level, simd => step_band(simd, logic, self, now, next));
        }
    }

    /// The words of a row, with its halo.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.masks.len() + 2
    }

    #[inline(always)]
    fn fill_halo(&self, row: &mut [u64]) {
        let count = self.masks.len();
        let mut first_cell = 0;
        let mut last_cell = 0;
        if self.wraps {
            first_cell = row[1] & 1;
            last_cell = row[1 + self.last.word] >> self.last.bit & 1;
        }
        row[0] = row[count] << 1 | last_cell;
        if self.width == 64 * count {
            row[count + 1] = row[1] >> 1 | first_cell << 63;
        } else {
            // The place after the last cell is inside the row. The masks clear it again.
            row[1 + self.beyond.word] |= first_cell << self.beyond.bit;
            row[count + 1] = row[1] >> 1;
        }
    }
}

/// Goes down each column, so that a row's sums are used three times.
#[inline(always)]
fn step_band<S: Simd>(simd: S, logic: impl Logic, shape: &Shape, now: &[u64], next: &mut [u64]) {
    let stride = shape.stride();
    for column in (0..shape.masks.len()).step_by(LANES) {
        let mask = Word::from_slice(simd, &shape.masks[column..column + LANES]);
        let mut above = row_at(simd, now, column);
        let mut own = row_at(simd, &now[stride..], column);
        let store = |cells: Word<S>, row: &mut [u64]| {
            (cells & mask).store_slice(&mut row[column + 1..column + 1 + LANES]);
        };
        // Two rows at a time, which spares moving the sums from one register to another.
        let mut sources = now[2 * stride..].chunks_exact(2 * stride);
        let mut targets = next.chunks_exact_mut(2 * stride);
        for (source, target) in (&mut sources).zip(&mut targets) {
            let below = row_at(simd, source, column);
            store(logic.next(above, own, below), target);
            let further = row_at(simd, &source[stride..], column);
            store(logic.next(own, below, further), &mut target[stride..]);
            above = below;
            own = further;
        }
        if let last @ [_, ..] = targets.into_remainder() {
            let below = row_at(simd, sources.remainder(), column);
            store(logic.next(above, own, below), last);
        }
    }
    for row in next.chunks_exact_mut(stride) {
        shape.fill_halo(row);
    }
}

#[inline(always)]
fn row_at<S: Simd>(simd: S, row: &[u64], column: usize) -> Row<S> {
    let words = &row[column..column + LANES + 2];
    Row::new(
        Word::from_slice(simd, &words[..LANES]),
        Word::from_slice(simd, &words[1..=LANES]),
        Word::from_slice(simd, &words[2..]),
    )
}
