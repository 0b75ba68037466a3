//! A window on the plane, in dots. Drawing it costs what it holds, whatever the pattern holds.

use std::convert::Infallible;
use std::ops::ControlFlow;

use patterns::{Cells, Rect};

/// That of the tree's blocks of 8 x 8 cells.
const BLOCK_LEVEL: u32 = 3;
/// For each level below that, the bits of a block that its first dot covers.
const DOT_BITS: [u64; 3] = [1, 0x0303, 0x0f0f_0f0f];

/// The x and y of a cell.
pub type Point = (i128, i128);

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The cell at its corner. Dots line up with the squares of the tree, whose centre is at x = 0,
    /// y = 1.
    left: i128,
    top: i128,
    /// A dot is a square of 2^`level` cells each way.
    level: u32,
    pub width: usize,
    pub height: usize,
}

impl View {
    pub fn around((x, y): Point, level: u32, width: usize, height: usize) -> Self {
        let start = |centre: i128, dots: usize| ((centre >> level) - dots as i128 / 2) << level;
        Self {
            left: start(x, width),
            top: start(y - 1, height) + 1,
            level,
            width,
            height,
        }
    }

    /// Just `rect`, as closely as `most` dots each way allow.
    pub fn tight(rect: Rect, most: usize) -> Self {
        let mut level = 0;
        while rect.width.max(rect.height) >> level >= most as i128 {
            level += 1;
        }
        let left = rect.left >> level << level;
        let top = ((rect.top - 1) >> level << level) + 1;
        let dots = |cells: i128| ((cells - 1) >> level) as usize + 1;
        Self {
            left,
            top,
            level,
            width: dots(rect.left + rect.width - left),
            height: dots(rect.top + rect.height - top),
        }
    }

    pub fn rect(self) -> Rect {
        Rect {
            left: self.left,
            top: self.top,
            width: (self.width as i128) << self.level,
            height: (self.height as i128) << self.level,
        }
    }

    /// The cell at the corner of a dot.
    pub fn cell(self, column: usize, row: usize) -> Point {
        (
            self.left + ((column as i128) << self.level),
            self.top + ((row as i128) << self.level),
        )
    }

    /// The column and row of the dot that holds a cell.
    pub fn dot(self, (x, y): Point) -> Option<(usize, usize)> {
        let column = usize::try_from((x - self.left) >> self.level).ok()?;
        let row = usize::try_from((y - self.top) >> self.level).ok()?;
        if column >= self.width || row >= self.height {
            return None;
        }
        Some((column, row))
    }

    /// For each dot in reading order, whether any of its cells is alive.
    pub fn lit(self, cells: &Cells) -> Vec<bool> {
        self.weights(cells)
            .into_iter()
            .map(|weight| weight > 0.0)
            .collect()
    }

    /// The corner of the dot nearest to `(x, y)` that has a live cell.
    pub fn nearest_lit(self, cells: &Cells, (x, y): Point) -> Option<Point> {
        let lit = self
            .lit(cells)
            .into_iter()
            .enumerate()
            .filter(|&(_, is_lit)| is_lit);
        lit.map(|(index, _)| self.cell(index % self.width, index / self.width))
            .min_by_key(|(left, top)| (left - x).abs() + (top - y).abs())
    }

    /// For each dot in reading order, about how many of its cells are alive.
    pub fn weights(self, cells: &Cells) -> Vec<f32> {
        let mut weights = vec![0.0; self.width * self.height];
        let mut light = |cell, weight| {
            if let Some((column, row)) = self.dot(cell) {
                weights[row * self.width + column] += weight;
            }
        };
        let level = self.level.max(BLOCK_LEVEL);
        let _ = cells.visit::<Infallible>(level, self.rect(), |left, top, node| {
            if self.level >= BLOCK_LEVEL {
                light((left, top), cells.rough_population(node, level));
            } else {
                self.light_block((left, top), cells.bits(node), &mut light);
            }
            ControlFlow::Continue(())
        });
        weights
    }

    /// For dots smaller than a block. Each turn lights one dot and clears its cells.
    fn light_block(self, (left, top): Point, mut bits: u64, light: &mut impl FnMut(Point, f32)) {
        while bits != 0 {
            let x = (bits.trailing_zeros() % 8) >> self.level << self.level;
            let y = (bits.trailing_zeros() / 8) >> self.level << self.level;
            let dot = DOT_BITS[self.level as usize] << (8 * y + x);
            let corner = (left + i128::from(x), top + i128::from(y));
            light(corner, (bits & dot).count_ones() as f32);
            bits &= !dot;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dot_weighs_the_live_cells_that_it_holds() {
        let points: Vec<Point> = (0..149)
            .map(|step| (step * step % 211 - 105, step * 37 % 149 - 70))
            .collect();
        let cells = Cells::default()
            .with(points.clone(), true)
            .with([points[0]], false);
        for level in 0..12 {
            let view = View::around((-3, 5), level, 41, 30);
            let mut expected = vec![0.0; 41 * 30];
            for &point in &points[1..] {
                if let Some((column, row)) = view.dot(point) {
                    expected[row * 41 + column] += 1.0;
                }
            }
            assert!(expected.iter().any(|&weight| weight > 0.0), "level {level}");
            assert_eq!(view.weights(&cells), expected, "level {level}");
        }
    }
}
