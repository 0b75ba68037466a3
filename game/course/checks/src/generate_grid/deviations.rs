//! The ways in which grids depart from fair draws. Values differ from one right answer to the next, so
//! these are read from many grids together: their shape, then their cells, then their odds.

use model::Sides;

use super::mistakes::*;
use super::sample::{calls, enough_grids, histories, is_stuck, population};
use crate::fit::{Effort, Seen};
use crate::input::Input;
use crate::mistake::{Mistake, ONLY_SMALL, ONLY_SQUARE, Row};
use crate::picture::{Point, Size, has_size, has_uneven_rows, size};
use crate::rules::rules;
use crate::{Call, Crash, Grid, Outcome, Value};

/// Their sides are far enough apart that a swap, a fixed size and an error of one cannot be taken for one
/// another.
const SQUARE: Size = (6, 6);
const WIDE: Size = (8, 4);
const TALL: Size = (3, 7);
/// How many standard deviations the share of live cells may stray.
const MARGIN: f64 = 5.0;
/// The least variance of the population, as a share of what independent cells give.
const LEAST_VARIANCE: f64 = 0.45;
const MOST_CELLS: usize = 500;

/// Which cells are alive.
type Pattern = fn(Point) -> bool;

/// The first seed comes twice.
pub(super) fn telling_calls() -> Vec<Call> {
    let many = 0..enough_grids(30).max(64);
    let first = calls(SQUARE, 0..1);
    let others = calls(SQUARE, many.clone()).chain(calls(WIDE, many));
    first.chain(others).chain(calls(TALL, 0..4)).collect()
}

pub(super) fn account(seen: &[Seen], _: Effort) -> Option<Vec<Mistake>> {
    let [square, wide, tall] = [SQUARE, WIDE, TALL].map(|asked| grids_of(seen, asked));
    let square = square?;
    if square
        .iter()
        .any(|grid| has_uneven_rows(grid) || size(grid) != size(square[0]))
    {
        return Some(vec![UNEVEN_ROWS.found()]);
    }
    let mut samples = vec![&square[1..]];
    let mut mistakes = Vec::new();
    match (&wide, &tall) {
        (Some(wide), Some(tall)) => {
            mistakes.extend(of_shape([square[0], wide[0], tall[0]])?.map(Row::found));
            samples.push(wide);
        }
        _ if has_size(square[0], SQUARE) => mistakes.push(ONLY_SQUARE.found()),
        _ => return None,
    }
    if size(square[0]).0 == 0 {
        return Some(mistakes);
    }
    let of_cells = samples.iter().find_map(|grids| of_cells(grids));
    mistakes.extend(of_cells.or_else(|| of_populations(&samples)));
    mistakes.extend((square[0] != square[1]).then(|| OWN_GENERATOR.found()));
    Some(mistakes)
}

/// The grids of the telling calls of one size, unless one of those gave none.
fn grids_of<'a>(seen: &[Seen<'a>], asked: Size) -> Option<Vec<&'a Grid>> {
    let telling = seen.iter().take(telling_calls().len());
    let grid = |(_, value): &Seen<'a>| match value {
        Some(Value::Grid(grid)) => Some(grid),
        _ => None,
    };
    let grids: Vec<&Grid> = telling
        .filter(|(call, _)| call.size() == asked)
        .map(grid)
        .collect::<Option<_>>()?;
    (grids.len() > 1).then_some(grids)
}

/// The inner `None` is a right shape.
fn of_shape(grids: [&Grid; 3]) -> Option<Option<&'static Row>> {
    let asked = [SQUARE, WIDE, TALL];
    let got = grids.map(|grid| size(grid));
    let is_within_one =
        |(got, asked): (&Size, Size)| got.0.abs_diff(asked.0) <= 1 && got.1.abs_diff(asked.1) <= 1;
    Some(Some(match got {
        _ if grids.iter().any(|grid| has_uneven_rows(grid)) => UNEVEN_ROWS,
        _ if got == asked => return Some(None),
        _ if got == asked.map(|(width, height)| (height, width)) => TURNED,
        _ if got.iter().all(|(width, _)| *width == 0) => NO_CELLS,
        [square, wide, tall] if square == wide && wide == tall => FIXED_SIZE,
        _ if got.iter().zip(asked).all(is_within_one) => ONE_MORE_OR_LESS,
        [SQUARE, ..] => ONLY_SQUARE,
        _ => return None,
    }))
}

