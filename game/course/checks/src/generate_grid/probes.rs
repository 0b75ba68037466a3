//! The probes of `generate_grid`. Its values differ from one right answer to the next, so each probe
//! reads a measure of many grids: the first thing that is wrong with them.

use std::collections::BTreeSet;

use super::sample::population;
use crate::picture::{Size, has_size, points};
use crate::probes::{Probe, Reading};
use crate::{Call, Grid, PUBLIC_SEED, Value};

/// Enough grids for two cells never to agree in all of them by chance.
const FEW_GRIDS: u64 = 28;
const MANY_GRIDS: u64 = 96;
/// How far from one half the share of live cells may be, over many grids: five standard deviations.
const ODDS_MARGIN: f64 = 0.037;
/// The least variance of the population, as a share of what independent cells give.
const LEAST_VARIANCE: f64 = 0.45;

pub(crate) fn probes() -> Vec<Probe> {
    vec![
        probe((3, 3), FEW_GRIDS, read_cells),
        probe((4, 3), FEW_GRIDS, read_cells),
        probe((3, 4), FEW_GRIDS, read_cells),
        probe((7, 7), MANY_GRIDS, read_population),
    ]
}

/// A probe of so many grids. Its first seed is used twice.
fn probe(size: Size, grids: u64, read: fn(Size, &[&Grid]) -> Reading) -> Probe {
    let (width, height) = size;
    let call = |index| Call::GenerateGrid {
        width,
        height,
        seed: PUBLIC_SEED + index,
    };
    let calls = std::iter::once(0).chain(0..grids).map(call).collect();
    Probe::new(calls, move |values| {
        let mut grids = Vec::new();
        let mut wrong_shapes = BTreeSet::new();
        for value in values {
            let Value::Grid(grid) = value else {
                return Reading::new(0, ());
            };
            if !has_size(grid, size) {
                wrong_shapes.insert(grid.iter().map(Vec::len).collect::<Vec<_>>());
            }
            grids.push(grid);
        }
        match wrong_shapes.len() {
            0 => read(size, &grids),
            1 => Reading::new(1, wrong_shapes),
            _ => Reading::new(1, "the shape is random"),
        }
    })
}

/// Reads which cells never change, or else which always agree.
fn read_cells(size: Size, grids: &[&Grid]) -> Reading {
    let history = |(x, y): (usize, usize)| grids.iter().map(move |grid| grid[y][x]).collect();
    let histories: Vec<Vec<bool>> = points(size).map(history).collect();
    let is_stuck = |history: &Vec<bool>| history.iter().all(|&cell| cell == history[0]);
    if histories.iter().any(is_stuck) {
        let stuck: Vec<Option<bool>> = histories
            .iter()
            .map(|history| is_stuck(history).then_some(history[0]))
            .collect();
        let nearness = if histories.iter().all(is_stuck) { 2 } else { 3 };
        return Reading::new(nearness, stuck);
    }
    let first_alike = |history| histories.iter().position(|other| other == history);
    let twins: Vec<Option<usize>> = histories.iter().map(first_alike).collect();
    if (0..).zip(&twins).any(|(cell, &twin)| twin != Some(cell)) {
        return Reading::new(4, twins);
    }
    Reading::new(Reading::RIGHT, ())
}

fn read_population((width, height): Size, grids: &[&Grid]) -> Reading {
    let cells = read_cells((width, height), grids);
    if cells != Reading::new(Reading::RIGHT, ()) {
        return cells;
    }
    let populations: Vec<f64> = grids.iter().map(|grid| population(grid) as f64).collect();
    let count = populations.len() as f64;
    let mean = populations.iter().sum::<f64>() / count;
    let squares = populations.iter().map(|live| (live - mean).powi(2));
    let variance = squares.sum::<f64>() / count;
    let odds = mean / (width * height) as f64;

    let is_fair = (odds - 0.5).abs() < ODDS_MARGIN;
    if variance < LEAST_VARIANCE * mean * (1.0 - odds) {
        Reading::new(4, ("the population is steered", is_fair))
    } else if !is_fair {
        Reading::new(5, "the odds are wrong")
    } else if grids[0] != grids[1] {
        Reading::new(5, "the seed is ignored")
    } else {
        cells
    }
}
