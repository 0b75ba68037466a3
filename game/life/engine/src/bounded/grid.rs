//! A grid of bits, laid out so that stepping needs no shifts.
//!
//! A row has K words, and cell x is bit `x / K` of word `x % K`. The neighbours of a word's cells are
//! then the same bits of the words beside it. With K = 4:
//!
//! ```text
//!            halo | word 0  word 1  word 2  word 3 | halo
//!   bit 0     -1  |    0       1       2       3   |   4
//!   bit 1      3  |    4       5       6       7   |   8
//! ```
//!
//! Each row has a halo word at both ends, and the grid a halo row above and below. They are filled in
//! after each generation, with dead cells or with those of the opposite edge.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use patterns::Rule;
use rayon::prelude::*;

use crate::logic::{Life, Logic, Row, Word};

const LANES: usize = 4;
/// Rows are stepped in bands of about so many words, which stay in the fastest cache.
const BAND_WORDS: usize = 1536;
/// Below this, waking another thread costs more than it saves.
const WORDS_FOR_THREADS: usize = 1 << 16;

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
    /// The word and the bit of the last cell, and of the place after it.
    last: (usize, usize),
    beyond: (usize, usize),
}

impl Shape {
    #[inline(always)]
    fn stride(&self) -> usize {
        self.masks.len() + 2
    }

    #[inline(always)]
    fn fill_halo(&self, row: &mut [u64]) {
        let count = self.masks.len();
        let (first_cell, last_cell) =
            if self.wraps { (row[1] & 1, row[1 + self.last.0] >> self.last.1 & 1) } else { (0, 0) };
        row[0] = row[count] << 1 | last_cell;
        if self.width == 64 * count {
            row[count + 1] = row[1] >> 1 | first_cell << 63;
        } else {
            // The place after the last cell is inside the row. The masks clear it again.
            row[1 + self.beyond.0] |= first_cell << self.beyond.1;
            row[count + 1] = row[1] >> 1;
        }
    }
}

