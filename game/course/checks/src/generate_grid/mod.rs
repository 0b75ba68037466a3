//! The sweeps of `generate_grid`. Any way of drawing is right, so none expects a particular grid.

mod chance;
mod deviations;
mod hints;
mod mistakes;
mod sample;

use text::Text;

pub(crate) use self::hints::HINTS;
use crate::case::Case;
use crate::code::{Code, Sweep};
use crate::expected::Expected;
use crate::picture::Size;

/// The measures accept a grid of any shape, so that a wrong shape fails only the checks about shape.
pub(crate) const CODE: Code = Code {
    sweeps: &[
        Sweep::new(Text("rows", "lignes"), || {
            of_sizes(SMALL, |(_, height)| Expected::Rows(height))
        }),
        Sweep::new(Text("columns", "colonnes"), || {
            of_sizes(SMALL, |(width, _)| Expected::Columns(width))
        }),
        Sweep::new(Text("other-seeds", "autres-graines"), Vec::new)
            .measuring(chance::other_seeds_differ),
        Sweep::new(Text("same-seeds", "mêmes-graines"), Vec::new)
            .measuring(chance::same_seed_repeats),
        Sweep::new(Text("each-cell", "chaque-cellule"), Vec::new)
            .measuring(|callee| chance::each_cell_varies(callee, &[(3, 3), (5, 4), (4, 5)])),
        Sweep::new(Text("pairs", "paires"), Vec::new).measuring(chance::independence),
        Sweep::new(Text("variety", "variété"), Vec::new).measuring(chance::variety),
        Sweep::new(Text("odds", "chances"), Vec::new).measuring(chance::odds),
        Sweep::new(Text("thin", "minces"), || of_sizes(THIN, Expected::Shape))
            .measuring(|callee| chance::each_cell_is_its_own(callee, THIN)),
        Sweep::new(Text("large", "grandes"), || {
            of_sizes(LARGE, Expected::Shape)
        })
        .measuring(|callee| chance::each_cell_is_its_own(callee, LARGE)),
    ],
    rows: mistakes::ROWS,
    telling_calls: deviations::telling_calls,
    account: deviations::account,
    symptom: deviations::symptom,
};

const SMALL: &[Size] = &[(2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (5, 3), (4, 7)];
const THIN: &[Size] = &[(1, 1), (7, 1), (1, 7)];
const LARGE: &[Size] = &[(20, 20), (260, 1), (1, 260)];

fn of_sizes(sizes: &[Size], expected: fn(Size) -> Expected) -> Vec<Case> {
    /// One would not do: an answer that adds a cell only when it is alive can get the right shape by luck.
    const GRIDS: u64 = 8;
    let of_size =
        |&size| sample::calls(size, 0..GRIDS).map(move |call| Case::given(call, expected(size)));
    sizes.iter().flat_map(of_size).collect()
}
