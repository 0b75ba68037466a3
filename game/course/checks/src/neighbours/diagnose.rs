//! Recognises mistakes in `neighbours` by lighting one cell at a time, and seeing who counts it.

use text::Text;

use super::spot::Spot;
use super::{middle, sampled};
use crate::case::{Case, Trial, size_mistake};
use crate::failure::mistake;
use crate::neighbourhood::{ALL, DIAGONALS, ITSELF, SIDES, position};
use crate::picture::{Point, points, size};
use crate::{Crash, Mistake, Outcome, Value};

const SIZE: Point = (5, 5);
const MIDDLE: Point = (2, 2);
const LAST: usize = 4;

/// What the answer counts at `at` when only `cell` is alive.
#[derive(Clone, Copy)]
struct Probe {
    at: Point,
    cell: Point,
    got: i128,
    expected: i128,
}

pub(super) fn diagnose(spot: &Spot, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
    let probes = probe(trial);
    let specific = match (count(outcome), outcome.crash()) {
        (Some(got), _) if spot.is_on_edge() => {
            swapped(&probes).or_else(|| on_the_edge(&probes, trial)).or_else(|| inside(spot, got, &probes, trial))
        }
        (Some(got), _) => {
            swapped(&probes).or_else(|| inside(spot, got, &probes, trial)).or_else(|| on_the_edge(&probes, trial))
        }
        (_, Some(Crash::BelowZero)) => below_zero(spot, trial),
        _ => None,
    };
    let passes = |width, height| {
        let places = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1), (width - 2, 1)];
        trial.passes(&sampled((width, height), places, trial.seed))
    };
    specific.or_else(|| size_mistake(size(&spot.grid), passes)).or_else(|| past_the_end(spot, outcome, trial))
}

fn count(outcome: &Outcome) -> Option<i128> {
    match outcome.result {
        Ok(Value::Count(count)) => Some(count),
        _ => None,
    }
}

fn count_at(spot: &Spot, trial: &Trial) -> Option<i128> {
    count(&trial.subject.call(&spot.call()))
}

/// Calls that crash are left out.
fn probe(trial: &Trial) -> Vec<Probe> {
    let pairs: Vec<(Point, Point)> = points(SIZE).flat_map(|at| points(SIZE).map(move |cell| (at, cell))).collect();
    let spots: Vec<Spot> = pairs.iter().map(|&(at, cell)| Spot::single(SIZE, at, cell)).collect();
    let results = pairs.iter().zip(&spots).zip(trial.outcomes(&spots));
    results
        .filter_map(|((&(at, cell), spot), outcome)| {
            Some(Probe { at, cell, got: count(&outcome)?, expected: spot.expected() })
        })
        .collect()
}

fn swapped(probes: &[Probe]) -> Option<Mistake> {
    let mirrored = |probe: &Probe| Spot::single(SIZE, (probe.at.1, probe.at.0), probe.cell).expected();
    let fits = probes.iter().all(|probe| probe.got == mirrored(probe));
    if !fits || probes.iter().all(|probe| probe.got == probe.expected) {
        return None;
    }
    mistake!(
        "swapped-axes",
        "You count around the cell in column y and row x: the two are swapped.\n\
         Which index of the grid comes first, the row or the column?",
        "Vous comptez autour de la cellule de la colonne y et de la ligne x : les deux sont inversés.\n\
         Quel indice de la grille vient en premier, la ligne ou la colonne ?"
    )
}

