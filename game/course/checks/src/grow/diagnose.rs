//! Recognises mistakes in `grow` by what becomes of all 512 grids of 3 x 3.

use super::scene::{Scene, grown};
use super::stored::{film, tile_after};
use crate::case::{Case, Trial, size_mistake};
use crate::failure::mistake;
use crate::neighbourhood::{ALL, ITSELF, position};
use crate::picture::{Point, has_size, points, size};
use crate::{Crash, Grid, Mistake, Outcome};

const SIZE: Point = (3, 3);
const MIDDLE: Point = (1, 1);

/// A grid of 3 x 3, what it should become and what it became, each as nine bits.
#[derive(Clone, Copy)]
struct Probe {
    before: u16,
    after: u16,
    got: u16,
}

pub(super) fn diagnose(scene: &Scene, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
    let (width, height) = size(&scene.before);
    if let Some(got) = grown(outcome).filter(|got| !has_size(got, (width, height))) {
        let (got_width, got_height) = size(got);
        return mistake!(
            "changes-size",
            "The grid changes size: {width} x {height} before, and {got_width} x {got_height} after, going by its first row.\n\
             How many rows does the new generation get, and how many cells does each row get?",
            "La grille change de taille : {width} x {height} avant, {got_width} x {got_height} après, d'après sa première ligne.\n\
             Combien de lignes reçoit la nouvelle génération, et combien de cellules chaque ligne ?"
        );
    }
    let passes = |width, height| trial.passes(&Scene::mosaics((width, height), trial.seed));
    let by_probes = || {
        let probes = probe(trial)?;
        probes.iter().any(|probe| probe.got != probe.after).then_some(())?;
        no_rule_at_all(&probes)
            .or_else(|| wrong_moment(&probes, trial))
            .or_else(|| swapped(&probes))
            .or_else(|| wrong_rule(&probes, trial))
            .or_else(|| on_the_edge(&probes))
    };
    size_mistake((width, height), passes).or_else(|| match outcome.crash() {
        None => by_probes(),
        Some(Crash::Other) => None,
        Some(Crash::BelowZero | Crash::PastTheEnd) => mistake!(
            "outside-the-grid",
            "An index or a count leaves its range.\nWhat are the first and last values that x and y take, and do those cells exist?",
            "Un indice ou un compte sort de ses limites.\nQuelles sont les première et dernière valeurs de x et de y, et ces cellules existent-elles ?"
        ),
    })
}

fn bits(grid: &Grid) -> u16 {
    points(SIZE).filter(|&(x, y)| grid[y][x]).filter_map(|cell| position(MIDDLE, cell)).sum()
}

/// One probe for each grid, in the order of their bits; or none, if any call fails.
fn probe(trial: &Trial) -> Option<Vec<Probe>> {
    let scenes: Vec<Scene> = (0..=ALL).map(|tile| Scene::tile(SIZE, MIDDLE, tile)).collect();
    let results = scenes.iter().zip(trial.outcomes(&scenes));
    results
        .map(|(scene, outcome)| {
            let got = grown(&outcome).filter(|got| has_size(got, SIZE))?;
            Some(Probe { before: bits(&scene.before), after: bits(&scene.after), got: bits(got) })
        })
        .collect()
}

fn no_rule_at_all(probes: &[Probe]) -> Option<Mistake> {
    if probes.iter().all(|probe| probe.got == probe.before) {
        mistake!(
            "never-changes",
            "The grid never changes, whatever it holds.\nDoes the new generation end up in the grid that you were given? Nothing else is looked at.",
            "La grille ne change jamais, quel que soit son contenu.\nLa nouvelle génération finit-elle dans la grille que vous avez reçue ? Elle seule est regardée."
        )
    } else if probes.iter().all(|probe| probe.got == 0) {
        mistake!(
            "all-dead",
            "Every cell dies, whatever the grid holds.\nIn which grid do you count the neighbours, and when is a cell made alive?",
            "Toutes les cellules meurent, quelle que soit la grille.\nDans quelle grille comptez-vous les voisines, et quand rendez-vous une cellule vivante ?"
        )
    } else {
        None
    }
}

fn wrong_moment(probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    // The cells visited before the middle one: by rows, by columns, and each of those backwards.
    // Then the same when a whole row or column is changed at once.
    const EARLIER: [u16; 6] = [0b000_001_111, 0b001_001_011, 0b111_100_000, 0b110_100_100, 0b111, 0b001_001_001];
    let follows = |probe: &Probe, earlier: u16| {
        let seen = (probe.got & earlier) | (probe.before & !earlier);
        tile_after(seen)[2][2] == (probe.got & ITSELF != 0)
    };
    let skips_one = || {
        let glider = film("glider");
        let outcomes = trial.outcomes(&glider);
        outcomes.iter().zip(&glider[1..]).all(|(outcome, next)| grown(outcome) == Some(&next.after))
    };
    let middle_is_right = probes.iter().all(|probe| (probe.got ^ probe.after) & ITSELF == 0);
    if !middle_is_right && EARLIER.iter().any(|&earlier| probes.iter().all(|probe| follows(probe, earlier))) {
        mistake!(
            "in-place",
            "Cells are decided from neighbours that have already changed.\n\
             When you count around a cell, do the cells before it still belong to the old generation?",
            "Des cellules sont décidées d'après des voisines qui ont déjà changé.\n\
             Quand vous comptez autour d'une cellule, les précédentes sont-elles encore de l'ancienne génération ?"
        )
    } else if skips_one() {
        mistake!(
            "two-generations",
            "One call moves forward by two generations.\nHow many times are the rules applied?",
            "Un seul appel avance de deux générations.\nCombien de fois les règles sont-elles appliquées ?"
        )
    } else {
        None
    }
}

