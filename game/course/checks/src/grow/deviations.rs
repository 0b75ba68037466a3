//! The ways in which a generation departs from the model's.

use model::{Counting, Fates, Growing, Order, REACH, Sides};
use rand::RngExt;

use super::mistakes::*;
use crate::case::PUBLIC_SEED;
use crate::fit::{Deviation, Deviations, Effort, Seen, fit, name_sides};
use crate::input::{Input, filled};
use crate::mistake::Mistake;
use crate::neighbourhood::{DIAGONALS, ITSELF, SIDES, around, bit_of, singles};
use crate::neighbours::{name_positions, of_edges};
use crate::picture::{has_size, points, size};
use crate::rules::rules;
use crate::{Call, Crash, Outcome, Value, generator, name_counts};

/// A cell in each of its 18 situations, then grids at random, in which the order of the changes shows.
pub(super) fn telling_calls() -> Vec<Call> {
    let mut grids = Vec::new();
    for itself in [0, ITSELF] {
        let mut alive = itself;
        for neighbour in [0]
            .into_iter()
            .chain(singles().filter(|&single| single != ITSELF))
        {
            alive |= neighbour;
            grids.push(around((5, 5), (2, 2), alive, || false));
        }
    }
    let mut rng = generator(PUBLIC_SEED);
    for odds in [0.3, 0.5, 0.7, 0.9] {
        let is_inside = |(x, y)| Sides::of((7, 7), (x, y)) == Sides::NONE;
        grids.push(filled((7, 7), |cell| {
            is_inside(cell) && rng.random_bool(odds)
        }));
    }
    grids.into_iter().map(Call::Grow).collect()
}

pub(super) fn account(seen: &[Seen], effort: Effort) -> Option<Vec<Mistake>> {
    let mut all_fates: Vec<Fates> = Vec::new();
    for order in [Order::Together].into_iter().chain(orders()) {
        let fates = read_fates(order, seen);
        if fates != rules().fates && !all_fates.contains(&fates) {
            all_fates.push(fates);
        }
    }
    let of_fates =
        |fates| Deviation::of_several(name_fates(fates), move |model| model.growing.fates = fates);
    let deviations = Deviations {
        read_off: all_fates.into_iter().map(of_fates).collect(),
        listed: listed(),
        vague: Deviation::of_sizes([]),
    };
    fit(&deviations, seen, effort)
}

/// The usual orders of changes in place.
fn orders() -> [Order; 6] {
    let order = |by_columns, is_backwards, line_by_line| Order::InPlace {
        by_columns,
        is_backwards,
        line_by_line,
    };
    [
        order(false, false, false),
        order(true, false, false),
        order(false, true, false),
        order(true, true, false),
        order(false, false, true),
        order(true, false, true),
    ]
}

fn listed() -> Vec<Deviation> {
    let mut listed = Vec::new();
    for order in orders() {
        let row = match order {
            Order::InPlace {
                line_by_line: true, ..
            } => LINE_BY_LINE,
            Order::InPlace {
                by_columns: true, ..
            } => IN_PLACE_BY_COLUMNS,
            _ => IN_PLACE,
        };
        listed.push(Deviation::new(row.found(), move |model| {
            model.growing.order = order
        }));
    }
    listed.extend([
        Deviation::new(DEATHS_THEN_BIRTHS.found(), |model| {
            model.growing.order = Order::DeathsFirst
        }),
        Deviation::new(TWO_GENERATIONS.found(), |model| {
            model.growing.generations = 2
        }),
        Deviation::new(SWAPPED_AXES.found(), |model| {
            model.counting.swaps_axes = true
        })
        .unknown_on(Call::is_oblong),
        Deviation::new(SWAPPED_AXES.found(), |model| model.growing.is_turned = true)
            .unknown_on(Call::is_oblong),
        Deviation::new(SWAPPED_AXES.found(), |model| {
            model.counting.swaps_axes = true;
            model.growing.is_turned = true;
        })
        .unknown_on(Call::is_oblong),
        Deviation::new(COUNTS_THE_CELL.found(), |model| {
            model.counting.weights[Counting::MIDDLE] = 1
        }),
    ]);
    for sides in [Sides::ALL, Sides::FIRST, Sides::LAST]
        .into_iter()
        .chain(Sides::EACH)
    {
        let names = || name_sides(sides);
        listed.extend([
            Deviation::new(FROZEN_BORDER.with(names), move |model| {
                model.growing.frozen = sides
            }),
            Deviation::new(DEAD_BORDER.with(names), move |model| {
                model.growing.killed = sides
            }),
            Deviation::new(IGNORES_BORDER.with(names), move |model| {
                model.counting.ignored = sides
            }),
        ]);
    }
    listed.extend(of_edges(
        WRAPS_AROUND.found(),
        DEAD_EDGES.found(),
        OUTSIDE_IS_ALIVE.found(),
    ));
    let last_row_and_column = 0b111_100_100;
    for missed in
        singles()
            .filter(|&single| single != ITSELF)
            .chain([SIDES, DIAGONALS, last_row_and_column])
    {
        listed.push(Deviation::new(
            MISSES_POSITIONS.with(|| name_positions(missed)),
            move |model| {
                let window = points((2 * REACH + 1, 2 * REACH + 1));
                for (weight, cell) in model.counting.weights.iter_mut().zip(window) {
                    if bit_of((REACH, REACH), cell).is_some_and(|bit| bit & missed != 0) {
                        *weight = 0;
                    }
                }
            },
        ));
    }
    listed
}