/// Mistakes that show far from any edge.
fn inside(spot: &Spot, got: i128, probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    let around: Vec<&Probe> = probes.iter().filter(|probe| probe.at == MIDDLE).collect();
    let counted = |times: i128| {
        around.iter().filter(|probe| probe.got == times).filter_map(|probe| position(MIDDLE, probe.cell)).sum::<u16>()
    };
    let (empty, ring) = (count_at(&middle(0), trial), count_at(&middle(ALL & !ITSELF), trial)?);
    let too_many = got > spot.expected();
    if empty.is_some_and(|empty| empty >= 8) && ring <= 1 {
        mistake!(
            "counts-the-dead",
            "You count the dead cells instead of the live ones.\nWhich value means alive?",
            "Vous comptez les cellules mortes au lieu des vivantes.\nQuelle valeur veut dire vivante ?"
        )
    } else if let Some(start) = empty.filter(|&start| start > 0) {
        mistake!(
            "never-zero",
            "You get {start} when no cell at all is alive.\n\
             Where does your count start, and when does it go up?",
            "Vous obtenez {start} alors qu'aucune cellule n'est vivante.\n\
             À combien commence votre compte, et quand augmente-t-il ?"
        )
    } else if !too_many && ring == 7 && count_at(&middle(ALL), trial) == Some(8) {
        mistake!(
            "always-subtracts-itself",
            "You get one too few whenever the cell itself is dead.\n\
             Do you take it off the count even when it was never counted?",
            "Il vous en manque une chaque fois que la cellule elle-même est morte.\n\
             La retirez-vous du compte même quand elle n'a pas été comptée ?"
        )
    } else if too_many && spot.alive & counted(1) & ITSELF != 0 {
        mistake!(
            "counts-itself",
            "You get one too many whenever the cell itself is alive.\n\
             Which of the positions that you visit is not a neighbour?",
            "Vous en trouvez une de trop chaque fois que la cellule elle-même est vivante.\n\
             Parmi les positions que vous visitez, laquelle n'est pas une voisine ?"
        )
    } else if too_many && spot.alive & counted(2) != 0 {
        let places = name_positions(counted(2));
        mistake!(
            "counts-twice",
            "Some neighbours are counted twice: {places}.\nDo you visit a position more than once?",
            "Des voisines sont comptées deux fois : {places}.\nVisitez-vous une position plus d'une fois ?"
        )
    } else if too_many && around.iter().any(|probe| probe.got > 0 && position(MIDDLE, probe.cell).is_none()) {
        mistake!(
            "too-far",
            "Cells that are two steps away are counted.\nWhat are the first and last values of each loop?",
            "Des cellules situées à deux cases sont comptées.\nQuelles sont la première et la dernière valeur de chaque boucle ?"
        )
    } else if !too_many && spot.alive & counted(0) & !ITSELF != 0 {
        missing(counted(0) & !ITSELF, ring)
    } else if !too_many && counted(1) | ITSELF == ALL && ring < 8 {
        mistake!(
            "stops-early",
            "Each neighbour counts when it is alone, but eight together give only {ring}.\n\
             Does finding one stop the search, or replace the count instead of adding to it?",
            "Chaque voisine compte quand elle est seule, mais les huit ensemble ne donnent que {ring}.\n\
             En trouver une arrête-t-il la recherche, ou remplace-t-il le compte au lieu de l'augmenter ?"
        )
    } else {
        None
    }
}

fn missing(positions: u16, ring: i128) -> Option<Mistake> {
    if positions == SIDES | DIAGONALS && ring == 0 {
        mistake!(
            "always-zero",
            "You get 0 even when all eight neighbours are alive.\n\
             Does the count ever go up, and is it what you return?",
            "Vous obtenez 0 même quand les huit voisines sont vivantes.\n\
             Le compte augmente-t-il parfois, et est-ce bien lui que vous renvoyez ?"
        )
    } else if positions == SIDES {
        mistake!(
            "only-diagonals",
            "Only the diagonals are counted: nothing in the cell's own row or column.\n\
             Does the test that skips the cell itself skip more than that?",
            "Seules les diagonales sont comptées : rien sur la ligne ni la colonne de la cellule.\n\
             Le test qui écarte la cellule elle-même en écarte-t-il d'autres ?"
        )
    } else {
        let places = name_positions(positions);
        mistake!(
            "misses-positions",
            "Some neighbours are not counted: {places}.\n\
             List the positions that you visit. Are all eight there?",
            "Des voisines ne sont pas comptées : {places}.\n\
             Faites la liste des positions que vous visitez. Les huit y sont-elles ?"
        )
    }
}

fn name_positions(positions: u16) -> String {
    const NAMES: [Text; 9] = [
        Text("top left", "en haut à gauche"),
        Text("above", "au-dessus"),
        Text("top right", "en haut à droite"),
        Text("left", "à gauche"),
        Text("the cell itself", "la cellule elle-même"),
        Text("right", "à droite"),
        Text("bottom left", "en bas à gauche"),
        Text("below", "en dessous"),
        Text("bottom right", "en bas à droite"),
    ];
    (0..9).filter(|bit| positions >> bit & 1 == 1).map(|bit| NAMES[bit].get()).collect::<Vec<_>>().join(", ")
}

