//! Recognises mistakes in `grow` by what becomes of all 512 grids of 3 x 3.

use super::scene::{Scene, grown};
use super::stored::{CENTRE, tile_after};
use crate::case::Case;
use crate::failure::mistake;
use crate::neighbourhood::{ALL, ITSELF, Situation, bit_of_cell};
use crate::picture::{Point, Size, has_size, points, size};
use crate::size_mistake::size_mistake;
use crate::trial::{Diagnose, Trial};
use crate::{Crash, Grid, Mistake, Outcome};

const SIZE: Size = (3, 3);
const MIDDLE: Point = (1, 1);

/// A grid of 3 x 3, what it should become and what it became, each as nine bits.
#[derive(Clone, Copy)]
struct Probe {
    before: u16,
    after: u16,
    got: u16,
}

impl Probe {
    fn wrong_cells(&self) -> u16 {
        self.got ^ self.after
    }

    fn middle_ends_alive(&self) -> bool {
        self.got & ITSELF != 0
    }

    fn middle_is_right(&self) -> bool {
        self.wrong_cells() & ITSELF == 0
    }

    /// Whether the middle cell got what it would if these cells had changed before it.
    fn middle_follows(&self, changed_first: u16) -> bool {
        let seen = (self.got & changed_first) | (self.before & !changed_first);
        tile_after(seen)[CENTRE][CENTRE] == self.middle_ends_alive()
    }
}

