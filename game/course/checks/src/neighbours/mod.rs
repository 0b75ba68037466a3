//! The sweeps of `get_number_of_neighbours_alive`.

mod diagnose;
mod hints;
mod spot;

use text::Text;

pub(crate) use self::hints::HINTS;
use self::spot::{Spot, middle, sampled_spots};
use crate::cases::{Code, Drawn, Sweep};
use crate::neighbourhood::{ALL, DIAGONALS, SIDES, available, singles, subsets};
use crate::picture::{Point, Size, points};
use crate::topic::Figure;
use crate::trial::{Judgement, Trial};

pub(crate) const CODE: Code = Code {
    judge_drawn: |trial, cases| Drawn::judge_as(trial, cases, Spot::of_drawn),
    sweeps: SWEEPS,
};

const SWEEPS: &[Sweep] = &[
    Sweep {
        name: Text("sides", "côtés"),
        judge: |trial| judge_positions(trial, SIDES),
    },
    Sweep {
        name: Text("diagonals", "diagonales"),
        judge: |trial| judge_positions(trial, DIAGONALS),
    },
    Sweep {
        name: Text("middle", "centre"),
        judge: judge_every_neighbourhood,
    },
    Sweep {
        name: Text("axes", "axes"),
        judge: judge_off_the_diagonal,
    },
    Sweep {
        name: Text("edges", "bords"),
        judge: judge_edges,
    },
    Sweep {
        name: Text("corners", "coins"),
        judge: judge_corners,
    },
    Sweep {
        name: Text("thin", "minces"),
        judge: judge_thin_grids,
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

/// Every way to fill these positions with at least one live cell.
fn judge_positions(trial: &Trial, positions: u16) -> Judgement {
    let has_neighbour = |spot: &Spot| spot.alive != 0;
    trial.judge_about(
        has_neighbour,
        subsets(positions).map(middle).filter(has_neighbour),
    )
}

fn judge_every_neighbourhood(trial: &Trial) -> Judgement {
    let spots = Spot::in_noise(subsets(ALL).map(middle), trial.seed);
    trial.judge_about(|spot| !spot.is_on_edge(), spots)
}

fn judge_off_the_diagonal(trial: &Trial) -> Judgement {
    let mut spots = Vec::new();
    for at in [(3, 2), (2, 3), (5, 2), (2, 5)] {
        for alive in singles(ALL) {
            spots.push(Spot::new((8, 8), at, alive));
        }
    }
    trial.judge(spots)
}

fn judge_edges(trial: &Trial) -> Judgement {
    let on_an_edge = exhaustive_spots((5, 5), [(2, 0), (0, 2), (4, 2), (2, 4)], trial.seed);
    let next_to_every_edge = exhaustive_spots((3, 3), [(1, 1)], trial.seed);
    trial.judge_about(|spot| edge_count(spot) == 1, on_an_edge)?;
    // Here it is the neighbours that are on an edge.
    let has_neighbour = |spot: &Spot| spot.expected() > 0;
    trial.judge_about(
        has_neighbour,
        next_to_every_edge.into_iter().filter(has_neighbour),
    )
}

fn judge_corners(trial: &Trial) -> Judgement {
    let corners = [(0, 0), (3, 0), (0, 3), (3, 3)];
    let mut spots = exhaustive_spots((4, 4), corners, trial.seed);
    spots.extend(exhaustive_spots((2, 2), points((2, 2)), trial.seed));
    trial.judge_about(|spot| edge_count(spot) == 2, spots)
}

fn edge_count(spot: &Spot) -> usize {
    spot.edges().into_iter().filter(|&is_on| is_on).count()
}

fn judge_thin_grids(trial: &Trial) -> Judgement {
    let sizes = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (6, 1), (1, 6)];
    let spots = sizes.map(|size| exhaustive_spots(size, points(size), trial.seed));
    trial.judge_about(|_| true, spots.concat())
}

fn judge_oblong_grids(trial: &Trial) -> Judgement {
    let sizes = [(3, 2), (2, 3), (5, 3), (3, 5), (9, 4), (4, 9)];
    let spots = sizes.map(|size| sampled_spots(size, points(size), trial.seed));
    trial.judge_about(Spot::is_oblong, spots.concat())
}

fn judge_large_grids(trial: &Trial) -> Judgement {
    // The first and last indexes, and those on each side of a likely limit: the game's 20 cells,
    // the 32 or 64 bits of a word, and the range of an `i8` or a `u8`.
    let indexes = [0, 19, 20, 31, 32, 63, 64, 127, 128, 255, 256, 299];
    let usual = sampled_spots((20, 20), [(0, 0), (19, 0), (10, 13), (19, 19)], trial.seed);
    let wide = sampled_spots((300, 3), indexes.map(|x| (x, 1)), trial.seed);
    let tall = sampled_spots((3, 300), indexes.map(|y| (1, y)), trial.seed);
    // One cell whose column and row are both past 64.
    let both = sampled_spots((70, 70), [(66, 65)], trial.seed);
    trial.judge_about(Spot::is_large, [usual, wide, tall, both].concat())
}

/// Every neighbourhood that fits at each place, then the emptiest and the fullest in a full grid.
fn exhaustive_spots(size: Size, places: impl IntoIterator<Item = Point>, seed: u64) -> Vec<Spot> {
    let mut spots = Vec::new();
    for at in places {
        let every = subsets(available(size, at)).map(|alive| Spot::new(size, at, alive));
        spots.extend(Spot::in_noise(every, seed));
        for alive in [0, ALL] {
            spots.push(Spot::new(size, at, alive).with_far_cells(|| true));
        }
    }
    spots
}
