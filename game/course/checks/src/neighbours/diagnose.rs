//! Recognises mistakes in `neighbours` by lighting one cell at a time, and seeing who counts it.

use text::Text;

use super::spot::{Spot, middle, sampled_spots};
use crate::case::Case;
use crate::failure::mistake;
use crate::neighbourhood::{ALL, ITSELF, RING, SIDES, bit_of_cell};
use crate::picture::{Point, Size, points, size};
use crate::size_mistake::size_mistake;
use crate::trial::{Diagnose, Trial};
use crate::{Crash, Mistake, Outcome, Value};

const SIZE: Size = (5, 5);
const MIDDLE: Point = (2, 2);
const LAST_INDEX: usize = 4;

/// What the answer counts at `at` when only `cell` is alive.
#[derive(Clone, Copy)]
struct Probe {
    at: Point,
    cell: Point,
    got: i128,
    expected: i128,
}

impl Probe {
    fn is_right(&self) -> bool {
        self.got == self.expected
    }

    /// What would be right if x and y traded places.
    fn expected_if_swapped(&self) -> i128 {
        let (x, y) = self.at;
        Spot::single(SIZE, (y, x), self.cell).expected()
    }

    fn is_on_edge(&self) -> bool {
        Border::ALL.iter().any(|border| border.contains(self.at))
    }

    /// Whether the live cell is among the nine positions.
    fn is_near(&self) -> bool {
        bit_of_cell(self.at, self.cell).is_some()
    }

    /// Whether the live cell is on the opposite edge.
    fn is_across(&self) -> bool {
        let (x, y) = self.at;
        let (live_x, live_y) = self.cell;
        x.abs_diff(live_x) == LAST_INDEX || y.abs_diff(live_y) == LAST_INDEX
    }
}

/// An edge of the probes' grid.
#[derive(Clone, Copy)]
enum Border {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
}

impl Border {
    const ALL: [Self; 4] = [
        Self::FirstRow,
        Self::LastRow,
        Self::FirstColumn,
        Self::LastColumn,
    ];

    fn contains(self, (x, y): Point) -> bool {
        match self {
            Self::FirstRow => y == 0,
            Self::LastRow => y == LAST_INDEX,
            Self::FirstColumn => x == 0,
            Self::LastColumn => x == LAST_INDEX,
        }
    }

    fn name(self) -> Text {
        match self {
            Self::FirstRow => Text("the first row", "la première ligne"),
            Self::LastRow => Text("the last row", "la dernière ligne"),
            Self::FirstColumn => Text("the first column", "la première colonne"),
            Self::LastColumn => Text("the last column", "la dernière colonne"),
        }
    }

    fn is_never_counted(self, probes: &[Probe]) -> bool {
        probes
            .iter()
            .filter(|probe| self.contains(probe.cell))
            .all(|probe| probe.got == 0)
    }
}

impl Diagnose for Spot {
    fn diagnose(&self, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
        let probes = run_probes(trial);
        let specific = match (count(outcome), outcome.crash()) {
            (Some(got), _) => wrong_count(self, got, &probes, trial),
            (None, Some(Crash::BelowZero)) => below_zero(self, trial),
            (None, _) => None,
        };
        specific
            .or_else(|| size_mistake(size(&self.grid), |size| passes_on(size, trial)))
            .or_else(|| past_the_end(self, outcome, trial))
    }
}

/// Diagnoses a wrong count. Mistakes on an edge are tried first if the failing cell is on one, and
/// last if it is not.
fn wrong_count(spot: &Spot, got: i128, probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    if let Some(mistake) = swapped(probes) {
        return Some(mistake);
    }
    if spot.is_on_edge() {
        wrong_on_the_edge(probes, trial).or_else(|| wrong_inside(spot, got, probes, trial))
    } else {
        wrong_inside(spot, got, probes, trial).or_else(|| wrong_on_the_edge(probes, trial))
    }
}

