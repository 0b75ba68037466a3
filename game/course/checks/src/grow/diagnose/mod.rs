//! Recognises mistakes in `grow` by what becomes of all 512 tiles of 3 x 3.
//!
//! An answer may have several mistakes. So one is named only if it accounts for a wrong cell of the
//! failing case, and that is the cell which the picture marks.

mod edge;
mod probe;
mod rule;

use self::probe::{Probe, run_probes};
use self::rule::Rule;
use super::scene::{Scene, grown};
use crate::failure::{Diagnosis, mistake};
use crate::neighbourhood::{RING, alive_around, name_positions, singles};
use crate::picture::{Point, Size, has_size, live_cells, points, size};
use crate::size_mistake::size_mistake_in;
use crate::trial::{Diagnose, Trial};
use crate::{Crash, Grid, Mistake, Outcome};

/// A grid in which no cell of the tile is on an edge.
const ROOMY: Size = (5, 5);
const ROOMY_MIDDLE: Point = (2, 2);
/// A grid that is the tile alone.
const TIGHT: Size = (3, 3);

impl Diagnose for Scene {
    fn diagnose(&self, outcome: &Outcome, trial: &Trial) -> Option<Diagnosis> {
        let samples = |size| Scene::mosaics(size, trial.seed).to_vec();
        changes_size(self, outcome)
            .or_else(|| size_mistake_in(self, outcome, trial, samples))
            .or_else(|| outside_the_grid(outcome))
            .map(Diagnosis::from)
            .or_else(|| wrong_cells(&Probe::new(self.clone(), outcome)?, trial))
    }
}

fn changes_size(scene: &Scene, outcome: &Outcome) -> Option<Mistake> {
    let (width, height) = size(&scene.before);
    let got = grown(outcome)?;
    if has_size(got, (width, height)) {
        return None;
    }
    let (got_width, got_height) = size(got);
    mistake!(
        "changes-size",
        "The grid changes size: {width} x {height} before, and {got_width} x {got_height} after, going by its first row.\n\
             How many rows does the new generation get, and how many cells does each row get?",
        "La grille change de taille : {width} x {height} avant, {got_width} x {got_height} après, d'après sa première ligne.\n\
             Combien de lignes reçoit la nouvelle génération, et combien de cellules chaque ligne ?"
    )
}

fn outside_the_grid(outcome: &Outcome) -> Option<Mistake> {
    match outcome.crash()? {
        Crash::Other => None,
        Crash::BelowZero | Crash::PastTheEnd => mistake!(
            "outside-the-grid",
            "An index or a count leaves its range.\nWhat are the first and last values that x and y take, and do those cells exist?",
            "Un indice ou un compte sort de ses limites.\nQuelles sont les première et dernière valeurs de x et de y, et ces cellules existent-elles ?"
        ),
    }
}

fn wrong_cells(shown: &Probe, trial: &Trial) -> Option<Diagnosis> {
    let roomy = run_probes(ROOMY, trial)?;
    if let Some(mistake) = no_rule_at_all(shown, &roomy) {
        return Some(mistake.into());
    }
    match Rule::followed_in(&roomy) {
        Some(rule) => shown
            .diagnose_a_cell(|cell| rule.mistake_at(shown, cell, trial))
            .or_else(|| edge::diagnose(shown, &rule, &run_probes(TIGHT, trial)?)),
        None => skips_a_generation(trial)
            .map(Diagnosis::from)
            .or_else(|| swapped(shown, &roomy))
            .or_else(|| misses_positions(shown, &roomy)),
    }
}

fn no_rule_at_all(shown: &Probe, probes: &[Probe]) -> Option<Mistake> {
    let always = |is_so: fn(&Probe) -> bool| is_so(shown) && probes.iter().all(is_so);
    if always(|probe| probe.got == probe.scene.before) {
        mistake!(
            "never-changes",
            "The grid never changes, whatever it holds.\nDoes the new generation end up in the grid that you were given? Nothing else is looked at.",
            "La grille ne change jamais, quel que soit son contenu.\nLa nouvelle génération finit-elle dans la grille que vous avez reçue ? Elle seule est regardée."
        )
    } else if always(|probe| live_cells(&probe.got).is_empty()) {
        mistake!(
            "all-dead",
            "Every cell dies, whatever the grid holds.\nIn which grid do you count the neighbours, and when is a cell made alive?",
            "Toutes les cellules meurent, quelle que soit la grille.\nDans quelle grille comptez-vous les voisines, et quand rendez-vous une cellule vivante ?"
        )
    } else {
        None
    }
}

fn skips_a_generation(trial: &Trial) -> Option<Mistake> {
    let glider = Scene::film("glider");
    let outcomes = trial.outcomes(&glider);
    let fits = outcomes
        .iter()
        .zip(&glider[1..])
        .all(|(outcome, next)| grown(outcome) == Some(&next.after));
    if !fits {
        return None;
    }
    mistake!(
        "two-generations",
        "One call moves forward by two generations.\nHow many times are the rules applied?",
        "Un seul appel avance de deux générations.\nCombien de fois les règles sont-elles appliquées ?"
    )
}

/// Recognises a swap of x and y. It leaves right the cells on the diagonal, and every cell of a
/// grid that is symmetric about that diagonal.
fn swapped(shown: &Probe, probes: &[Probe]) -> Option<Diagnosis> {
    let may_be_swapped =
        |probe: &Probe, (x, y): Point| x != y && !is_symmetric(&probe.scene.before);
    for probe in probes {
        if !probe.wrong_cells().all(|cell| may_be_swapped(probe, cell)) {
            return None;
        }
    }
    let cell = shown
        .wrong_cells()
        .find(|&cell| may_be_swapped(shown, cell))?;
    mistake!(
        "swapped-axes",
        "The result is right only where x and y can trade places: somewhere they are swapped.\n\
         Which comes first in the grid's indexes, and which in the call that counts neighbours?",
        "Le résultat n'est juste que là où x et y sont interchangeables : ils sont inversés quelque part.\n\
         Lequel vient en premier dans les indices de la grille, et dans l'appel qui compte les voisines ?"
    )
    .map(|mistake| mistake.at(cell))
}

fn is_symmetric(grid: &Grid) -> bool {
    let (width, height) = size(grid);
    width == height && points((width, height)).all(|(x, y)| grid[y][x] == grid[x][y])
}

/// Recognises an answer that counts for itself, and leaves some neighbours out.
fn misses_positions(shown: &Probe, probes: &[Probe]) -> Option<Diagnosis> {
    let fate = |tile: u16| probes[usize::from(tile)].ends_alive(ROOMY_MIDDLE);
    let never_matters =
        |&single: &u16| (0..probes.len() as u16).all(|tile| fate(tile) == fate(tile ^ single));
    let missed: u16 = singles(RING).filter(never_matters).sum();
    if missed == RING {
        return None;
    }
    let cell = shown.wrong_cells().find(|&cell| {
        let tile = alive_around(&shown.scene.before, cell);
        let is_right_without = probes[usize::from(tile & !missed)].is_right_at(ROOMY_MIDDLE);
        tile & missed != 0 && is_right_without && shown.ends_alive(cell) == fate(tile)
    })?;
    let places = name_positions(missed);
    mistake!(
        "misses-positions",
        "Some neighbours make no difference to what a cell becomes: {places}.\n\
         Do you count them yourself? List the positions that you visit. Are all eight there?",
        "Certaines voisines ne changent rien au sort d'une cellule : {places}.\n\
         Les comptez-vous vous-même ? Faites la liste des positions visitées. Les huit y sont-elles ?"
    )
    .map(|mistake| mistake.at(cell))
}
