//! Calls on a grid that has one live cell.

use std::cmp::Ordering;

use crate::case::Case;
use crate::neighbourhood::bit_of_cell;
use crate::neighbours::spot::Spot;
use crate::picture::{Point, Size, is_on_edge, points};
use crate::topic::Figure;
use crate::trial::Trial;
use crate::{Outcome, Value};

pub(super) const SIZE: Size = (5, 5);
pub(super) const MIDDLE: Point = (2, 2);

/// What the answer counts at `at` when only `cell` is alive.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub size: Size,
    pub at: Point,
    pub cell: Point,
    pub got: i128,
    expected: i128,
}

impl Probe {
    pub fn is_right(&self) -> bool {
        self.got == self.expected
    }

    /// Whether the count is too low, right or too high.
    pub fn error(&self) -> Ordering {
        self.got.cmp(&self.expected)
    }

    /// What would be right if x and y traded places.
    pub fn expected_if_swapped(&self) -> i128 {
        let (x, y) = self.at;
        Spot::single(self.size, (y, x), self.cell).expected()
    }

    pub fn is_on_edge(&self) -> bool {
        is_on_edge(self.size, self.at)
    }

    /// Whether neither of the two cells is on an edge.
    pub fn is_inner(&self) -> bool {
        !self.is_on_edge() && !is_on_edge(self.size, self.cell)
    }

    /// The live cell's bit, if it is among the nine positions.
    pub fn position(&self) -> Option<u16> {
        bit_of_cell(self.at, self.cell)
    }

    /// Whether the live cell would be a neighbour if opposite edges were joined.
    pub fn is_across(&self) -> bool {
        let (width, height) = self.size;
        let (x, y) = self.at;
        let (live_x, live_y) = self.cell;
        let touches = |gap: usize, length: usize| gap <= 1 || gap + 1 == length;
        touches(x.abs_diff(live_x), width) && touches(y.abs_diff(live_y), height)
    }
}

pub(super) fn count(outcome: &Outcome) -> Option<i128> {
    match outcome.result {
        Ok(Value::Count(count)) => Some(count),
        _ => None,
    }
}

pub(super) fn count_at(spot: &Spot, trial: &Trial) -> Option<i128> {
    count(&trial.subject.call(&spot.call()))
}

/// Runs one probe for each cell asked about and each live cell.
pub(super) fn run_probes(trial: &Trial) -> Vec<Probe> {
    let pairs = points(SIZE).flat_map(|at| points(SIZE).map(move |cell| (at, cell)));
    run(SIZE, pairs.collect(), trial)
}

/// The first live cell of a failing case that is miscounted when it is alone, in the direction in
/// which `got` is wrong.
pub(super) fn first_miscounted(spot: &Spot, got: i128, trial: &Trial) -> Option<Probe> {
    const MOST_TRIED: usize = 50;
    let cells = spot.live_cells().into_iter().take(MOST_TRIED);
    let probes = run(
        spot.size(),
        cells.map(|cell| (spot.at, cell)).collect(),
        trial,
    );
    let error = got.cmp(&spot.expected());
    probes.into_iter().find(|probe| probe.error() == error)
}

/// Runs a probe for each pair of a cell asked about and a live cell. Calls that crash are left out.
fn run(size: Size, pairs: Vec<(Point, Point)>, trial: &Trial) -> Vec<Probe> {
    let spots: Vec<Spot> = pairs
        .iter()
        .map(|&(at, cell)| Spot::single(size, at, cell))
        .collect();
    let outcomes = trial.outcomes(&spots);
    let mut probes = Vec::new();
    for (((at, cell), spot), outcome) in pairs.into_iter().zip(spots).zip(outcomes) {
        if let Some(got) = count(&outcome) {
            probes.push(Probe {
                size,
                at,
                cell,
                got,
                expected: spot.expected(),
            });
        }
    }
    probes
}

/// The positions around the middle where a lone live cell is counted so many times.
pub(super) fn positions_counted(times: i128, probes: &[Probe]) -> u16 {
    probes
        .iter()
        .filter(|probe| probe.at == MIDDLE && probe.got == times)
        .filter_map(|probe| bit_of_cell(MIDDLE, probe.cell))
        .sum()
}
