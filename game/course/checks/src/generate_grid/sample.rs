//! Grids drawn from the callee, each with a seed of its own.

use std::ops::Range;

use crate::case::PUBLIC_SEED;
use crate::failure::Failure;
use crate::illustration::{asked_size, expected_and_got};
use crate::mistake::Mistake;
use crate::picture::{Point, Size};
use crate::rules::rules;
use crate::window::draws;
use crate::{Call, Callee, Grid, Outcome, Value};

/// A call for each index, which is added to the seed. So ranges that do not overlap are independent.
pub(super) fn calls((width, height): Size, range: Range<u64>) -> impl Iterator<Item = Call> {
    range.map(move |index| Call::GenerateGrid {
        width,
        height,
        seed: PUBLIC_SEED + index,
    })
}

/// So many grids that a right answer leaves a cell the same in all of them once in 2^`bits`.
pub(super) fn enough_grids(bits: u32) -> u64 {
    let likelier = rules().odds.max(1.0 - rules().odds);
    (f64::from(bits) / -likelier.log2()).ceil() as u64
}

/// What a failure says of a sample.
pub(super) struct Complaint {
    pub expected: String,
    pub got: String,
    /// The cell that it is about.
    pub mark: Option<Point>,
    /// What this shows by itself.
    pub mistake: Option<Mistake>,
}

pub(super) struct Sample {
    pub grids: Vec<Grid>,
    first_call: Call,
    /// What the answer printed during that call.
    printed: String,
}

impl Sample {
    pub fn draw(callee: &dyn Callee, size: Size, range: Range<u64>) -> Result<Self, Box<Failure>> {
        let calls: Vec<Call> = calls(size, range).collect();
        let mut sample = Self {
            grids: Vec::new(),
            first_call: calls[0].clone(),
            printed: String::new(),
        };
        for (outcome, call) in callee.call_all(&calls).into_iter().zip(calls) {
            let Ok(Value::Grid(grid)) = outcome.result else {
                return Err(Box::new(Failure::new(asked_size(&call), call, outcome)));
            };
            if sample.grids.is_empty() {
                sample.printed = outcome.printed;
            }
            sample.grids.push(grid);
        }
        Ok(sample)
    }

    /// Shows the first three grids, then what was expected of them all and what came.
    pub fn failure(&self, complaint: Complaint) -> Box<Failure> {
        const SHOWN_GRIDS: usize = 3;
        self.failure_showing(
            &Vec::from_iter(self.grids.iter().take(SHOWN_GRIDS)),
            complaint,
        )
    }

    pub fn failure_showing(&self, grids: &[&Grid], complaint: Complaint) -> Box<Failure> {
        let mut paragraphs = vec![asked_size(&self.first_call)];
        paragraphs.extend(draws(grids, complaint.mark));
        paragraphs.push(expected_and_got(&complaint.expected, &complaint.got));
        let outcome = Outcome {
            result: Ok(Value::Grid(self.grids[0].clone())),
            printed: self.printed.clone(),
        };
        Box::new(Failure {
            mistakes: Vec::from_iter(complaint.mistake),
            ..Failure::new(paragraphs.join("\n\n"), self.first_call.clone(), outcome)
        })
    }
}

/// The first `limit` positions that every grid has, each with whether it is alive in each grid.
pub(super) fn histories<'a>(
    grids: impl Iterator<Item = &'a Grid> + Clone,
    limit: usize,
) -> Vec<(Point, Vec<bool>)> {
    let height = grids.clone().map(Vec::len).min().unwrap_or(0);
    let width_of = |y: usize| grids.clone().map(|grid| grid[y].len()).min().unwrap_or(0);
    let cells = (0..height).flat_map(|y| (0..width_of(y)).map(move |x| (x, y)));
    let history = |(x, y): Point| ((x, y), grids.clone().map(|grid| grid[y][x]).collect());
    cells.take(limit).map(history).collect()
}

pub(super) fn is_stuck(history: &[bool]) -> bool {
    !history.contains(&true) || !history.contains(&false)
}

pub(super) fn population(grid: &Grid) -> usize {
    grid.iter().flatten().filter(|&&alive| alive).count()
}
