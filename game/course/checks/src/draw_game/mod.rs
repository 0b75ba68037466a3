//! The sweeps of `draw_game`.

mod diagnose;
mod drawing;
mod hints;

use text::Text;

use self::drawing::Drawing;
pub(crate) use self::hints::HINTS;
use crate::cases::{Code, Drawn, Sweep};
use crate::picture::{Size, points};
use crate::topic::Figure;
use crate::trial::{Judgement, Trial};

pub(crate) const CODE: Code = Code {
    judge_drawn: |trial, cases| Drawn::judge_as(trial, cases, Drawing::of_drawn),
    sweeps: SWEEPS,
};

const SWEEPS: &[Sweep] = &[
    Sweep {
        name: Text("small", "petites"),
        judge: judge_every_small_grid,
    },
    Sweep {
        name: Text("oblong", "allongées"),
        judge: judge_oblong_grids,
    },
    Sweep {
        name: Text("large", "grandes"),
        judge: judge_large_grids,
    },
];

fn judge_every_small_grid(trial: &Trial) -> Judgement {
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
    let mut drawings = Vec::new();
    for size @ (width, height) in sizes {
        // Each bit is one cell.
        for bits in 0..1_u32 << (width * height) {
            let stars = points(size).filter(|(x, y)| bits & (1 << (y * width + x)) != 0);
            drawings.push(Drawing::new(size, stars));
        }
    }
    trial.judge_about(|_| true, drawings)
}

fn judge_oblong_grids(trial: &Trial) -> Judgement {
    let sizes = [(5, 3), (3, 5), (8, 1), (1, 8), (9, 4), (4, 9)];
    trial.judge_about(Drawing::is_oblong, samples(&sizes, trial.seed))
}

fn judge_large_grids(trial: &Trial) -> Judgement {
    let sizes = [(20, 20), (300, 3), (3, 300), (41, 35)];
    trial.judge_about(Drawing::is_large, samples(&sizes, trial.seed))
}

fn samples(sizes: &[Size], seed: u64) -> impl Iterator<Item = Drawing> {
    sizes
        .iter()
        .flat_map(move |&size| Drawing::samples(size, seed))
}
