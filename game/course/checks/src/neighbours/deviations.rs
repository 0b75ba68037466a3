//! The ways in which a count departs from the model's.

use model::{Beyond, Counting, REACH, Sides};
use text::Text;

use super::mistakes::*;
use crate::fit::{Deviation, Deviations, Effort, Seen, fit, is_thin, name_sides, value_for};
use crate::input::{Input, filled};
use crate::mistake::{Mistake, Row};
use crate::neighbourhood::{DIAGONALS, ITSELF, SIDES, bit_of};
use crate::picture::{Point, points};
use crate::rules::rules;
use crate::{Call, Crash, Outcome, Value};

const WINDOW: (usize, usize) = (2 * REACH + 1, 2 * REACH + 1);
const RING: u16 = SIDES | DIAGONALS;

/// An empty grid, then each position of the window alone. None is on an edge.
pub(super) fn telling_calls() -> Vec<Call> {
    let lit = [None]
        .into_iter()
        .chain(points(WINDOW).map(|(x, y)| Some((x + 1, y + 1))));
    let call = |lit: Option<Point>| Call::Neighbours {
        grid: filled((WINDOW.0 + 2, WINDOW.1 + 2), |cell| Some(cell) == lit),
        x: REACH + 1,
        y: REACH + 1,
    };
    lit.map(call).collect()
}

pub(super) fn account(seen: &[Seen], effort: Effort) -> Option<Vec<Mistake>> {
    let is_on_edge = |call: &Call| call.sides() != Sides::NONE;
    let read_off = Vec::from_iter(read_weights(seen));
    let mut places = vec![
        Deviation::vague(WRONG_IN_CORNERS, |call| call.sides().0.count_ones() > 1),
        Deviation::vague(WRONG_ON_EDGE, is_on_edge),
        Deviation::vague(WRONG_NEAR_EDGE, is_near_an_edge),
    ];
    // Weights are read from lone cells, so with this they would explain anything.
    if read_off.is_empty() {
        places.push(Deviation::vague(STOPS_EARLY, has_several_around));
    }
    let deviations = Deviations {
        read_off,
        listed: listed(),
        vague: Deviation::of_sizes(places),
    };
    fit(&deviations, seen, effort)
}

fn is_near_an_edge(call: &Call) -> bool {
    let (width, height) = call.size();
    let (x, y) = call.cell().unwrap_or_default();
    x.min(y) < 2 || x + 2 >= width || y + 2 >= height
}

fn has_several_around(call: &Call) -> bool {
    let at = call.cell().unwrap_or_default();
    call.live_cells()
        .into_iter()
        .filter_map(|cell| bit_of(at, cell))
        .count()
        > 1
}

fn listed() -> Vec<Deviation> {
    let with = |row: &'static Row, apply: fn(&mut Counting)| {
        Deviation::new(row.found(), move |model| apply(&mut model.counting))
    };
    let mut listed = vec![
        with(ALWAYS_SUBTRACTS_ITSELF, |counting| {
            counting.start = -1;
            counting.weights[Counting::MIDDLE] = 1;
            counting.floor = 0;
        }),
        with(SWAPPED_AXES, |counting| counting.swaps_axes = true).unknown_on(Call::is_oblong),
        with(STOPS_AT_ONE, |counting| counting.cap = 1),
        with(COUNTS_THE_DEAD, |counting| counting.worths = [1, 0]),
        with(COUNTS_ANY_CELL, |counting| counting.worths = [1, 1]),
        with(WHOLE_GRID_BUT_ITSELF, |counting| {
            counting.covers_the_grid = true
        }),
        with(WHOLE_GRID, |counting| {
            counting.covers_the_grid = true;
            counting.weights[Counting::MIDDLE] = 1;
        }),
        with(ZERO_ON_THE_EDGE, |counting| {
            counting.given_zero = Sides::ALL
        }),
        beyond(NO_EDGES.found(), Sides::ALL, Beyond::Crashes),
    ];
    listed.extend(of_edges(
        WRAPS_AROUND.found(),
        DEAD_EDGES.found(),
        OUTSIDE_IS_ALIVE.found(),
    ));
    for sides in [Sides::FIRST, Sides::LEFT, Sides::TOP] {
        listed.push(beyond(
            BELOW_ZERO.with(|| name_sides(sides)),
            sides,
            Beyond::Crashes,
        ));
    }
    for sides in [Sides::LAST, Sides::RIGHT, Sides::BOTTOM] {
        listed.push(beyond(
            PAST_THE_END.with(|| name_sides(sides)),
            sides,
            Beyond::Crashes,
        ));
    }
    let clamps = [
        (CLAMPS, Sides::ALL, false),
        (CLAMPS_BUT_ITSELF, Sides::ALL, true),
        (CLAMPS_AT_ZERO, Sides::FIRST, false),
        (CLAMPS_AT_ZERO, Sides::FIRST, true),
    ];
    for (row, sides, skips_the_middle) in clamps {
        listed.push(Deviation::new(row.found(), move |model| {
            model.counting.set_beyond(sides, Beyond::Clamps);
            model.counting.skips_the_middle = skips_the_middle;
        }));
    }
    listed.push(beyond(SPILLS.found(), Sides::ACROSS, Beyond::Spills).unknown_on(is_thin));
    for sides in Sides::every() {
        let mistake = IGNORES_BORDER.with(|| name_sides(sides));
        listed.push(Deviation::new(mistake, move |model| {
            model.counting.ignored = sides
        }));
    }
    listed
}

