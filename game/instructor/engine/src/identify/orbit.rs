//! Takes a shape apart into objects that repeat when they are left alone.

use patterns::{Pattern, Rule};
use rustc_hash::FxHashMap;

use super::shape::{Point, Shape};
use crate::universe::Universe;

/// For each run that is made on the side, in bytes.
pub(super) const TRIAL_MEMORY: usize = 256 << 20;
const LONGEST_PERIOD: usize = 128;
/// Cells further apart than this are never joined directly.
const LONGEST_REACH: i64 = 5;

/// For each cell, how far it reaches to join others to its piece.
type Reaches = FxHashMap<Point, i64>;

/// An object that repeats when it is left alone.
pub(super) struct Orbit {
    /// From now, for one period.
    phases: Vec<Shape>,
    /// In one period.
    pub shift: Point,
}

impl Orbit {
    pub fn of(shape: &Shape, rule: Rule) -> Option<Self> {
        let alone = Pattern {
            cells: shape.cells()?,
            rule,
            ..Pattern::default()
        };
        let mut universe = Universe::new(&alone, TRIAL_MEMORY).ok()?;
        let normal = shape.normal();
        let mut phases = vec![shape.clone()];
        while phases.len() <= LONGEST_PERIOD {
            universe.advance(1).ok()?;
            let next = Shape::of(&universe.cells().ok()?)?;
            if next.is_empty() {
                return None;
            }
            if next.len() == shape.len() && next.normal() == normal {
                let (from_x, from_y) = shape.corner();
                let (to_x, to_y) = next.corner();
                let shift = (to_x - from_x, to_y - from_y);
                return Some(Self { phases, shift });
            }
            phases.push(next);
        }
        None
    }

    pub fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    /// How far it goes in `generations`, which are a multiple of its period.
    pub fn motion_in(&self, generations: i64) -> Option<Point> {
        let laps = generations / self.period();
        let (dx, dy) = self.shift;
        Some((dx.checked_mul(laps)?, dy.checked_mul(laps)?))
    }

    pub fn fewest_cells(&self) -> usize {
        self.phases.iter().map(Shape::len).min().unwrap_or(0)
    }

    /// If it had been alone then too.
    pub fn fingerprint_ago(&self, generations: usize) -> u64 {
        let time = -(generations as i64);
        let laps = time.div_euclid(self.period());
        let phase = time.rem_euclid(self.period());
        let (dx, dy) = self.shift;
        self.phases[phase as usize].fingerprint((-laps * dx, -laps * dy))
    }

    /// The same in every phase, however it is turned or mirrored.
    pub fn canonical(&self) -> Shape {
        self.phases
            .iter()
            .map(Shape::canonical)
            .min()
            .unwrap_or_default()
    }
}

/// Cuts `shape` into the smallest pieces that repeat alone. A piece that does not is joined to
/// those near it.
pub(super) fn orbits(shape: &Shape, rule: Rule, least_reach: i64) -> Option<Vec<Orbit>> {
    let mut reaches: Reaches = shape.0.iter().map(|&point| (point, least_reach)).collect();
    for reach in least_reach..=LONGEST_REACH {
        let mut orbits = Vec::new();
        let mut restless = Vec::new();
        for piece in pieces(&reaches) {
            match Orbit::of(&piece, rule) {
                Some(orbit) => orbits.push(orbit),
                None => restless.extend(piece.0),
            }
        }
        if restless.is_empty() {
            return Some(orbits);
        }
        for point in restless {
            reaches.insert(point, reach + 1);
        }
    }
    None
}

/// Two cells are in one piece when either reaches the other.
fn pieces(reaches: &Reaches) -> Vec<Shape> {
    let furthest = reaches.values().copied().max().unwrap_or(1);
    let mut unplaced = reaches.clone();
    let mut pieces = Vec::new();
    for &start in reaches.keys() {
        if unplaced.remove(&start).is_none() {
            continue;
        }
        let mut piece = vec![start];
        let mut next = 0;
        while let Some(&cell) = piece.get(next) {
            for (near, distance) in around(cell, furthest) {
                if let Some(&reach) = unplaced.get(&near)
                    && distance <= reach.max(reaches[&cell])
                {
                    unplaced.remove(&near);
                    piece.push(near);
                }
            }
            next += 1;
        }
        pieces.push(Shape(piece));
    }
    pieces
}

/// The square of cells within `radius`, each with its distance.
fn around((x, y): Point, radius: i64) -> impl Iterator<Item = (Point, i64)> {
    (-radius..=radius).flat_map(move |dx| {
        (-radius..=radius).map(move |dy| ((x + dx, y + dy), dx.abs().max(dy.abs())))
    })
}
