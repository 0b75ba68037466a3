//! A grid of bits, laid out so that stepping needs no shifts.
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
//! Each row has a halo word at both ends, and the grid a halo row above and below. They are filled
//! in after each generation, with dead cells or with those of the opposite edge.

use std::{array, mem};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use patterns::Rule;
use rayon::prelude::*;

use super::bits::{add_bits, bits_from, lowest_bits, transposed};
use crate::logic::{Life, Logic, Row, Word};

const LANES: usize = 4;
/// Rows are stepped in bands of about so many words, which stay in the fastest cache.
const BAND_WORDS: usize = 1536;
const FEWEST_ROWS_IN_A_BAND: usize = 16;
const FEWEST_BANDS_FOR_A_THREAD: usize = 8;
/// Below this, waking another thread costs more than it saves.
const WORDS_FOR_THREADS: usize = 1 << 16;

/// A grid's width, or its height.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub length: usize,
    /// Whether its two ends meet.
    pub wraps: bool,
}

#[derive(Clone, Copy)]
enum Threads {
    One,
    All,
}

pub(super) struct Grid {
    shape: Shape,
    height: usize,
    wraps_down: bool,
    rule: Rule,
    /// Halos included, and up to date.
    words: Vec<u64>,
    spare: Vec<u64>,
}

/// What all rows have in common.
struct Shape {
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
    fn new(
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
    fn deal(&self, natural: &[u64], row: &mut [u64]) {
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
    fn gather(&self, row: &[u64], natural: &mut [u64]) {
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

    #[inline(always)]
    fn stride(&self) -> usize {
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

impl Grid {
    pub fn new(across: Axis, down: Axis, rule: Rule) -> Self {
        let shape = Shape::new(across);
        let length = shape.stride() * (down.length + 2);
        Self {
            shape,
            height: down.length,
            wraps_down: down.wraps,
            rule,
            words: vec![0; length],
            spare: vec![0; length],
        }
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Lends `paint` a way to make alive up to 8 cells, from x in row y.
    pub fn fill<E>(
        &mut self,
        paint: impl FnOnce(&mut dyn FnMut(usize, usize, u8)) -> Result<(), E>,
    ) -> Result<(), E> {
        let stride = self.shape.stride();
        // First with the cells in their natural order, in the spare grid.
        paint(&mut |x, y, bits| add_bits(&mut self.spare[(y + 1) * stride..], x, bits.into()))?;
        let rows = self.words.chunks_exact_mut(stride);
        for (natural, row) in self.spare.chunks_exact(stride).zip(rows) {
            self.shape.deal(natural, row);
        }
        self.spare.fill(0);
        self.fill_halo_rows();
        Ok(())
    }

    /// Gives `visit` every live cell, 64 at a time from x in row y.
    pub fn each_word<E>(
        &self,
        mut visit: impl FnMut(usize, usize, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let stride = self.shape.stride();
        let mut natural = vec![0; stride];
        let rows = self.words.chunks_exact(stride).skip(1).take(self.height);
        for (y, row) in rows.enumerate() {
            self.shape.gather(row, &mut natural);
            for (index, &bits) in natural.iter().enumerate() {
                visit(64 * index, y, bits)?;
            }
        }
        Ok(())
    }

    pub fn advance(&mut self, generations: u64) {
        if self.words.len() >= WORDS_FOR_THREADS {
            // From inside the pool, no thread has to be woken between generations.
            rayon::scope(|_| self.run(generations, Threads::All));
        } else {
            self.run(generations, Threads::One);
        }
    }

    fn run(&mut self, generations: u64, threads: Threads) {
        for _ in 0..generations {
            if self.rule == Rule::LIFE {
                self.step(Life, threads);
            } else {
                self.step(self.rule, threads);
            }
        }
    }

    fn step(&mut self, logic: impl Logic, threads: Threads) {
        let shape = &self.shape;
        let stride = shape.stride();
        let level = Level::new();
        let band = stride * (BAND_WORDS / stride).max(FEWEST_ROWS_IN_A_BAND);
        let fill_band = |index: usize, next: &mut [u64]| {
            let now = &self.words[index * band..][..next.len() + 2 * stride];
            dispatch!(level, simd => step_band(simd, logic, shape, now, next));
        };
        let next = &mut self.spare[stride..][..self.height * stride];
        match threads {
            Threads::One => {
                for (index, next) in next.chunks_mut(band).enumerate() {
                    fill_band(index, next);
                }
            }
            Threads::All => next
                .par_chunks_mut(band)
                .enumerate()
                .with_min_len(FEWEST_BANDS_FOR_A_THREAD)
                .for_each(|(index, next)| fill_band(index, next)),
        }
        mem::swap(&mut self.words, &mut self.spare);
        self.fill_halo_rows();
    }

    fn fill_halo_rows(&mut self) {
        if self.wraps_down {
            let stride = self.shape.stride();
            let last_row = self.height * stride;
            self.words.copy_within(last_row..last_row + stride, 0);
            self.words
                .copy_within(stride..2 * stride, last_row + stride);
        }
    }
}

/// `now` has one row more than `next` at each end. Goes down each column, so that a row's sums are
/// used three times.
#[inline(always)]
fn step_band<S: Simd>(simd: S, logic: impl Logic, shape: &Shape, now: &[u64], next: &mut [u64]) {
    let stride = shape.stride();
    for column in (0..shape.masks.len()).step_by(LANES) {
        let mask = Word::from_slice(simd, &shape.masks[column..column + LANES]);
        let mut above = row_at(simd, now, column);
        let mut own = row_at(simd, &now[stride..], column);
        let sources = now[2 * stride..].chunks_exact(stride);
        for (source, target) in sources.zip(next.chunks_exact_mut(stride)) {
            let below = row_at(simd, source, column);
            let cells = logic.next(above, own, below) & mask;
            cells.store_slice(&mut target[column + 1..column + 1 + LANES]);
            above = own;
            own = below;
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