/// Other edges than the subject's, for any function that counts.
pub(crate) fn of_edges(wraps: Mistake, dead: Mistake, alive: Mistake) -> Vec<Deviation> {
    let mut deviations = Vec::new();
    for sides in [
        Sides::ALL,
        Sides::ACROSS,
        Sides::DOWN,
        Sides::FIRST,
        Sides::LAST,
    ] {
        deviations.push(if rules().wraps {
            beyond(dead.clone(), sides, Beyond::Dead)
        } else {
            beyond(wraps.clone(), sides, Beyond::Wraps).unknown_on(is_thin)
        });
        deviations.push(beyond(alive.clone(), sides, Beyond::Alive));
    }
    deviations
}

fn beyond(mistake: Mistake, sides: Sides, beyond: Beyond) -> Deviation {
    Deviation::new(mistake, move |model| {
        model.counting.set_beyond(sides, beyond)
    })
}

/// How often the answer counts each position, if that is not as it should.
fn read_weights(seen: &[Seen]) -> Option<Deviation> {
    // A crash is read as a count that has gone below zero.
    let count = |call| match value_for(seen, &call) {
        Some(Value::Count(count)) => i8::try_from(*count).ok(),
        Some(_) => None,
        None => Some(-1),
    };
    let counts: Vec<i8> = telling_calls()
        .into_iter()
        .map(count)
        .collect::<Option<_>>()?;
    let start = counts[0];
    let weights = std::array::from_fn(|position| counts[position + 1].saturating_sub(start));

    let bits = points(WINDOW).map(|cell| bit_of((REACH, REACH), cell));
    let weighed: Vec<(Option<u16>, i8)> = bits.zip(weights).collect();
    let counted = |fits: fn(i8) -> bool| -> u16 {
        let fitting = weighed.iter().filter(|(_, weight)| fits(*weight));
        fitting.filter_map(|(bit, _)| *bit).sum()
    };
    let subtracts_itself = start < 0;
    if weights.iter().any(|&weight| weight < 0)
        || (subtracts_itself && weights[Counting::MIDDLE] != 1)
    {
        return None;
    }
    let missed = counted(|weight| weight == 0) & RING;
    let twice = counted(|weight| weight > 1) & RING;
    let counts_itself = counted(|weight| weight > 0) & ITSELF != 0 && !subtracts_itself;
    let goes_too_far = weighed
        .iter()
        .any(|(bit, weight)| bit.is_none() && *weight != 0);

    let mut mistakes = Vec::from_iter((start > 0).then(|| NEVER_ZERO.with(|| start.to_string())));
    mistakes.extend(subtracts_itself.then(|| ALWAYS_SUBTRACTS_ITSELF.found()));
    mistakes.extend(match missed {
        0 => None,
        RING if counts_itself => Some(ONLY_ITSELF.found()),
        RING if !goes_too_far => Some(ALWAYS_ZERO.found()),
        SIDES => Some(ONLY_DIAGONALS.found()),
        DIAGONALS => Some(ONLY_SIDES.found()),
        _ => Some(MISSES_POSITIONS.with(|| name_positions(missed))),
    });
    mistakes.extend((counts_itself && missed != RING).then(|| COUNTS_ITSELF.found()));
    mistakes.extend((twice != 0).then(|| COUNTS_TWICE.with(|| name_positions(twice))));
    mistakes.extend(goes_too_far.then(|| TOO_FAR.found()));
    (!mistakes.is_empty()).then(|| {
        Deviation::of_several(mistakes, move |model| {
            model.counting.weights = weights;
            model.counting.start = start.into();
        })
    })
}

/// A crash on an edge, in an answer that has none in the middle.
pub(super) fn symptom(call: &Call, outcome: &Outcome, seen: &[Seen]) -> Option<Mistake> {
    let (row, ends) = match outcome.crash()? {
        Crash::BelowZero => (BELOW_ZERO, Sides::FIRST),
        Crash::PastTheEnd => (PAST_THE_END, Sides::LAST),
        Crash::Other => return None,
    };
    let sides = Sides(call.sides().0 & ends.0);
    let runs_inside = telling_calls()
        .iter()
        .all(|call| value_for(seen, call).is_some());
    (sides != Sides::NONE && runs_inside).then(|| row.with(|| name_sides(sides)))
}

pub(crate) fn name_positions(positions: u16) -> String {
    const NAMES: [Text; 9] = [
        Text("top left", "en haut à gauche"),
        Text("above", "au-dessus"),
        Text("top right", "en haut à droite"),
        Text("left", "à gauche"),
        Text("the cell itself", "la cellule elle-même"),
        Text("right", "à droite"),
        Text("bottom left", "en bas à gauche"),
        Text("below", "en dessous"),
        Text("bottom right", "en bas à droite"),
    ];
    let named = (0..)
        .zip(NAMES)
        .filter(|(bit, _)| positions >> bit & 1 == 1);
    Vec::from_iter(named.map(|(_, name)| name.get())).join(", ")
}