/// Mistakes of an answer that is right in the middle.
fn on_the_edge(probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    let wrong: Vec<&Probe> = probes.iter().filter(|probe| probe.got != probe.expected).collect();
    if wrong.is_empty() || wrong.iter().any(|probe| probe.at == MIDDLE) {
        return None;
    }
    let all = |fits: &dyn Fn(&Probe) -> bool| wrong.iter().all(|probe| fits(probe));
    let on_edge = |(x, y): Point| x % LAST == 0 || y % LAST == 0;
    let (too_many, too_few) = (all(&|probe| probe.got > probe.expected), all(&|probe| probe.got < probe.expected));
    let empty_corners = [(0, 0), (LAST, LAST)].map(|at| count_at(&Spot::new(SIZE, at, 0), trial));
    if too_many && empty_corners.iter().flatten().any(|&count| count > 0) {
        mistake!(
            "outside-alive",
            "On an edge you find live neighbours even in an empty grid.\nWhat are the cells outside the grid worth?",
            "Au bord, vous trouvez des voisines vivantes même dans une grille vide.\nQue valent les cellules hors de la grille ?"
        )
    } else if too_many
        && all(&|probe| probe.at.0.abs_diff(probe.cell.0) == LAST || probe.at.1.abs_diff(probe.cell.1) == LAST)
    {
        mistake!(
            "wraps-around",
            "On an edge you count cells from the opposite edge, as if the grid wrapped around.\n\
             What does the sheet say about cells outside the grid?",
            "Au bord, vous comptez des cellules du bord opposé, comme si la grille bouclait.\n\
             Que dit le sujet des cellules hors de la grille ?"
        )
    } else if too_many && all(&|probe| on_edge(probe.at) && position(probe.at, probe.cell).is_some()) {
        mistake!(
            "edge-counts-twice",
            "On an edge you count some cells more often than you should.\n\
             When a position is outside the grid, do you skip it, or visit another in its place?",
            "Au bord, vous comptez certaines cellules plus souvent qu'il ne faut.\n\
             Quand une position est hors de la grille, la sautez-vous, ou en visitez-vous une autre à sa place ?"
        )
    } else if too_few {
        ignored_border(probes).or_else(|| {
            mistake!(
                "too-strict-on-edge",
                "Near an edge you miss neighbours that are inside the grid.\n\
                 Is one of your tests too strict? When a position is outside, do you still look at the others?",
                "Près du bord, vous oubliez des voisines qui sont dans la grille.\n\
                 Un de vos tests est-il trop strict ? Quand une position est dehors, regardez-vous quand même les autres ?"
            )
        })
    } else {
        None
    }
}

/// Whole rows or columns that nobody counts, if they explain every error.
fn ignored_border(probes: &[Probe]) -> Option<Mistake> {
    type Border = (Text, fn(Point) -> bool);
    let borders: [Border; 4] = [
        (Text("the first row", "la première ligne"), |(_, y)| y == 0),
        (Text("the last row", "la dernière ligne"), |(_, y)| y == LAST),
        (Text("the first column", "la première colonne"), |(x, _)| x == 0),
        (Text("the last column", "la dernière colonne"), |(x, _)| x == LAST),
    ];
    let ignored = borders.iter().filter(|(_, holds)| probes.iter().all(|probe| !holds(probe.cell) || probe.got == 0));
    let explains = |probe: &Probe| ignored.clone().any(|(_, holds)| holds(probe.cell));
    probes.iter().all(|probe| probe.got == probe.expected || explains(probe)).then_some(())?;
    let places = ignored.map(|(name, _)| name.get()).collect::<Vec<_>>().join(Text(" and ", " et ").get());
    mistake!(
        "ignores-border",
        "Live cells in {places} are never counted.\n\
         What are the smallest and largest valid indexes? Does your test let them through?",
        "Les cellules vivantes de {places} ne sont jamais comptées.\n\
         Quels sont le plus petit et le plus grand indice valides ? Votre test les laisse-t-il passer ?"
    )
}

fn below_zero(spot: &Spot, trial: &Trial) -> Option<Mistake> {
    let survives = |alive| count_at(&middle(alive), trial).is_some();
    if (spot.at.0 == 0 || spot.at.1 == 0) && survives(spot.alive) {
        mistake!(
            "below-zero",
            "In the first row or column you step to index -1, which does not exist.\n\
             What is x - 1 when x is 0? Is that tested before it is used, reading from left to right?",
            "Sur la première ligne ou colonne, vous passez à l'indice -1, qui n'existe pas.\n\
             Que vaut x - 1 quand x vaut 0 ? Ce cas est-il testé avant de s'en servir, en lisant de gauche à droite ?"
        )
    } else if !survives(0) && count_at(&middle(ITSELF), trial) == Some(0) {
        mistake!(
            "always-subtracts-itself",
            "Your count goes below zero when the cell itself is dead.\n\
             Do you take it off the count even when it was never counted?",
            "Votre compte passe sous zéro quand la cellule elle-même est morte.\n\
             La retirez-vous du compte même quand elle n'a pas été comptée ?"
        )
    } else {
        None
    }
}

fn past_the_end(spot: &Spot, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
    let (width, height) = size(&spot.grid);
    let is_last = spot.at.0 + 1 == width || spot.at.1 + 1 == height;
    (outcome.crash() == Some(Crash::PastTheEnd) && is_last && count_at(&middle(0), trial).is_some()).then_some(())?;
    mistake!(
        "past-the-end",
        "In the last row or column you read a cell that is outside the grid.\n\
         What is the largest valid index? Is that tested before the cell is read?",
        "Sur la dernière ligne ou colonne, vous lisez une cellule hors de la grille.\n\
         Quel est le plus grand indice valide ? Est-il testé avant de lire la cellule ?"
    )
}
