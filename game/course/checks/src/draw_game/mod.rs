//! The sweeps of `draw_game`.

mod deviations;
mod hints;
mod mistakes;

use rand::RngExt;
use text::Text;

pub(crate) use self::hints::HINTS;
use crate::case::{Case, PUBLIC_SEED};
use crate::code::{Code, Sweep};
use crate::input::{Input, filled};
use crate::picture::Size;
use crate::topic::Topic;
use crate::{Call, Grid, generator};

pub(crate) const CODE: Code = Code {
    sweeps: &[
        Sweep::new(Text("small", "petites"), small),
        Sweep::new(Text("oblong", "allongées"), oblong),
        Sweep::new(Text("large", "grandes"), large),
    ],
    rows: mistakes::ROWS,
    telling_calls: deviations::telling_calls,
    account: deviations::account,
    symptom: deviations::symptom,
};

fn small() -> Vec<Case> {
    let sizes = [
        (1, 1),
        (2, 2),
        (3, 3),
        (2, 1),
        (1, 2),
        (3, 1),
        (1, 3),
        (3, 2),
        (2, 3),
    ];
    // Each bit is one cell.
    let every_grid = |size @ (width, height): Size| {
        (0..1_u32 << (width * height))
            .map(move |bits| filled(size, |(x, y)| bits >> (y * width + x) & 1 == 1))
    };
    about(|_, _| true, sizes.into_iter().flat_map(every_grid))
}

fn oblong() -> Vec<Case> {
    let sizes = [(5, 3), (3, 5), (8, 1), (1, 8), (9, 4), (4, 9)];
    about(
        |_, part| part.is_oblong(),
        sizes.into_iter().flat_map(samples),
    )
}

fn large() -> Vec<Case> {
    let sizes = [(20, 20), (300, 3), (3, 300), (41, 35)];
    about(
        |_, part| part.is_large(),
        sizes.into_iter().flat_map(samples),
    )
}

/// A full grid, one with only its last cell, and two at random.
fn samples(size @ (width, height): Size) -> [Grid; 4] {
    let mut rng = generator(PUBLIC_SEED);
    [
        filled(size, |_| true),
        filled(size, |cell| cell == (width - 1, height - 1)),
        filled(size, |_| rng.random()),
        filled(size, |_| rng.random_bool(0.1)),
    ]
}

fn about(topic: Topic, grids: impl Iterator<Item = Grid>) -> Vec<Case> {
    grids
        .map(|grid| Case::modelled(Call::DrawGame(grid)).about(topic))
        .collect()
}