fn passes_on(size: Size, trial: &Trial) -> bool {
    let (width, height) = size;
    let places = [
        (0, 0),
        (width - 1, 0),
        (0, height - 1),
        (width - 1, height - 1),
        (width - 2, 1),
    ];
    trial.passes(&sampled_spots(size, places, trial.seed))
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

/// Runs one probe for each cell asked about and each live cell. Calls that crash are left out.
fn run_probes(trial: &Trial) -> Vec<Probe> {
    let pairs: Vec<(Point, Point)> = points(SIZE)
        .flat_map(|at| points(SIZE).map(move |cell| (at, cell)))
        .collect();
    let spots: Vec<Spot> = pairs
        .iter()
        .map(|&(at, cell)| Spot::single(SIZE, at, cell))
        .collect();
    let outcomes = trial.outcomes(&spots);
    let mut probes = Vec::new();
    for (((at, cell), spot), outcome) in pairs.into_iter().zip(spots).zip(outcomes) {
        if let Some(got) = count(&outcome) {
            probes.push(Probe {
                at,
                cell,
                got,
                expected: spot.expected(),
            });
        }
    }
    probes
}

fn swapped(probes: &[Probe]) -> Option<Mistake> {
    let fits = probes
        .iter()
        .all(|probe| probe.got == probe.expected_if_swapped());
    if !fits || probes.iter().all(Probe::is_right) {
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
fn wrong_inside(spot: &Spot, got: i128, probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    let among_none = count_at(&middle(0), trial);
    let among_eight = count_at(&middle(RING), trial)?;
    match among_none {
        Some(start) if start > 0 => counts_in_an_empty_grid(start, among_eight),
        _ if got > spot.expected() => too_many_inside(spot, probes),
        _ => too_few_inside(spot, among_eight, probes, trial),
    }
}

/// The positions around the middle where a lone live cell is counted so many times.
fn positions_counted(times: i128, probes: &[Probe]) -> u16 {
    probes
        .iter()
        .filter(|probe| probe.at == MIDDLE && probe.got == times)
        .filter_map(|probe| bit_of_cell(MIDDLE, probe.cell))
        .sum()
}

fn counts_in_an_empty_grid(start: i128, among_eight: i128) -> Option<Mistake> {
    if start >= 8 && among_eight <= 1 {
        mistake!(
            "counts-the-dead",
            "You count the dead cells instead of the live ones.\nWhich value means alive?",
            "Vous comptez les cellules mortes au lieu des vivantes.\nQuelle valeur veut dire vivante ?"
        )
    } else {
        mistake!(
            "never-zero",
            "You get {start} when no cell at all is alive.\n\
             Where does your count start, and when does it go up?",
            "Vous obtenez {start} alors qu'aucune cellule n'est vivante.\n\
             À combien commence votre compte, et quand augmente-t-il ?"
        )
    }
}

fn too_many_inside(spot: &Spot, probes: &[Probe]) -> Option<Mistake> {
    let counts_itself = spot.alive & positions_counted(1, probes) & ITSELF != 0;
    if counts_itself {
        return mistake!(
            "counts-itself",
            "You get one too many whenever the cell itself is alive.\n\
             Which of the positions that you visit is not a neighbour?",
            "Vous en trouvez une de trop chaque fois que la cellule elle-même est vivante.\n\
             Parmi les positions que vous visitez, laquelle n'est pas une voisine ?"
        );
    }
    let counted_twice = positions_counted(2, probes);
    if spot.alive & counted_twice != 0 {
        let places = name_positions(counted_twice);
        return mistake!(
            "counts-twice",
            "Some neighbours are counted twice: {places}.\nDo you visit a position more than once?",
            "Des voisines sont comptées deux fois : {places}.\nVisitez-vous une position plus d'une fois ?"
        );
    }
    let counts_a_far_cell = |probe: &Probe| probe.at == MIDDLE && probe.got > 0 && !probe.is_near();
    if probes.iter().any(counts_a_far_cell) {
        return mistake!(
            "too-far",
            "Cells that are two steps away are counted.\nWhat are the first and last values of each loop?",
            "Des cellules situées à deux cases sont comptées.\nQuelles sont la première et la dernière valeur de chaque boucle ?"
        );
    }
    None
}

fn too_few_inside(
    spot: &Spot,
    among_eight: i128,
    probes: &[Probe],
    trial: &Trial,
) -> Option<Mistake> {
    if among_eight == 7 && count_at(&middle(ALL), trial) == Some(8) {
        return mistake!(
            "always-subtracts-itself",
            "You get one too few whenever the cell itself is dead.\n\
             Do you take it off the count even when it was never counted?",
            "Il vous en manque une chaque fois que la cellule elle-même est morte.\n\
             La retirez-vous du compte même quand elle n'a pas été comptée ?"
        );
    }
    let never_counted = positions_counted(0, probes) & RING;
    if spot.alive & never_counted != 0 {
        return missed_positions(never_counted, among_eight);
    }
    let counts_each_alone = positions_counted(1, probes) & RING == RING;
    if counts_each_alone && among_eight < 8 {
        return mistake!(
            "stops-early",
            "Each neighbour counts when it is alone, but eight together give only {among_eight}.\n\
             Does finding one stop the search, or replace the count instead of adding to it?",
            "Chaque voisine compte quand elle est seule, mais les huit ensemble ne donnent que {among_eight}.\n\
             En trouver une arrête-t-il la recherche, ou remplace-t-il le compte au lieu de l'augmenter ?"
        );
    }
    None
}

fn missed_positions(positions: u16, among_eight: i128) -> Option<Mistake> {
    if positions == RING && among_eight == 0 {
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
    let mut names = Vec::new();
    for (bit, name) in NAMES.iter().enumerate() {
        if positions & (1 << bit) != 0 {
            names.push(name.get());
        }
    }
    names.join(", ")
}

/// Mistakes of an answer that is right in the middle.
fn wrong_on_the_edge(probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    let wrong: Vec<&Probe> = probes.iter().filter(|probe| !probe.is_right()).collect();
    if wrong.is_empty() || wrong.iter().any(|probe| probe.at == MIDDLE) {
        return None;
    }
    let empty_corners =
        [(0, 0), (LAST_INDEX, LAST_INDEX)].map(|at| count_at(&Spot::new(SIZE, at, 0), trial));
    if wrong.iter().all(|probe| probe.got > probe.expected) {
        too_many_on_the_edge(&wrong, &empty_corners)
    } else if wrong.iter().all(|probe| probe.got < probe.expected) {
        ignored_border(probes).or_else(too_strict_on_the_edge)
    } else {
        None
    }
}

/// Diagnoses counts that are too high on an edge. `empty_corners` has the counts in the corners of
/// an empty grid.
fn too_many_on_the_edge(wrong: &[&Probe], empty_corners: &[Option<i128>]) -> Option<Mistake> {
    if empty_corners.iter().flatten().any(|&count| count > 0) {
        return mistake!(
            "outside-alive",
            "On an edge you find live neighbours even in an empty grid.\nWhat are the cells outside the grid worth?",
            "Au bord, vous trouvez des voisines vivantes même dans une grille vide.\nQue valent les cellules hors de la grille ?"
        );
    }
    if wrong.iter().all(|probe| probe.is_across()) {
        return mistake!(
            "wraps-around",
            "On an edge you count cells from the opposite edge, as if the grid wrapped around.\n\
             What does the sheet say about cells outside the grid?",
            "Au bord, vous comptez des cellules du bord opposé, comme si la grille bouclait.\n\
             Que dit le sujet des cellules hors de la grille ?"
        );
    }
    if wrong
        .iter()
        .all(|probe| probe.is_on_edge() && probe.is_near())
    {
        return mistake!(
            "edge-counts-twice",
            "On an edge you count some cells more often than you should.\n\
             When a position is outside the grid, do you skip it, or visit another in its place?",
            "Au bord, vous comptez certaines cellules plus souvent qu'il ne faut.\n\
             Quand une position est hors de la grille, la sautez-vous, ou en visitez-vous une autre à sa place ?"
        );
    }
    None
}

fn too_strict_on_the_edge() -> Option<Mistake> {
    mistake!(
        "too-strict-on-edge",
        "Near an edge you miss neighbours that are inside the grid.\n\
                 Is one of your tests too strict? When a position is outside, do you still look at the others?",
        "Près du bord, vous oubliez des voisines qui sont dans la grille.\n\
                 Un de vos tests est-il trop strict ? Quand une position est dehors, regardez-vous quand même les autres ?"
    )
}

/// Whole rows or columns that nobody counts, if they explain every error.
fn ignored_border(probes: &[Probe]) -> Option<Mistake> {
    let ignored: Vec<Border> = Border::ALL
        .into_iter()
        .filter(|border| border.is_never_counted(probes))
        .collect();
    let is_explained = |probe: &Probe| ignored.iter().any(|border| border.contains(probe.cell));
    if !probes
        .iter()
        .all(|probe| probe.is_right() || is_explained(probe))
    {
        return None;
    }
    let names: Vec<&str> = ignored.iter().map(|border| border.name().get()).collect();
    let places = names.join(Text(" and ", " et ").get());
    mistake!(
        "ignores-border",
        "Live cells in {places} are never counted.\n\
         What are the smallest and largest valid indexes? Does your test let them through?",
        "Les cellules vivantes de {places} ne sont jamais comptées.\n\
         Quels sont le plus petit et le plus grand indice valides ? Votre test les laisse-t-il passer ?"
    )
}

fn below_zero(spot: &Spot, trial: &Trial) -> Option<Mistake> {
    let (x, y) = spot.at;
    let is_in_first_row_or_column = x == 0 || y == 0;
    let crashes_in_middle = |alive| count_at(&middle(alive), trial).is_none();
    let is_right_when_itself_alive = || count_at(&middle(ITSELF), trial) == Some(0);
    if is_in_first_row_or_column && !crashes_in_middle(spot.alive) {
        mistake!(
            "below-zero",
            "In the first row or column you step to index -1, which does not exist.\n\
             What is x - 1 when x is 0? Is that tested before it is used, reading from left to right?",
            "Sur la première ligne ou colonne, vous passez à l'indice -1, qui n'existe pas.\n\
             Que vaut x - 1 quand x vaut 0 ? Ce cas est-il testé avant de s'en servir, en lisant de gauche à droite ?"
        )
    } else if crashes_in_middle(0) && is_right_when_itself_alive() {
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
    let (x, y) = spot.at;
    let (width, height) = size(&spot.grid);
    let is_last = x + 1 == width || y + 1 == height;
    let fits = outcome.crash() == Some(Crash::PastTheEnd)
        && is_last
        && count_at(&middle(0), trial).is_some();
    if !fits {
        return None;
    }
    mistake!(
        "past-the-end",
        "In the last row or column you read a cell that is outside the grid.\n\
         What is the largest valid index? Is that tested before the cell is read?",
        "Sur la dernière ligne ou colonne, vous lisez une cellule hors de la grille.\n\
         Quel est le plus grand indice valide ? Est-il testé avant de lire la cellule ?"
    )
}