/// The rule that the answer follows, if its cells change in this order. What was never seen is taken to be right.
fn read_fates(order: Order, seen: &[Seen]) -> Fates {
    const MOST_GRIDS: usize = 600;
    let mut fates = rules().fates;
    let mut met = Fates {
        births: 0,
        survivals: 0,
    };
    for (call, value) in seen.iter().take(MOST_GRIDS) {
        if let Some(Value::Grid(after)) = value
            && has_size(after, call.size())
            && met.births & met.survivals != Fates::ALL
        {
            Growing::read_fates(order, call.grid(), after, &mut met, &mut fates);
        }
    }
    fates
}

fn name_fates(fates: Fates) -> Vec<Mistake> {
    let right = rules().fates;
    let whole = match (fates.births, fates.survivals) {
        (0, 0) => Some(ALL_DEAD),
        (0, Fates::ALL) => Some(NEVER_CHANGES),
        (Fates::ALL, 0) => Some(INVERTS),
        exchanged if exchanged == (right.survivals, right.births) => Some(RULES_EXCHANGED),
        _ => None,
    };
    if let Some(row) = whole {
        return vec![row.found()];
    }
    let below_the_least = right.survivals.wrapping_sub(1) & !right.survivals & Fates::ALL;
    let of_live_cells = match fates.survivals {
        0 => Some(NO_SURVIVAL),
        Fates::ALL => Some(NO_DEATH),
        same if same == right.survivals >> 1 => Some(COUNTS_THE_CELL),
        same if same == right.births => Some(ONLY_THREE),
        same if same == right.survivals | below_the_least => Some(NO_LONELINESS),
        same if same == Fates::ALL & !below_the_least => Some(NO_CROWDING),
        _ => None,
    };
    let of_dead_cells = match fates.births {
        0 => Some(NO_BIRTH),
        same if same == right.survivals => Some(SAME_RULE_FOR_ALL),
        _ => None,
    };
    let halves = [
        (
            fates.survivals,
            right.survivals,
            of_live_cells,
            SURVIVES_WRONGLY,
            DIES_WRONGLY,
        ),
        (
            fates.births,
            right.births,
            of_dead_cells,
            BORN_WRONGLY,
            NEVER_BORN,
        ),
    ];
    let mut mistakes = Vec::new();
    for (own, right, known, too_many, too_few) in halves {
        match known {
            _ if own == right => {}
            Some(row) => mistakes.push(row.found()),
            None => {
                for (counts, row) in [(own & !right, too_many), (right & !own, too_few)] {
                    mistakes.extend(
                        (counts != 0).then(|| row.with(|| name_counts(counts).unwrap_or_default())),
                    );
                }
            }
        }
    }
    mistakes
}

pub(super) fn symptom(call: &Call, outcome: &Outcome, _: &[Seen]) -> Option<Mistake> {
    match (outcome.value(), outcome.crash()) {
        (Some(Value::Grid(got)), _) if !has_size(got, call.size()) => {
            let [before, after] =
                [call.size(), size(got)].map(|(width, height)| format!("{width} x {height}"));
            Some(CHANGES_SIZE.with(|| format!("{before} → {after}")))
        }
        (_, Some(Crash::BelowZero | Crash::PastTheEnd)) => Some(OUTSIDE_THE_GRID.found()),
        _ => None,
    }
}
