//! The checks of `get_number_of_neighbours_alive`.

mod diagnose;
mod spot;

use text::Text;

use self::spot::Spot;
use crate::Check;
use crate::neighbourhood::{ALL, DIAGONALS, ITSELF, SIDES, available, singles, subsets};
use crate::picture::{Point, points};

/// The first seven stay away from the edges, so that a slip there costs only the later ones.
pub(crate) const CHECKS: &[Check] = &[
    Check {
        title: Text("an empty grid has no live neighbours", "une grille vide n'a pas de voisine vivante"),
        judge: |trial| trial.judge([middle(0)]),
    },
    Check {
        title: Text("the four sides count", "les quatre côtés comptent"),
        judge: |trial| trial.judge(subsets(SIDES).map(middle)),
    },
    Check {
        title: Text("the four diagonals count", "les quatre diagonales comptent"),
        judge: |trial| trial.judge(subsets(DIAGONALS).map(middle)),
    },
    Check {
        title: Text("a cell is not its own neighbour", "une cellule n'est pas sa propre voisine"),
        judge: |trial| trial.judge([0, SIDES, DIAGONALS].map(|around| middle(around | ITSELF))),
    },
    Check {
        title: Text("cells further away do not count", "les cellules plus éloignées ne comptent pas"),
        judge: |trial| {
            let spots = [0, SIDES, DIAGONALS].map(|around| Spot::new((7, 7), (3, 3), around));
            trial.judge(spots.map(|spot| spot.among(|| true)))
        },
    },
    Check {
        title: Text("all 512 neighbourhoods in the middle", "les 512 voisinages au centre"),
        judge: |trial| trial.judge(Spot::in_noise(subsets(ALL).map(middle), trial.seed)),
    },
    Check {
        title: Text("x is the column and y is the row", "x est la colonne et y est la ligne"),
        judge: |trial| {
            let places = [(3, 2), (2, 3), (5, 2), (2, 5)];
            let spots = places.into_iter().flat_map(|at| singles(ALL).map(move |alive| Spot::new((8, 8), at, alive)));
            trial.judge(spots)
        },
    },
    Check {
        title: Text("cells on an edge", "les cellules du bord"),
        judge: |trial| {
            let on_edge = exhaustive((5, 5), [(2, 0), (0, 2), (4, 2), (2, 4)], trial.seed);
            trial.judge([on_edge, exhaustive((3, 3), [(1, 1)], trial.seed)].concat())
        },
    },
    Check {
        title: Text("cells in a corner", "les cellules des coins"),
        judge: |trial| trial.judge(exhaustive((4, 4), [(0, 0), (3, 0), (0, 3), (3, 3)], trial.seed)),
    },
    Check {
        title: Text("one cell, one row, one column", "une cellule, une ligne, une colonne"),
        judge: |trial| {
            let sizes = [(1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3), (6, 1), (1, 6)];
            trial.judge(sizes.into_iter().flat_map(|size| exhaustive(size, points(size), trial.seed)))
        },
    },
    Check {
        title: Text("wide and tall grids", "les grilles larges et hautes"),
        judge: |trial| {
            let sizes = [(3, 2), (2, 3), (3, 3), (5, 3), (3, 5), (9, 4), (4, 9)];
            trial.judge(sizes.into_iter().flat_map(|size| sampled(size, points(size), trial.seed)))
        },
    },
    Check {
        title: Text("large grids", "les grandes grilles"),
        judge: |trial| {
            let far = [0, 19, 20, 31, 32, 63, 64, 127, 128, 255, 256, 299];
            let wide = sampled((300, 3), far.map(|x| (x, 1)), trial.seed);
            let tall = sampled((3, 300), far.map(|y| (1, y)), trial.seed);
            let usual = sampled((20, 20), [(0, 0), (19, 0), (10, 13), (19, 19)], trial.seed);
            trial.judge([usual, wide, tall, sampled((70, 70), [(66, 65)], trial.seed)].concat())
        },
    },
];

fn middle(alive: u16) -> Spot {
    Spot::new((5, 5), (2, 2), alive)
}

/// Every neighbourhood that fits at each place, then the emptiest and the fullest in a full grid.
fn exhaustive(size: Point, places: impl IntoIterator<Item = Point>, seed: u64) -> Vec<Spot> {
    let spots_at = |at| {
        let every = subsets(available(size, at)).map(move |alive| Spot::new(size, at, alive));
        let mut spots = Spot::in_noise(every, seed);
        spots.extend([0, ALL].map(|alive| Spot::new(size, at, alive).among(|| true)));
        spots
    };
    places.into_iter().flat_map(spots_at).collect()
}

/// An empty, a full and a random neighbourhood at each place.
fn sampled(size: Point, places: impl IntoIterator<Item = Point>, seed: u64) -> Vec<Spot> {
    let mut rng = crate::generator(seed);
    let spots_at = |at| {
        let random = Spot::new(size, at, rand::RngExt::random_range(&mut rng, 0..=ALL));
        [Spot::new(size, at, ALL), Spot::new(size, at, 0).among(|| true), random]
    };
    places.into_iter().flat_map(spots_at).collect()
}
