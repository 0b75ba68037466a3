//! The checks of `generate_grid`. Any way of drawing is right, so none expects a particular grid.

mod chance;
mod sample;
mod shape;

use text::Text;

use crate::Check;

/// Checks 3 to 8 look at the cells whatever the shape, so that a wrong shape costs only the others.
pub(crate) const CHECKS: &[Check] = &[
    Check {
        title: Text("there are height rows", "le nombre de lignes est la hauteur"),
        judge: |trial| shape::rows(trial, SMALL),
    },
    Check {
        title: Text("each row has width cells", "la longueur des lignes est la largeur"),
        judge: |trial| shape::columns(trial, SMALL),
    },
    Check {
        title: Text("another seed gives another grid", "une autre graine donne une autre grille"),
        judge: chance::varies,
    },
    Check {
        title: Text("the same seed gives the same grid", "la même graine donne la même grille"),
        judge: chance::repeats,
    },
    Check {
        title: Text("every cell can be alive or dead", "chaque cellule peut être vivante ou morte"),
        judge: |trial| {
            [(3, 3), (5, 4), (4, 5)]
                .into_iter()
                .try_for_each(|size| chance::each_cell_varies(&sample::Sample::draw(trial, size, 64)?))
        },
    },
    Check {
        title: Text("each cell has its own draw", "chaque cellule a son propre tirage"),
        judge: chance::independent,
    },
    Check {
        title: Text("any small grid can come out", "toute petite grille peut sortir"),
        judge: chance::every_small_grid,
    },
    Check { title: Text("one cell in two is alive", "une cellule sur deux est vivante"), judge: chance::half_alive },
    Check {
        title: Text("one cell, one row, one column", "une cellule, une ligne, une colonne"),
        judge: |trial| shape_and_contents(trial, &[(1, 1), (7, 1), (1, 7)]),
    },
    Check {
        title: Text("large grids", "les grandes grilles"),
        judge: |trial| shape_and_contents(trial, &[(20, 20), (260, 1), (1, 260)]),
    },
];

const SMALL: &[(usize, usize)] = &[(2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (5, 3), (4, 7)];

fn shape_and_contents(trial: &crate::case::Trial, sizes: &[(usize, usize)]) -> sample::Judgement {
    for &size in sizes {
        let sample = sample::Sample::draw(trial, size, 64)?;
        shape::whole(trial, &sample)?;
        chance::each_cell_varies(&sample)?;
        chance::no_twins(&sample)?;
    }
    Ok(())
}