/// A swap of x and y changes nothing on the diagonal, nor in a grid that is its own mirror image.
fn swapped(probes: &[Probe]) -> Option<Mistake> {
    const DIAGONAL: u16 = 0b100_010_001;
    let is_symmetric =
        |tile: u16| [(1, 3), (2, 6), (5, 7)].iter().all(|(one, other)| tile >> one & 1 == tile >> other & 1);
    let fits = |probe: &Probe| (probe.got ^ probe.after) & if is_symmetric(probe.before) { ALL } else { DIAGONAL } == 0;
    probes.iter().all(fits).then_some(())?;
    mistake!(
        "swapped-axes",
        "The result is right only where x and y can trade places: somewhere they are swapped.\n\
         Which comes first in the grid's indexes, and which in the call that counts neighbours?",
        "Le résultat n'est juste que là où x et y sont interchangeables : ils sont inversés quelque part.\n\
         Lequel vient en premier dans les indices de la grille, et dans l'appel qui compte les voisines ?"
    )
}

/// The middle cell follows a rule of the same family as Life, but another one.
fn wrong_rule(probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    let mut errors = Vec::new();
    for (count, alive) in (0..=8).flat_map(|count| [(count, true), (count, false)]) {
        let alike =
            |probe: &&Probe| (probe.before & ITSELF != 0) == alive && (probe.before & !ITSELF).count_ones() == count;
        let mut fates = probes.iter().filter(alike).map(|probe| (probe.got & ITSELF != 0, probe.after & ITSELF != 0));
        let (got, expected) = fates.next()?;
        fates.all(|fate| fate.0 == got).then_some(())?;
        if got != expected {
            errors.push((alive, got, count));
        }
    }
    let &(alive, got, count) = errors.first()?;
    // A rule does not care what else is in the grid.
    let tile = probes
        .iter()
        .map(|probe| probe.before)
        .find(|tile| (tile & ITSELF != 0, (tile & !ITSELF).count_ones()) == (alive, count))?;
    let mut in_company = Scene::tile((10, 10), (2, 2), tile);
    in_company.stamp((7, 7), ALL);
    (*grown(&trial.subject.call(&in_company.call()))?.get(2)?.get(2)? == got).then_some(())?;
    let counts: Vec<String> =
        errors.iter().filter(|error| (error.0, error.1) == (alive, got)).map(|error| error.2.to_string()).collect();
    let counts = counts.join(", ");
    match (alive, got) {
        (true, true) => mistake!(
            "survives-wrongly",
            "A live cell survives when its number of live neighbours is {counts}.\nWith which numbers do the rules let it survive?",
            "Une cellule vivante survit quand son nombre de voisines vivantes est {counts}.\nAvec quels nombres les règles la laissent-elles survivre ?"
        ),
        (true, false) => mistake!(
            "dies-wrongly",
            "A live cell dies when its number of live neighbours is {counts}.\nWith which numbers do the rules let it survive?",
            "Une cellule vivante meurt quand son nombre de voisines vivantes est {counts}.\nAvec quels nombres les règles la laissent-elles survivre ?"
        ),
        (false, true) => mistake!(
            "born-wrongly",
            "A dead cell is born when its number of live neighbours is {counts}.\nWith which number do the rules give birth?",
            "Une cellule morte naît quand son nombre de voisines vivantes est {counts}.\nAvec quel nombre les règles donnent-elles une naissance ?"
        ),
        (false, false) => mistake!(
            "never-born",
            "A dead cell stays dead when its number of live neighbours is {counts}.\nWhat do the rules say of dead cells?",
            "Une cellule morte reste morte quand son nombre de voisines vivantes est {counts}.\nQue disent les règles des cellules mortes ?"
        ),
    }
}

fn on_the_edge(probes: &[Probe]) -> Option<Mistake> {
    let wrong = probes.iter().fold(0, |wrong, probe| wrong | (probe.got ^ probe.after));
    let always = |kept: fn(&Probe) -> u16| probes.iter().all(|probe| (probe.got ^ kept(probe)) & wrong == 0);
    if wrong & ITSELF != 0 {
        None
    } else if always(|probe| probe.before) || always(|_| 0) {
        mistake!(
            "skips-border",
            "The rules are not applied to some cells on the edge of the grid.\nDo your loops reach the first and last rows, and the first and last columns?",
            "Les règles ne sont pas appliquées à certaines cellules du bord.\nVos boucles atteignent-elles la première et la dernière ligne, la première et la dernière colonne ?"
        )
    } else {
        mistake!(
            "wrong-on-edge",
            "Cells inside the grid are right, but cells on its edge are not.\nWhat are the cells outside the grid worth when neighbours are counted?",
            "Les cellules de l'intérieur sont justes, mais pas celles du bord.\nQue valent les cellules hors de la grille quand on compte les voisines ?"
        )
    }
}
