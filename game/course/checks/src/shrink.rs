//! Looks for the smallest case that fails in the same way.

use std::ops::Range;

use model::Sides;

use crate::case::Case;
use crate::input::Input;
use crate::picture::Point;
use crate::rules::rules;
use crate::{Call, Callee, Outcome};

/// The most rounds of the search. Each starts the callee again.
const ROUNDS: usize = 40;
/// With more live cells than this, they are taken away by the handful.
const FEW_CELLS: usize = 16;

pub(crate) fn shrink(mut case: Case, mut outcome: Outcome, callee: &dyn Callee) -> (Case, Outcome) {
    let Some(topic) = case.topic else {
        return (case, outcome);
    };
    for _ in 0..ROUNDS {
        let mut calls = cropped(&case.call);
        calls.extend(with_fewer_cells(&case.call));
        calls.retain(|call| topic(&case.call, call));
        if calls.is_empty() {
            break;
        }
        let outcomes = callee.call_all(&calls);
        let smaller = |call| Case {
            part: case.part,
            generation: case.generation,
            ..Case::modelled(call).about(topic)
        };
        // Otherwise another mistake could take the place of the one that was found.
        let fails_alike = |(smaller, its): &(Case, Outcome)| {
            its.crash() == outcome.crash() && !its.is_fatal() && !smaller.is_passed_by(its)
        };
        match calls
            .into_iter()
            .map(smaller)
            .zip(outcomes)
            .find(fails_alike)
        {
            Some(found) => (case, outcome) = found,
            None => break,
        }
    }
    (case, outcome)
}

/// The call with rows or columns cut off, the boldest cuts first. A square stays square, and a cell stays
/// off the edges: otherwise the answer could fail for a new reason.
fn cropped(call: &Call) -> Vec<Call> {
    let (width, height) = call.size();
    let corners = [Sides::LAST, Sides::FIRST, Sides(0b1001), Sides(0b0110)];
    let cut_together = if call.is_oblong() {
        Sides::EACH
    } else {
        corners
    };
    let mut calls = Vec::new();
    for sides in cut_together {
        for cut in halvings(width.max(height)) {
            let off = |side| if sides.meets(side) { cut } else { 0 };
            let columns = off(Sides::LEFT)..width.saturating_sub(off(Sides::RIGHT));
            let rows = off(Sides::TOP)..height.saturating_sub(off(Sides::BOTTOM));
            calls.extend(within(call, columns, rows));
        }
    }
    calls.retain(|smaller| call.sides() != Sides::NONE || smaller.sides() == Sides::NONE);
    calls
}

fn within(call: &Call, columns: Range<usize>, rows: Range<usize>) -> Option<Call> {
    let (x, y) = call.cell().unwrap_or((columns.start, rows.start));
    let is_allowed = columns.len().min(rows.len()) >= rules().least_side();
    if !is_allowed || !columns.contains(&x) || !rows.contains(&y) {
        return None;
    }
    let cell = (x - columns.start, y - rows.start);
    let grid = call.grid()[rows]
        .iter()
        .map(|row| row[columns.clone()].to_vec());
    Some(call.with(grid.collect(), cell))
}

fn with_fewer_cells(call: &Call) -> Vec<Call> {
    let live = call.live_cells();
    let without = |cells: &[Point]| {
        let mut grid = call.grid().to_vec();
        for &(x, y) in cells {
            grid[y][x] = false;
        }
        call.with(grid, call.cell().unwrap_or_default())
    };
    let handfuls = halvings(live.len()).take_while(|&handful| live.len() <= FEW_CELLS * handful);
    handfuls
        .flat_map(|handful| live.chunks(handful))
        .map(without)
        .collect()
}

/// `start`, its half, its quarter, and so on down to 1.
fn halvings(start: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(start), |number| Some(number / 2)).take_while(|&number| number > 0)
}
