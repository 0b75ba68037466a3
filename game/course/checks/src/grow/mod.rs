//! The sweeps of `grow`.

mod deviations;
mod hints;
mod mistakes;

use rand::RngExt;
use text::Text;

pub(crate) use self::hints::HINTS;
use crate::case::{Case, PUBLIC_SEED, Part};
use crate::code::{Code, Sweep};
use crate::expected::Expected;
use crate::input::{Input, filled};
use crate::neighbourhood::{ALL, ITSELF, around, every_one, singles, subsets};
use crate::picture::{Point, Size, points};
use crate::rules::rules;
use crate::{Call, Value, generator};

pub(crate) const CODE: Code = Code {
    sweeps: &[
        Sweep::new(Text("lonely", "isolées"), || {
            singles().map(|alive| case((7, 7), (3, 3), alive)).collect()
        }),
        Sweep::new(Text("births", "naissances"), births),
        Sweep::new(Text("crowds", "foules"), crowds),
        Sweep::new(Text("row-of-ten", "ligne-de-dix"), row_of_ten),
        Sweep::new(Text("middle", "centre"), || every_case((5, 5), [(2, 2)])),
        Sweep::new(Text("edges", "bords"), edges),
        Sweep::new(Text("thin", "minces"), thin),
        Sweep::new(Text("large", "grandes"), large),
    ],
    rows: mistakes::ROWS,
    telling_calls: deviations::telling_calls,
    account: deviations::account,
    symptom: deviations::symptom,
};

fn births() -> Vec<Case> {
    middles(|is_alive, neighbours| !is_alive && rules().fates.ends_alive(false, neighbours))
}

fn crowds() -> Vec<Case> {
    middles(|is_alive, neighbours| is_alive && matches!(neighbours, 4 | 8))
}

/// Some neighbourhoods whose middle cell is in a chosen situation. Only that cell is judged.
fn middles(is_chosen: fn(bool, i64) -> bool) -> Vec<Case> {
    /// The `middle` sweep tries them all.
    const ONE_IN: usize = 5;
    let chosen = subsets(ALL)
        .filter(|alive| is_chosen(alive & ITSELF != 0, (alive & !ITSELF).count_ones().into()));
    let of_the_middle = |alive| Case {
        part: Part::Cell((2, 2)),
        topic: None,
        ..case((5, 5), (2, 2), alive)
    };
    chosen.step_by(ONE_IN).map(of_the_middle).collect()
}

fn row_of_ten() -> Vec<Case> {
    const GENERATIONS: usize = 17;
    let first = Case::modelled(Call::Grow(filled((18, 11), |(x, y)| {
        y == 5 && (4..14).contains(&x)
    })));
    let next = |case: &Case| match &case.expected {
        Expected::Value(Value::Grid(next)) => Some(Case {
            generation: case.generation + 1,
            ..Case::modelled(Call::Grow(next.clone()))
        }),
        _ => None,
    };
    std::iter::successors(Some(first), next)
        .take(GENERATIONS)
        .collect()
}

fn edges() -> Vec<Case> {
    let corners_and_sides = [
        (0, 0),
        (3, 0),
        (0, 3),
        (3, 3),
        (1, 0),
        (0, 2),
        (3, 1),
        (2, 3),
    ];
    [
        every_case((3, 3), [(1, 1)]),
        every_case((4, 4), corners_and_sides),
    ]
    .concat()
}

fn thin() -> Vec<Case> {
    let sizes = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (6, 1), (1, 6)];
    sizes.map(|size| every_case(size, points(size))).concat()
}

fn large() -> Vec<Case> {
    let mut rng = generator(PUBLIC_SEED);
    let mut cases = [(3, 2), (2, 3)]
        .map(|size| every_case(size, [(1, 1)]))
        .concat();
    for size in [(9, 4), (4, 9), (20, 20), (270, 3), (3, 270)] {
        for odds in [0.01, 0.08, 0.3, 0.5, 0.7] {
            cases.push(Case::modelled(Call::Grow(filled(size, |_| {
                rng.random_bool(odds)
            }))));
        }
    }
    let on_topic = |case: Case| case.about(|_, part| part.is_oblong() || part.is_large());
    cases.into_iter().map(on_topic).collect()
}

fn case(size: Size, at: Point, alive: u16) -> Case {
    Case::modelled(Call::Grow(around(size, at, alive, || false)))
}

/// Every neighbourhood that fits at each place.
fn every_case(size: Size, places: impl IntoIterator<Item = Point>) -> Vec<Case> {
    let at_one = |at| every_one(size, at).map(move |alive| case(size, at, alive));
    places.into_iter().flat_map(at_one).collect()
}
