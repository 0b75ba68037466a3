//! A case for `neighbours`, built around its answer: the live neighbours are chosen first.

use rand::RngExt;
use text::tr;

use crate::case::{Case, Trial, crops};
use crate::neighbourhood::{ALL, ITSELF, available, cell, position, singles};
use crate::picture::{Point, Window, crop, pad, points, side_by_side, size};
use crate::{Call, Grid, Mistake, Outcome, Value, generator};

#[derive(Clone)]
pub(super) struct Spot {
    pub grid: Grid,
    pub at: Point,
    /// The positions around `at` that are alive.
    pub alive: u16,
}

impl Spot {
    /// Positions that fall outside the grid are dropped.
    pub fn new(size: Point, at: Point, alive: u16) -> Self {
        Self { grid: vec![vec![false; size.0]; size.1], at, alive: 0 }.with(alive)
    }

    /// A grid whose only live cell is `cell`.
    pub fn single(size: Point, at: Point, cell: Point) -> Self {
        let mut spot = Self::new(size, at, position(at, cell).unwrap_or(0));
        spot.grid[cell.1][cell.0] = true;
        spot
    }

    /// Fills the cells that are too far away to matter.
    pub fn among(mut self, mut is_alive: impl FnMut() -> bool) -> Self {
        for (x, y) in points(size(&self.grid)).filter(|&cell| position(self.at, cell).is_none()) {
            self.grid[y][x] = is_alive();
        }
        self
    }

    pub fn in_noise(spots: impl Iterator<Item = Self>, seed: u64) -> Vec<Self> {
        let mut rng = generator(seed);
        spots.map(|spot| spot.among(|| rng.random())).collect()
    }

    pub fn expected(&self) -> i128 {
        (self.alive & !ITSELF).count_ones().into()
    }

    pub fn is_on_edge(&self) -> bool {
        let ((x, y), (width, height)) = (self.at, size(&self.grid));
        x == 0 || y == 0 || x + 1 == width || y + 1 == height
    }

    fn with(mut self, alive: u16) -> Self {
        let size = size(&self.grid);
        self.alive = alive & available(size, self.at);
        for single in singles(ALL) {
            if let Some((x, y)) = cell(size, self.at, single) {
                self.grid[y][x] = alive & single != 0;
            }
        }
        self
    }

    fn cropped(&self, cuts: [usize; 4]) -> Self {
        Self { grid: crop(&self.grid, cuts), at: (self.at.0 - cuts[0], self.at.1 - cuts[2]), alive: 0 }.with(self.alive)
    }
}

impl Case for Spot {
    fn call(&self) -> Call {
        Call::Neighbours { grid: self.grid.clone(), x: self.at.0, y: self.at.1 }
    }

    fn accepts(&self, value: &Value) -> bool {
        *value == Value::Count(self.expected())
    }

    fn smaller(&self) -> Vec<Self> {
        let ((x, y), (width, height)) = (self.at, size(&self.grid));
        // A cell that was inside stays inside: the edge is not what failed.
        let margin = usize::from(!self.is_on_edge());
        let spare = [x, width - 1 - x, y, height - 1 - y];
        let cuts = crops((width, height), |side, cut| cut + margin <= spare[side]);
        let mut smaller: Vec<Self> = cuts.into_iter().map(|cuts| self.cropped(cuts)).collect();

        let is_far = |&(x, y): &Point| self.grid[y][x] && position(self.at, (x, y)).is_none();
        let far: Vec<Point> = points((width, height)).filter(is_far).take(50).collect();
        let cleared = self.clone().among(|| false);
        smaller.extend(far.first().map(|_| cleared.clone()));
        for &(x, y) in far.iter().filter(|_| far.len() > 1) {
            let mut one_far = cleared.clone();
            one_far.grid[y][x] = true;
            smaller.push(one_far);
        }
        smaller.extend(singles(self.alive).map(|single| self.clone().with(self.alive & !single)));
        smaller
    }

    fn padded(&self, extra: usize) -> Option<Self> {
        (!self.is_on_edge()).then(|| Self { grid: pad(&self.grid, extra), ..*self })
    }

    fn picture(&self, outcome: &Outcome) -> String {
        let ((x, y), expected) = (self.at, self.expected());
        let got = match &outcome.result {
            Ok(Value::Count(count)) => count.to_string(),
            Ok(_) => "?".to_owned(),
            Err(fault) => fault.in_brief().to_string(),
        };
        let verdict = vec![
            String::new(),
            tr!("    at x = {x}, y = {y}", "    en x = {x}, y = {y}"),
            tr!("    expected {expected}", "    attendu {expected}"),
            tr!("    got      {got}", "    obtenu  {got}"),
        ];
        let window = Window::new(size(&self.grid), Some(self.at));
        side_by_side(&[window.cells_with_axes(&self.grid), verdict], 4) + &window.caption()
    }

    fn diagnose(&self, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
        super::diagnose::diagnose(self, outcome, trial)
    }
}
