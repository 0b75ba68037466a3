//! The sweeps of `generate_grid`. Any way of drawing is right, so none expects a particular grid.

mod chance;
mod hints;
mod probes;
mod sample;
mod shape;

use text::Text;

pub(crate) use self::hints::HINTS;
pub(crate) use self::probes::probes;
use self::sample::{GRIDS_IN_A_WORD, Sample};
use crate::Call;
use crate::cases::{Code, Drawn, Expected, Sweep};
use crate::picture::Size;
use crate::trial::{Judgement, Trial};

pub(crate) const CODE: Code = Code {
    judge_drawn,
    sweeps: SWEEPS,
};

/// The sweeps. Those of `chance` accept a grid of any shape, so that a wrong shape fails only the
/// checks about shape.
const SWEEPS: &[Sweep] = &[
    Sweep {
        name: Text("rows", "lignes"),
        judge: |trial| shape::judge_row_count(trial, SMALL_SIZES),
    },
    Sweep {
        name: Text("columns", "colonnes"),
        judge: |trial| shape::judge_row_lengths(trial, SMALL_SIZES),
    },
    Sweep {
        name: Text("other-seeds", "autres-graines"),
        judge: chance::judge_other_seeds_differ,
    },
    Sweep {
        name: Text("same-seeds", "mêmes-graines"),
        judge: chance::judge_same_seed_repeats,
    },
    Sweep {
        name: Text("each-cell", "chaque-cellule"),
        judge: judge_each_cell_varies,
    },
    Sweep {
        name: Text("pairs", "paires"),
        judge: chance::judge_independence,
    },
    Sweep {
        name: Text("variety", "variété"),
        judge: chance::judge_variety,
    },
    Sweep {
        name: Text("odds", "chances"),
        judge: chance::judge_odds,
    },
    Sweep {
        name: Text("thin", "minces"),
        judge: |trial| judge_size_and_cells(trial, &[(1, 1), (7, 1), (1, 7)]),
    },
    Sweep {
        name: Text("large", "grandes"),
        judge: |trial| judge_size_and_cells(trial, &[(20, 20), (260, 1), (1, 260)]),
    },
];

const SMALL_SIZES: &[Size] = &[(2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (5, 3), (4, 7)];

fn judge_drawn(trial: &Trial, cases: &[Drawn]) -> Judgement {
    for case in cases {
        judge_one_drawn(trial, case)?;
    }
    Ok(())
}

/// A case that expects the size that it asks for can be diagnosed. Any other is judged as it is drawn.
fn judge_one_drawn(trial: &Trial, case: &Drawn) -> Judgement {
    if let Call::GenerateGrid { width, height, .. } = case.call {
        let size = (width, height);
        if case.expected == Expected::Rows(height) {
            return shape::judge_row_count(trial, &[size]);
        }
        if case.expected == Expected::Shape(size) {
            return shape::judge_size(trial, &Sample::draw(trial, size, shape::GRIDS_PER_SIZE)?);
        }
    }
    trial.judge([case.clone()])
}

fn judge_each_cell_varies(trial: &Trial) -> Judgement {
    for size in [(3, 3), (5, 4), (4, 5)] {
        chance::judge_each_cell_varies(&Sample::draw(trial, size, GRIDS_IN_A_WORD)?)?;
    }
    Ok(())
}

fn judge_size_and_cells(trial: &Trial, sizes: &[Size]) -> Judgement {
    for &size in sizes {
        let sample = Sample::draw(trial, size, GRIDS_IN_A_WORD)?;
        shape::judge_size(trial, &sample)?;
        chance::judge_each_cell_varies(&sample)?;
        chance::judge_no_cells_always_equal(&sample)?;
    }
    Ok(())
}
