//! The sweeps of `grow`.

mod diagnose;
mod hints;
mod scene;
mod stored;

use text::Text;

pub(crate) use self::hints::HINTS;
use self::scene::Scene;
use crate::cases::{Code, Drawn, Sweep};
use crate::neighbourhood::{ALL, Situation, singles, subsets};
use crate::picture::{Size, points};
use crate::topic::Figure;
use crate::trial::{Judgement, Trial};

pub(crate) const CODE: Code = Code {
    judge_drawn: |trial, cases| Drawn::judge_as(trial, cases, Scene::of_drawn),
    sweeps: SWEEPS,
};

/// A sweep about one rule tries only one neighbourhood in so many. The `middle` sweep tries them all.
const SAMPLING_STEP: usize = 5;

const SWEEPS: &[Sweep] = &[
    Sweep {
        name: Text("lonely", "isolées"),
        judge: judge_lonely_cells,
    },
    Sweep {
        name: Text("births", "naissances"),
        judge: judge_births,
    },
    Sweep {
        name: Text("crowds", "foules"),
        judge: judge_crowded_cells,
    },
    Sweep {
        name: Text("row-of-ten", "ligne-de-dix"),
        judge: |trial| trial.judge(Scene::numbered_film("row-of-ten")),
    },
    Sweep {
        name: Text("middle", "centre"),
        judge: judge_every_neighbourhood,
    },
    Sweep {
        name: Text("edges", "bords"),
        judge: judge_edges_and_corners,
    },
    Sweep {
        name: Text("thin", "minces"),
        judge: judge_thin_grids,
    },
    Sweep {
        name: Text("large", "grandes"),
        judge: judge_oblong_and_large_grids,
    },
];

fn judge_lonely_cells(trial: &Trial) -> Judgement {
    trial.judge(singles(ALL).map(|tile| Scene::tile((7, 7), (3, 3), tile)))
}

fn judge_births(trial: &Trial) -> Judgement {
    trial.judge(middles(|cell| !cell.is_alive && cell.neighbours == 3).step_by(SAMPLING_STEP))
}

fn judge_crowded_cells(trial: &Trial) -> Judgement {
    trial.judge(
        middles(|cell| cell.is_alive && matches!(cell.neighbours, 4 | 8)).step_by(SAMPLING_STEP),
    )
}

fn judge_every_neighbourhood(trial: &Trial) -> Judgement {
    trial.judge(subsets(ALL).map(|alive| Scene::tile((5, 5), (2, 2), alive)))
}

fn judge_edges_and_corners(trial: &Trial) -> Judgement {
    // The four corners of a grid of 4 x 4, then one cell on each edge.
    let places = [
        (0, 0),
        (3, 0),
        (0, 3),
        (3, 3),
        (1, 0),
        (0, 2),
        (3, 1),
        (2, 3),
    ];
    let mut scenes: Vec<Scene> = Scene::every_tile((3, 3), (1, 1)).collect();
    for at in places {
        scenes.extend(Scene::every_tile((4, 4), at));
    }
    trial.judge(scenes)
}

fn judge_thin_grids(trial: &Trial) -> Judgement {
    let sizes: [Size; 7] = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (6, 1), (1, 6)];
    let mut scenes = Vec::new();
    for size in sizes {
        for at in points(size) {
            scenes.extend(Scene::every_tile(size, at));
        }
    }
    trial.judge(scenes)
}

fn judge_oblong_and_large_grids(trial: &Trial) -> Judgement {
    let mut scenes = Vec::new();
    for size in [(3, 2), (2, 3)] {
        scenes.extend(Scene::every_tile(size, (1, 1)));
    }
    scenes.extend(Scene::film("soup"));
    for size in [(9, 4), (4, 9), (20, 20), (270, 3), (3, 270)] {
        scenes.extend(Scene::mosaics(size, trial.seed));
    }
    trial.judge_about(|scene| scene.is_oblong() || scene.is_large(), scenes)
}

/// The neighbourhoods whose middle cell is in a chosen situation.
fn middles(is_chosen: fn(Situation) -> bool) -> impl Iterator<Item = Scene> {
    subsets(ALL)
        .filter(move |&tile| is_chosen(Situation::of(tile)))
        .map(|tile| Scene::middle_of_tile((7, 7), (3, 3), tile))
}