impl Diagnose for Scene {
    fn diagnose(&self, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
        let passes = |size| trial.passes(&Scene::mosaics(size, trial.seed));
        changes_size(self, outcome)
            .or_else(|| size_mistake(size(&self.before), passes))
            .or_else(|| wrong_at_any_size(outcome, trial))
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

fn wrong_at_any_size(outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
    match outcome.crash() {
        None => wrong_cells(trial),
        Some(Crash::Other) => None,
        Some(Crash::BelowZero | Crash::PastTheEnd) => mistake!(
            "outside-the-grid",
            "An index or a count leaves its range.\nWhat are the first and last values that x and y take, and do those cells exist?",
            "Un indice ou un compte sort de ses limites.\nQuelles sont les première et dernière valeurs de x et de y, et ces cellules existent-elles ?"
        ),
    }
}

fn wrong_cells(trial: &Trial) -> Option<Mistake> {
    let probes = run_probes(trial)?;
    if probes.iter().all(|probe| probe.got == probe.after) {
        return None;
    }
    no_rule_at_all(&probes)
        .or_else(|| wrong_moment(&probes, trial))
        .or_else(|| swapped(&probes))
        .or_else(|| wrong_rule(&probes, trial))
        .or_else(|| wrong_on_the_edge(&probes))
}

fn bits(grid: &Grid) -> u16 {
    points(SIZE)
        .filter(|&(x, y)| grid[y][x])
        .filter_map(|cell| bit_of_cell(MIDDLE, cell))
        .sum()
}

/// Runs one probe for each grid, in the order of their bits. It gives `None` if any call fails.
fn run_probes(trial: &Trial) -> Option<Vec<Probe>> {
    let scenes: Vec<Scene> = (0..=ALL)
        .map(|tile| Scene::tile(SIZE, MIDDLE, tile))
        .collect();
    let mut probes = Vec::new();
    for (scene, outcome) in scenes.iter().zip(trial.outcomes(&scenes)) {
        let got = grown(&outcome)?;
        if !has_size(got, SIZE) {
            return None;
        }
        probes.push(Probe {
            before: bits(&scene.before),
            after: bits(&scene.after),
            got: bits(got),
        });
    }
    Some(probes)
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
    if changes_in_place(probes) {
        mistake!(
            "in-place",
            "Cells are decided from neighbours that have already changed.\n\
             When you count around a cell, do the cells before it still belong to the old generation?",
            "Des cellules sont décidées d'après des voisines qui ont déjà changé.\n\
             Quand vous comptez autour d'une cellule, les précédentes sont-elles encore de l'ancienne génération ?"
        )
    } else if skips_a_generation(trial) {
        mistake!(
            "two-generations",
            "One call moves forward by two generations.\nHow many times are the rules applied?",
            "Un seul appel avance de deux générations.\nCombien de fois les règles sont-elles appliquées ?"
        )
    } else {
        None
    }
}

fn changes_in_place(probes: &[Probe]) -> bool {
    /// The cells that come before the middle one, in each usual order.
    const CHANGED_FIRST: [u16; 6] = [
        0b000_001_111, // by rows
        0b001_001_011, // by columns
        0b111_100_000, // by rows, backwards
        0b110_100_100, // by columns, backwards
        0b000_000_111, // a whole row at once
        0b001_001_001, // a whole column at once
    ];
    if probes.iter().all(Probe::middle_is_right) {
        return false;
    }
    CHANGED_FIRST
        .iter()
        .any(|&cells| probes.iter().all(|probe| probe.middle_follows(cells)))
}

fn skips_a_generation(trial: &Trial) -> bool {
    let glider = Scene::film("glider");
    let outcomes = trial.outcomes(&glider);
    outcomes
        .iter()
        .zip(&glider[1..])
        .all(|(outcome, next)| grown(outcome) == Some(&next.after))
}

/// Recognises a swap of x and y. It leaves right the cells on the diagonal, and every cell of a
/// grid that is symmetric about that diagonal.
fn swapped(probes: &[Probe]) -> Option<Mistake> {
    const DIAGONAL: u16 = 0b100_010_001;
    for probe in probes {
        let unaffected = if is_symmetric(probe.before) {
            ALL
        } else {
            DIAGONAL
        };
        if probe.wrong_cells() & unaffected != 0 {
            return None;
        }
    }
    mistake!(
        "swapped-axes",
        "The result is right only where x and y can trade places: somewhere they are swapped.\n\
         Which comes first in the grid's indexes, and which in the call that counts neighbours?",
        "Le résultat n'est juste que là où x et y sont interchangeables : ils sont inversés quelque part.\n\
         Lequel vient en premier dans les indices de la grille, et dans l'appel qui compte les voisines ?"
    )
}

fn is_symmetric(tile: u16) -> bool {
    /// The bits that face each other across the diagonal.
    const MIRRORED: [(u16, u16); 3] = [(1, 3), (2, 6), (5, 7)];
    let is_alive = |bit: u16| tile & (1 << bit) != 0;
    MIRRORED
        .iter()
        .all(|&(one, other)| is_alive(one) == is_alive(other))
}

/// Recognises a middle cell that follows another rule of the same family as Life.
fn wrong_rule(probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    let errors = wrong_fates(probes)?;
    let first = errors.first()?;
    if !has_same_fate_in_larger_grid(first, trial) {
        return None;
    }
    let was_alive = Situation::of(first.before).is_alive;
    let ends_alive = first.middle_ends_alive();
    let mut counts = Vec::new();
    for error in &errors {
        let situation = Situation::of(error.before);
        if situation.is_alive == was_alive && error.middle_ends_alive() == ends_alive {
            counts.push(situation.neighbours.to_string());
        }
    }
    let counts = counts.join(", ");
    match (was_alive, ends_alive) {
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

/// One probe for each situation in which the middle cell is wrong; or none, if its fate depends on
/// more than its situation.
fn wrong_fates(probes: &[Probe]) -> Option<Vec<Probe>> {
    let mut errors = Vec::new();
    for neighbours in 0..=8 {
        for is_alive in [true, false] {
            let situation = Situation {
                is_alive,
                neighbours,
            };
            let mut alike = probes
                .iter()
                .filter(|probe| Situation::of(probe.before) == situation);
            let first = alike.next()?;
            if alike.any(|probe| probe.middle_ends_alive() != first.middle_ends_alive()) {
                return None;
            }
            if !first.middle_is_right() {
                errors.push(*first);
            }
        }
    }
    Some(errors)
}

/// Whether the probe's middle cell gets the same fate in a larger grid that has other live cells
/// far away. If it does not, the mistake is not in the rule, which sees only the neighbours.
fn has_same_fate_in_larger_grid(probe: &Probe, trial: &Trial) -> bool {
    const AT: usize = 2;
    const LARGER_SIZE: Size = (10, 10);
    /// The middle of a block of live cells that is too far from the probe to affect it.
    const FAR_BLOCK: Point = (7, 7);
    let mut scene = Scene::tile(LARGER_SIZE, (AT, AT), probe.before);
    scene.stamp(FAR_BLOCK, ALL);
    let outcome = trial.subject.call(&scene.call());
    let fate = grown(&outcome).and_then(|grid| grid.get(AT)?.get(AT));
    fate == Some(&probe.middle_ends_alive())
}

fn wrong_on_the_edge(probes: &[Probe]) -> Option<Mistake> {
    let ever_wrong = probes
        .iter()
        .fold(0, |cells, probe| cells | probe.wrong_cells());
    if ever_wrong & ITSELF != 0 {
        return None;
    }
    let are_left_as_they_were = probes
        .iter()
        .all(|probe| probe.got & ever_wrong == probe.before & ever_wrong);
    let are_left_dead = probes.iter().all(|probe| probe.got & ever_wrong == 0);
    if are_left_as_they_were || are_left_dead {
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
