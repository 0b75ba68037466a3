//! The checks of `grow`.

mod diagnose;
mod scene;
mod stored;

use text::Text;

use self::scene::Scene;
use self::stored::film;
use crate::Check;
use crate::neighbourhood::{ALL, ITSELF, subsets};
use crate::picture::{Point, points};

/// The first eight stay away from the edges, so that a slip there costs only the later ones.
pub(crate) const CHECKS: &[Check] = &[
    Check {
        title: Text("a lonely cell dies", "une cellule isolée meurt"),
        judge: |trial| trial.judge(middles(|alive, others| others == 0 || (alive && others == 1))),
    },
    Check {
        title: Text("still lifes do not change", "les structures stables ne changent pas"),
        judge: |trial| trial.judge(film("still-life")),
    },
    Check {
        title: Text("three neighbours give birth", "trois voisines donnent une naissance"),
        judge: |trial| trial.judge(middles(|alive, others| !alive && others == 3).step_by(5)),
    },
    Check {
        title: Text("a crowded cell dies", "une cellule trop entourée meurt"),
        judge: |trial| trial.judge(middles(|alive, others| alive && matches!(others, 4 | 8)).step_by(5)),
    },
    Check { title: Text("the blinker blinks", "le clignotant clignote"), judge: |trial| trial.judge(film("blinker")) },
    Check { title: Text("the glider glides", "le planeur avance"), judge: |trial| trial.judge(film("glider")) },
    Check {
        title: Text("the lightweight spaceship flies", "le petit vaisseau avance"),
        judge: |trial| trial.judge(film("spaceship")),
    },
    Check {
        title: Text("a row of ten has period 15", "une ligne de dix a pour période 15"),
        judge: |trial| trial.judge(film("row-of-ten")),
    },
    Check {
        title: Text("all 512 neighbourhoods", "les 512 voisinages"),
        judge: |trial| trial.judge(subsets(ALL).map(|alive| Scene::tile((5, 5), (2, 2), alive))),
    },
    Check {
        title: Text("edges and corners", "les bords et les coins"),
        judge: |trial| {
            let places = [(0, 0), (3, 0), (0, 3), (3, 3), (1, 0), (0, 2), (3, 1), (2, 3)];
            let at_places = places.into_iter().flat_map(|at| Scene::every_tile((4, 4), at));
            trial.judge(Scene::every_tile((3, 3), (1, 1)).chain(at_places))
        },
    },
    Check {
        title: Text("one cell, one row, one column", "une cellule, une ligne, une colonne"),
        judge: |trial| {
            let sizes: [Point; 7] = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (6, 1), (1, 6)];
            trial.judge(sizes.into_iter().flat_map(|size| points(size).flat_map(move |at| Scene::every_tile(size, at))))
        },
    },
    Check {
        title: Text("wide, tall and large grids", "les grilles larges, hautes et grandes"),
        judge: |trial| {
            let small = [(3, 2), (2, 3)].into_iter().flat_map(|size| Scene::every_tile(size, (1, 1)));
            let sizes = [(9, 4), (4, 9), (20, 20), (270, 3), (3, 270)];
            let mosaics = sizes.into_iter().flat_map(|size| Scene::mosaics(size, trial.seed));
            trial.judge(small.chain(film("soup")).chain(mosaics))
        },
    },
];

/// The neighbourhoods chosen by whether the middle cell is alive, and how many others are.
fn middles(chosen: fn(bool, u32) -> bool) -> impl Iterator<Item = Scene> {
    let tiles = subsets(ALL).filter(move |tile| chosen(tile & ITSELF != 0, (tile & !ITSELF).count_ones()));
    tiles.map(|tile| Scene::tile((7, 7), (3, 3), tile))
}
