//! A case for `grow`: a grid and its next generation, put together from stored answers.

use rand::RngExt;
use text::tr;

use super::stored::tile_after;
use crate::case::{Case, Trial, crops};
use crate::neighbourhood::{ALL, available, cell, singles, subsets};
use crate::picture::{Point, Window, crop, has_size, pad, points, side_by_side, size, titled};
use crate::{Call, Grid, Mistake, Outcome, Value, generator};

#[derive(Clone)]
pub(super) struct Scene {
    pub before: Grid,
    pub after: Grid,
}

impl Scene {
    fn empty((width, height): Point) -> Self {
        let dead = vec![vec![false; width]; height];
        Self { before: dead.clone(), after: dead }
    }

    pub fn tile(size: Point, at: Point, tile: u16) -> Self {
        let mut scene = Self::empty(size);
        scene.stamp(at, tile);
        scene
    }

    pub fn every_tile(size: Point, at: Point) -> impl Iterator<Item = Self> {
        subsets(available(size, at)).map(move |tile| Self::tile(size, at, tile))
    }

    /// Tiles five cells apart, where they cannot touch. Between them, the mosaics put a live cell on
    /// every row and column: two are of full tiles, and two of random ones.
    pub fn mosaics(size: Point, seed: u64) -> [Self; 4] {
        let mut rng = generator(seed);
        [(1, true), (3, true), (1, false), (4, false)].map(|(offset, is_full)| {
            let mut scene = Self::empty(size);
            let along = |length: usize| (offset.min(length / 2)..length).step_by(5);
            for at in along(size.1).flat_map(|y| along(size.0).map(move |x| (x, y))) {
                scene.stamp(at, if is_full { ALL } else { rng.random_range(0..=ALL) });
            }
            scene
        })
    }

    /// With dead cells outside, a generation is that of open space, cut to the grid.
    pub fn stamp(&mut self, at: Point, tile: u16) {
        let size = size(&self.before);
        for (x, y) in singles(tile).filter_map(|single| cell(size, at, single)) {
            self.before[y][x] = true;
        }
        for (y, stored) in tile_after(tile & available(size, at)).iter().enumerate() {
            let Some(row) = self.after.get_mut((at.1 + y).wrapping_sub(2)) else { continue };
            for (x, &alive) in stored.iter().enumerate() {
                if let Some(cell) = row.get_mut((at.0 + x).wrapping_sub(2)) {
                    *cell = alive;
                }
            }
        }
    }

    /// The cells where `got`, which has the right size, is wrong.
    fn errors<'a>(&'a self, got: &'a Grid) -> impl Iterator<Item = Point> + 'a {
        points(size(&self.after)).filter(|&(x, y)| got[y][x] != self.after[y][x])
    }
}

pub(super) fn grown(outcome: &Outcome) -> Option<&Grid> {
    match &outcome.result {
        Ok(Value::Grid(grid)) => Some(grid),
        _ => None,
    }
}

impl Case for Scene {
    fn call(&self) -> Call {
        Call::Grow(self.before.clone())
    }

    fn accepts(&self, value: &Value) -> bool {
        matches!(value, Value::Grid(grid) if *grid == self.after)
    }

    fn smaller(&self) -> Vec<Self> {
        let (width, height) = size(&self.before);
        // A cut changes nothing in what is kept, if the line next to it is dead.
        let dead_column = |x: usize| self.before.iter().all(|row| !row[x]);
        let dead_row = |y: usize| !self.before[y].contains(&true);
        let may_cut = |side, cut: usize| match side {
            0 => cut < width && dead_column(cut - 1),
            1 => cut < width && dead_column(width - cut),
            2 => cut < height && dead_row(cut - 1),
            _ => cut < height && dead_row(height - cut),
        };
        let cropped = |cuts| Self { before: crop(&self.before, cuts), after: crop(&self.after, cuts) };
        crops((width, height), may_cut).into_iter().map(cropped).collect()
    }

    fn padded(&self, extra: usize) -> Option<Self> {
        let ends_dead =
            self.before.iter().all(|row| row.last() == Some(&false)) && !self.before.last()?.contains(&true);
        ends_dead.then(|| Self { before: pad(&self.before, extra), after: pad(&self.after, extra) })
    }

    fn picture(&self, outcome: &Outcome) -> String {
        let right_size = size(&self.before);
        let comparable = grown(outcome).filter(|got| has_size(got, right_size));
        let window = Window::new(right_size, comparable.and_then(|got| self.errors(got).next()));
        let got = match (&outcome.result, comparable) {
            (_, Some(got)) => window.cells(got),
            (Err(fault), _) => vec![String::new(), format!(" {}", fault.in_brief())],
            _ => vec![String::new(), tr!(" another size", " une autre taille")],
        };
        let panels = [
            titled(tr!("    before", "    avant"), window.cells_with_axes(&self.before)),
            titled(tr!(" expected", " attendu"), window.cells(&self.after)),
            titled(tr!(" got", " obtenu"), got),
        ];
        side_by_side(&panels, 4) + &window.caption()
    }

    fn diagnose(&self, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
        super::diagnose::diagnose(self, outcome, trial)
    }
}