/// Cells that never change, or that always agree.
fn of_cells(grids: &[&Grid]) -> Option<Mistake> {
    let cells = histories(grids.iter().copied(), MOST_CELLS);
    let shape = size(grids[0]);
    let (stuck, varying): (Vec<_>, Vec<_>) =
        cells.iter().partition(|(_, history)| is_stuck(history));
    if varying.is_empty() {
        let patterns: [(Pattern, _); 4] = [
            (|_| false, ONE_VALUE),
            (|_| true, ONE_VALUE),
            (|(x, y)| (x + y) % 2 == 0, CHECKERBOARD),
            (|(x, y)| (x + y) % 2 == 1, CHECKERBOARD_FROM_DEAD),
        ];
        let is_shown = |pattern: Pattern| {
            cells
                .iter()
                .all(|(cell, history)| history[0] == pattern(*cell))
        };
        let known = patterns.into_iter().find(|(pattern, _)| is_shown(*pattern));
        return Some(known.map_or(SAME_GRID, |(_, row)| row).found());
    }
    if !stuck.is_empty() {
        // With very wrong odds, a cell can look stuck although it is drawn.
        let live = varying
            .iter()
            .flat_map(|(_, history)| history)
            .filter(|&&is_alive| is_alive)
            .count();
        let share = live as f64 / (varying.len() * grids.len()) as f64;
        if !(rules().odds / 2.0..(1.0 + rules().odds) / 2.0).contains(&share) {
            return Some(wrong_odds());
        }
        let is_on_edge = |cell: Point| Sides::of(shape, cell) != Sides::NONE;
        let is_the_border = cells
            .iter()
            .all(|(cell, history)| is_stuck(history) == is_on_edge(*cell));
        return Some(
            if is_the_border {
                DEAD_BORDER
            } else {
                SKIPS_CELLS
            }
            .found(),
        );
    }
    let first_alike = |history| {
        cells
            .iter()
            .find(|(_, other)| other == history)
            .map(|(cell, _)| *cell)
    };
    let copies = |original: fn(Point) -> Point| {
        cells
            .iter()
            .all(|(cell, history)| first_alike(history) == Some(original(*cell)))
    };
    let row = if copies(|cell| cell) {
        return None;
    } else if copies(|_| (0, 0)) {
        ONE_DRAW
    } else if copies(|(_, y)| (0, y)) {
        ONE_DRAW_PER_ROW
    } else if copies(|(x, _)| (x, 0)) {
        ONE_ROW_COPIED
    } else {
        SHARED_DRAW
    };
    Some(row.found())
}

/// A population that is steered, or odds that are wrong.
fn of_populations(samples: &[&[&Grid]]) -> Option<Mistake> {
    let mut live = 0.0;
    let mut cells = 0.0;
    let mut squares = 0.0;
    for grids in samples {
        let populations = Vec::from_iter(grids.iter().map(|grid| population(grid) as f64));
        let mean = populations.iter().sum::<f64>() / grids.len() as f64;
        live += mean * grids.len() as f64;
        cells += grids.iter().copied().flatten().map(Vec::len).sum::<usize>() as f64;
        squares += populations
            .iter()
            .map(|live| (live - mean).powi(2))
            .sum::<f64>();
    }
    let odds = rules().odds;
    let is_fair = (live - cells * odds).abs() < MARGIN * (cells * odds * (1.0 - odds)).sqrt();
    let is_steered = squares < LEAST_VARIANCE * live * (1.0 - live / cells);
    match (is_steered, is_fair) {
        (true, true) => Some(EXACTLY_HALF.found()),
        (true, false) => Some(SCATTERED.found()),
        (false, false) => Some(wrong_odds()),
        (false, true) => None,
    }
}

pub(super) fn symptom(call: &Call, outcome: &Outcome, seen: &[Seen]) -> Option<Mistake> {
    if call.is_large() && account(seen, Effort::Full).is_some_and(|mistakes| mistakes.is_empty()) {
        return Some(ONLY_SMALL.found());
    }
    (outcome.crash() == Some(Crash::PastTheEnd)).then(|| PAST_THE_END.found())
}