impl Grid {
    pub fn new(width: usize, height: usize, (wraps, wraps_down): (bool, bool), rule: Rule) -> Self {
        let count = width.div_ceil(64).next_multiple_of(LANES);
        let mask =
            |word: usize| u64::MAX.checked_shr(64 - width.saturating_sub(word).div_ceil(count) as u32).unwrap_or(0);
        let place = |x: usize| (x % count, x / count);
        let shape =
            Shape { width, wraps, masks: (0..count).map(mask).collect(), last: place(width - 1), beyond: place(width) };
        let length = shape.stride() * (height + 2);
        Self { shape, height, wraps_down, rule, words: vec![0; length], spare: vec![0; length] }
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Lends `paint` a way to make alive up to 8 cells, from x in row y.
    pub fn fill<E>(&mut self, paint: impl FnOnce(&mut dyn FnMut(usize, usize, u8)) -> Result<(), E>) -> Result<(), E> {
        let (stride, count) = (self.shape.stride(), self.shape.masks.len());
        // First with the cells in their natural order, in the spare grid.
        paint(&mut |x, y, bits| {
            let (at, wide) = ((y + 1) * stride + x / 64, u128::from(bits) << (x % 64));
            self.spare[at] |= wide as u64;
            self.spare[at + 1] |= (wide >> 64) as u64;
        })?;
        for (natural, row) in self.spare.chunks_exact(stride).zip(self.words.chunks_exact_mut(stride)) {
            for (first, words) in (0..).step_by(64).zip(row[1..=count].chunks_mut(64)) {
                let square = transposed(std::array::from_fn(|bit| bits_from(natural, bit * count + first)));
                words.copy_from_slice(&square[..words.len()]);
            }
            self.shape.fill_halo(row);
        }
        self.spare.fill(0);
        self.fill_halo_rows();
        Ok(())
    }

    /// Gives `visit` every live cell, 64 at a time from x in row y.
    pub fn each_word<E>(&self, mut visit: impl FnMut(usize, usize, u64) -> Result<(), E>) -> Result<(), E> {
        let count = self.shape.masks.len();
        let mut natural = vec![0_u64; count + 2];
        for (y, row) in self.words.chunks_exact(self.shape.stride()).skip(1).take(self.height).enumerate() {
            natural.fill(0);
            for first in (0..count).step_by(64) {
                let word =
                    |index: usize| self.shape.masks.get(first + index).map_or(0, |mask| row[1 + first + index] & mask);
                for (bit, cells) in transposed(std::array::from_fn(word)).into_iter().enumerate() {
                    let x = bit * count + first;
                    let wide = u128::from(cells) << (x % 64);
                    natural[x / 64] |= wide as u64;
                    natural[x / 64 + 1] |= (wide >> 64) as u64;
                }
            }
            natural.iter().enumerate().try_for_each(|(index, &bits)| visit(64 * index, y, bits))?;
        }
        Ok(())
    }

    pub fn advance(&mut self, generations: u64) {
        let is_large = self.words.len() >= WORDS_FOR_THREADS;
        let mut run = |is_shared| {
            (0..generations).for_each(|_| {
                if self.rule == Rule::LIFE { self.step(Life, is_shared) } else { self.step(self.rule, is_shared) }
            })
        };
        // From inside the pool, no thread has to be woken between generations.
        if is_large { rayon::scope(|_| run(true)) } else { run(false) }
    }

    fn step(&mut self, logic: impl Logic, is_shared: bool) {
        let (shape, stride, level) = (&self.shape, self.shape.stride(), Level::new());
        let band = stride * (BAND_WORDS / stride).max(16);
        let step_band = |(index, next): (usize, &mut [u64])| {
            let now = &self.words[index * band..][..next.len() + 2 * stride];
            dispatch!(level, simd => step_band(simd, logic, shape, now, next));
        };
        let next = &mut self.spare[stride..][..self.height * stride];
        if is_shared {
            next.par_chunks_mut(band).enumerate().with_min_len(8).for_each(step_band);
        } else {
            next.chunks_mut(band).enumerate().for_each(step_band);
        }
        std::mem::swap(&mut self.words, &mut self.spare);
        self.fill_halo_rows();
    }

    fn fill_halo_rows(&mut self) {
        let (stride, height) = (self.shape.stride(), self.height);
        if self.wraps_down {
            self.words.copy_within(height * stride..(height + 1) * stride, 0);
            self.words.copy_within(stride..2 * stride, (height + 1) * stride);
        }
    }
}

/// `now` has one row more than `next` at each end. Goes down each column, so that a row's sums are used three times.
#[inline(always)]
fn step_band<S: Simd>(simd: S, logic: impl Logic, shape: &Shape, now: &[u64], next: &mut [u64]) {
    let stride = shape.stride();
    for column in (0..shape.masks.len()).step_by(LANES) {
        let mask = Word::from_slice(simd, &shape.masks[column..column + LANES]);
        let (mut above, mut own) = (row_at(simd, now, column), row_at(simd, &now[stride..], column));
        for (source, target) in now[2 * stride..].chunks_exact(stride).zip(next.chunks_exact_mut(stride)) {
            let below = row_at(simd, source, column);
            (logic.next(above, own, below) & mask).store_slice(&mut target[column + 1..column + 1 + LANES]);
            (above, own) = (own, below);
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

/// The 64 cells from x of a row in natural order.
fn bits_from(row: &[u64], x: usize) -> u64 {
    ((u128::from(row[x / 64 + 1]) << 64 | u128::from(row[x / 64])) >> (x % 64)) as u64
}

/// Swaps the rows and columns of a square of bits, by swapping ever smaller corners.
fn transposed(mut square: [u64; 64]) -> [u64; 64] {
    let mut mask = u64::MAX;
    for side in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << side;
        for rows in square.chunks_exact_mut(2 * side) {
            let (upper, lower) = rows.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (*upper >> side ^ *lower) & mask;
                (*upper, *lower) = (*upper ^ swapped << side, *lower ^ swapped);
            }
        }
    }
    square
}
