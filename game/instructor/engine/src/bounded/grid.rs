//! A grid of bits, advanced in slabs of rows.
//!
//! A cell's next n generations depend only on the rows within n of its own. So a slab, copied with
//! n more rows at each end, can go n generations alone, on one thread and within its cache:
//!
//! ```text
//!   generation   0     1     2
//!               row
//!               row   row
//!               ROW   ROW   ROW     the slab
//!               ROW   ROW   ROW
//!               row   row
//!               row
//! ```

use std::mem;

use patterns::Rule;
use rayon::prelude::*;

use super::bits::add_bits;
use super::rows::{Axis, Shape};
use crate::logic::Life;

/// Two generations of such a slab stay in the second cache.
const SLAB_WORDS: usize = 1 << 15;
const FEWEST_ROWS_IN_A_SLAB: usize = 64;
/// A slab goes one generation alone for so many of its rows, since the rows around it are stepped
/// too, and for nothing.
const ROWS_PER_GENERATION: usize = 16;
const FEWEST_GENERATIONS_ALONE: usize = 4;
/// Below so many words stepped, waking another thread costs more than it saves.
const WORDS_FOR_THREADS: usize = 1 << 17;

#[derive(Clone, Copy)]
enum Threads {
    One,
    All,
}

pub(super) struct Grid {
    shape: Shape,
    down: Axis,
    rule: Rule,
    /// Halos included, and up to date.
    words: Vec<u64>,
    spare: Vec<u64>,
}

impl Grid {
    pub fn new(across: Axis, down: Axis, rule: Rule) -> Self {
        let shape = Shape::new(across);
        let length = shape.stride() * down.length;
        Self {
            shape,
            down,
            rule,
            words: vec![0; length],
            spare: vec![0; length],
        }
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Lends `paint` a way to make alive up to 32 cells, from x in row y. The grid must be new.
    pub fn fill(&mut self, paint: impl FnOnce(&mut dyn FnMut(usize, usize, u32))) {
        let stride = self.shape.stride();
        // First with the cells in their natural order, in the spare grid.
        paint(&mut |x, y, bits| add_bits(&mut self.spare[y * stride..], x, bits.into()));
        let rows = self.words.chunks_exact_mut(stride);
        for (natural, row) in self.spare.chunks_exact(stride).zip(rows) {
            self.shape.deal(natural, row);
        }
    }

    /// Gives `visit` every live cell, 64 at a time from x in row y.
    pub fn each_word<E>(
        &self,
        mut visit: impl FnMut(usize, usize, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let stride = self.shape.stride();
        let mut natural = vec![0; stride];
        for (y, row) in self.words.chunks_exact(stride).enumerate() {
            self.shape.gather(row, &mut natural);
            for (index, &bits) in natural.iter().enumerate() {
                visit(64 * index, y, bits)?;
            }
        }
        Ok(())
    }

    pub fn advance(&mut self, generations: usize) {
        if self.words.len() * generations >= WORDS_FOR_THREADS {
            // From inside the pool, no thread has to be woken between two rounds of slabs.
            rayon::scope(|_| self.run(generations, Threads::All));
        } else {
            self.run(generations, Threads::One);
        }
    }

    fn run(&mut self, mut to_go: usize, threads: Threads) {
        let rows = self.rows_in_a_slab(threads);
        let longest = (rows / ROWS_PER_GENERATION).max(FEWEST_GENERATIONS_ALONE);
        let words = rows * self.shape.stride();
        while to_go > 0 {
            let generations = to_go.div_ceil(to_go.div_ceil(longest));
            let mut next = mem::take(&mut self.spare);
            let advance = |(index, slab)| self.advance_slab(index * rows, generations, slab);
            match threads {
                Threads::One => next.chunks_mut(words).enumerate().for_each(advance),
                Threads::All => next.par_chunks_mut(words).enumerate().for_each(advance),
            }
            self.spare = mem::replace(&mut self.words, next);
            to_go -= generations;
        }
    }

    /// Each thread gets as many slabs as the others.
    fn rows_in_a_slab(&self, threads: Threads) -> usize {
        let threads = match threads {
            Threads::One => 1,
            Threads::All => rayon::current_num_threads(),
        };
        let slabs = self
            .words
            .len()
            .div_ceil(SLAB_WORDS)
            .next_multiple_of(threads);
        let rows = self.down.length.div_ceil(slabs).max(FEWEST_ROWS_IN_A_SLAB);
        rows.min(self.down.length)
    }

    /// Fills `slab` with the rows from `top`, so many `generations` on.
    fn advance_slab(&self, top: usize, generations: usize, slab: &mut [u64]) {
        let stride = self.shape.stride();
        let count = slab.len() / stride + 2 * generations;
        let mut now = self.rows_from(top as isize - generations as isize, count);
        let mut next = vec![0; now.len()];
        // Those beyond a dead edge are not stepped, and so stay dead.
        let mut inside = 0..count;
        if !self.down.wraps {
            inside = generations.saturating_sub(top)..generations + self.down.length - top;
        }
        for done in 1..=generations {
            let start = stride * inside.start.max(done);
            let end = stride * inside.end.min(count - done);
            let around = &now[start - stride..end + stride];
            if self.rule == Rule::LIFE {
                self.shape.step(Life, around, &mut next[start..end]);
            } else {
                self.shape.step(self.rule, around, &mut next[start..end]);
            }
            mem::swap(&mut now, &mut next);
        }
        slab.copy_from_slice(&now[generations * stride..][..slab.len()]);
    }

    /// So many rows from `top`, of which some may be past the edges.
    fn rows_from(&self, top: isize, count: usize) -> Vec<u64> {
        let stride = self.shape.stride();
        let height = self.down.length as isize;
        let mut words = Vec::with_capacity(count * stride);
        for y in (top..).take(count) {
            if self.down.wraps || (0..height).contains(&y) {
                let start = y.rem_euclid(height) as usize * stride;
                words.extend_from_slice(&self.words[start..start + stride]);
            } else {
                words.resize(words.len() + stride, 0);
            }
        }
        words
    }
}
