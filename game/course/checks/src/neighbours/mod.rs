//! The sweeps of `get_number_of_neighbours_alive`.

mod deviations;
mod hints;
mod mistakes;

use model::Sides;
use rand::RngExt;
use text::Text;

pub(crate) use self::deviations::{name_positions, of_edges};
pub(crate) use self::hints::HINTS;
use crate::case::{Case, PUBLIC_SEED};
use crate::code::{Code, Sweep};
use crate::input::Input;
use crate::neighbourhood::{ALL, DIAGONALS, SIDES, around, every_one, singles, subsets};
use crate::picture::{Point, Size, points};
use crate::topic::Topic;
use crate::{Call, generator};

pub(crate) const CODE: Code = Code {
    sweeps: &[
        Sweep::new(Text("sides", "côtés"), || on_positions(SIDES)),
        Sweep::new(Text("diagonals", "diagonales"), || on_positions(DIAGONALS)),
        Sweep::new(Text("middle", "centre"), middle),
        Sweep::new(Text("axes", "axes"), off_the_diagonal),
        Sweep::new(Text("edges", "bords"), edges),
        Sweep::new(Text("corners", "coins"), corners),
        Sweep::new(Text("thin", "minces"), thin),
        Sweep::new(Text("oblong", "allongées"), oblong),
        Sweep::new(Text("large", "grandes"), large),
    ],
    rows: mistakes::ROWS,
    telling_calls: deviations::telling_calls,
    account: deviations::account,
    symptom: deviations::symptom,
};

fn on_positions(positions: u16) -> Vec<Case> {
    let calls = subsets(positions)
        .skip(1)
        .map(|alive| call((5, 5), (2, 2), alive, || false));
    about(has_a_live_cell, calls)
}

fn middle() -> Vec<Case> {
    about(
        |_, part| part.sides() == Sides::NONE,
        exhaustive((5, 5), [(2, 2)]),
    )
}

fn off_the_diagonal() -> Vec<Case> {
    let places = [(3, 2), (2, 3), (5, 2), (2, 5)].into_iter();
    let calls = places.flat_map(|at| singles().map(move |alive| call((8, 8), at, alive, || false)));
    calls.map(Case::modelled).collect()
}

fn edges() -> Vec<Case> {
    let on_an_edge = exhaustive((5, 5), [(2, 0), (0, 2), (4, 2), (2, 4)]);
    let mut cases = about(|_, part| part.sides().0.count_ones() == 1, on_an_edge);
    // Here it is the neighbours that are on an edge.
    let next_to_every_edge = exhaustive((3, 3), [(1, 1)]).into_iter();
    cases.extend(about(
        has_a_live_cell,
        next_to_every_edge.filter(|call| has_a_live_cell(call, call)),
    ));
    cases
}

fn corners() -> Vec<Case> {
    let mut calls = exhaustive((4, 4), [(0, 0), (3, 0), (0, 3), (3, 3)]);
    calls.extend(exhaustive((2, 2), points((2, 2))));
    about(|_, part| part.sides().0.count_ones() == 2, calls)
}

fn thin() -> Vec<Case> {
    let sizes = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (6, 1), (1, 6)];
    about(
        |_, _| true,
        sizes.map(|size| exhaustive(size, points(size))).concat(),
    )
}

fn oblong() -> Vec<Case> {
    let sizes = [(3, 2), (2, 3), (5, 3), (3, 5), (9, 4), (4, 9)];
    about(
        |_, part| part.is_oblong(),
        sizes.map(|size| sampled(size, points(size))).concat(),
    )
}

fn large() -> Vec<Case> {
    // The first and last indexes, and those on each side of a likely limit: the game's 20 cells,
    // the 32 or 64 bits of a word, and the range of an `i8` or a `u8`.
    let indexes = [0, 19, 20, 31, 32, 63, 64, 127, 128, 255, 256, 299];
    let calls = [
        sampled(
            (20, 20),
            [(0, 0), (19, 0), (10, 13), (0, 7), (7, 19), (19, 19)],
        ),
        sampled((300, 3), indexes.map(|x| (x, 1))),
        sampled((3, 300), indexes.map(|y| (1, y))),
        // One cell whose column and row are both past 64.
        sampled((70, 70), [(66, 65)]),
    ];
    about(|_, part| part.is_large(), calls.concat())
}

fn has_a_live_cell(_: &Call, part: &Call) -> bool {
    part.live_cells()
        .iter()
        .any(|&cell| Some(cell) != part.cell())
}

fn about(topic: Topic, calls: impl IntoIterator<Item = Call>) -> Vec<Case> {
    let cases = calls.into_iter().map(Case::modelled);
    cases.map(|case| case.about(topic)).collect()
}

fn call(size: Size, at @ (x, y): Point, alive: u16, far: impl FnMut() -> bool) -> Call {
    let grid = around(size, at, alive, far);
    Call::Neighbours { grid, x, y }
}

/// Every neighbourhood that fits at each place among random cells, then the emptiest and the fullest in a
/// full grid.
fn exhaustive(size: Size, places: impl IntoIterator<Item = Point>) -> Vec<Call> {
    let mut rng = generator(PUBLIC_SEED);
    let mut calls = Vec::new();
    for at in places {
        calls.extend(every_one(size, at).map(|alive| call(size, at, alive, || rng.random())));
        calls.extend([0, ALL].map(|alive| call(size, at, alive, || true)));
    }
    calls
}

/// A full, an empty and a random neighbourhood at each place.
fn sampled(size: Size, places: impl IntoIterator<Item = Point>) -> Vec<Call> {
    let mut rng = generator(PUBLIC_SEED);
    let mut calls = Vec::new();
    for at in places {
        calls.push(call(size, at, ALL, || false));
        calls.push(call(size, at, 0, || true));
        calls.push(call(size, at, rng.random_range(0..=ALL), || false));
    }
    calls
}
