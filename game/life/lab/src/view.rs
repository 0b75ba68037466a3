//! A window on the plane, in dots. Drawing it costs what it holds, whatever the pattern holds.

use std::ops::ControlFlow;

use patterns::{Cells, Rect};

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The cell at its corner. Dots line up with the squares of the tree, whose centre is at x = 0, y = 1.
    left: i128,
    top: i128,
    /// A dot is a square of 2^`level` cells each way.
    level: u32,
    pub width: usize,
    pub height: usize,
}

impl View {
    pub fn around((x, y): (i128, i128), level: u32, width: usize, height: usize) -> Self {
        let start = |centre: i128, dots: usize| ((centre >> level) - dots as i128 / 2) << level;
        Self { left: start(x, width), top: start(y - 1, height) + 1, level, width, height }
    }

    /// Just `rect`, as closely as `most` dots each way allow.
    pub fn tight(rect: Rect, most: usize) -> Self {
        let level = (0..).find(|level| rect.width.max(rect.height) >> level < most as i128).unwrap_or(0);
        let (left, top) = (rect.left >> level << level, ((rect.top - 1) >> level << level) + 1);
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
    pub fn cell(self, column: usize, row: usize) -> (i128, i128) {
        (self.left + ((column as i128) << self.level), self.top + ((row as i128) << self.level))
    }

    /// The column and row of the dot that holds a cell.
    pub fn dot(self, (x, y): (i128, i128)) -> Option<(usize, usize)> {
        let along = |offset: i128, dots: usize| usize::try_from(offset >> self.level).ok().filter(|&dot| dot < dots);
        along(x - self.left, self.width).zip(along(y - self.top, self.height))
    }

    /// For each dot in reading order, whether any of its cells is alive.
    pub fn lit(self, cells: &Cells) -> Vec<bool> {
        self.weights(cells).into_iter().map(|weight| weight > 0.0).collect()
    }

    /// For each dot in reading order, about how many of its cells are alive.
    pub fn weights(self, cells: &Cells) -> Vec<f32> {
        let mut weights = vec![0.0; self.width * self.height];
        let mut light = |cell, weight| {
            self.dot(cell).into_iter().for_each(|(column, row)| weights[row * self.width + column] += weight)
        };
        let _ = cells.visit::<()>(self.level.max(3), self.rect(), |left, top, node| {
            let Some(&dot_bits) = [1, 0x0303, 0x0f0f_0f0f_u64].get(self.level as usize) else {
                light((left, top), cells.rough_population(node, self.level));
                return ControlFlow::Continue(());
            };
            // Below the size of a block, each turn lights one dot and clears its cells.
            let mut bits = cells.bits(node);
            while bits != 0 {
                let (x, y) = (
                    (bits.trailing_zeros() % 8) >> self.level << self.level,
                    (bits.trailing_zeros() / 8) >> self.level << self.level,
                );
                light(
                    (left + i128::from(x), top + i128::from(y)),
                    (bits & dot_bits << (8 * y + x)).count_ones() as f32,
                );
                bits &= !(dot_bits << (8 * y + x));
            }
            ControlFlow::Continue(())
        });
        weights
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dot_weighs_the_live_cells_that_it_holds() {
        let points: Vec<(i128, i128)> = (0..149).map(|step| (step * step % 211 - 105, step * 37 % 149 - 70)).collect();
        let cells = Cells::default().with(points.clone(), true).with([points[0]], false);
        for level in 0..12 {
            let view = View::around((-3, 5), level, 41, 30);
            let mut expected = vec![0.0; 41 * 30];
            points[1..]
                .iter()
                .filter_map(|&point| view.dot(point))
                .for_each(|(column, row)| expected[row * 41 + column] += 1.0);
            assert!(expected.iter().any(|&weight| weight > 0.0) && view.weights(&cells) == expected, "level {level}");
        }
    }
}
