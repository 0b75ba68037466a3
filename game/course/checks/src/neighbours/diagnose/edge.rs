//! Wrong counts that show only on an edge, or next to one.

use std::cmp::Ordering;

use text::Text;

use super::probe::{Probe, SIZE, count_at};
use crate::Mistake;
use crate::failure::mistake;
use crate::neighbours::spot::Spot;
use crate::picture::points;
use crate::trial::Trial;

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

    fn has_live_cell(self, probe: &Probe) -> bool {
        let (width, height) = probe.size;
        let (x, y) = probe.cell;
        match self {
            Self::FirstRow => y == 0,
            Self::LastRow => y + 1 == height,
            Self::FirstColumn => x == 0,
            Self::LastColumn => x + 1 == width,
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

    /// Whether its neighbours never count it. Another mistake may count it from further away.
    fn is_never_counted(self, probes: &[Probe]) -> bool {
        probes
            .iter()
            .filter(|probe| self.has_live_cell(probe) && probe.position().is_some())
            .all(|probe| probe.got == 0)
    }
}

pub(super) fn counts_in_an_empty_grid(spot: &Spot, trial: &Trial) -> Option<Mistake> {
    let is_miscounted =
        |at| count_at(&Spot::new(SIZE, at, 0), trial).is_some_and(|count| count > 0);
    if !spot.is_on_edge() || !points(SIZE).any(is_miscounted) {
        return None;
    }
    mistake!(
        "outside-alive",
        "On an edge you find live neighbours even in an empty grid.\nWhat are the cells outside the grid worth?",
        "Au bord, vous trouvez des voisines vivantes même dans une grille vide.\nQue valent les cellules hors de la grille ?"
    )
}

/// Names what is wrong with the culprit, if the like happens at the edges of a grid and nowhere else.
pub(super) fn miscounts(culprit: Probe, probes: &[Probe]) -> Option<Mistake> {
    let alike: Vec<&Probe> = probes
        .iter()
        .filter(|probe| probe.error() == culprit.error() && probe.position() == culprit.position())
        .collect();
    if culprit.is_inner() || alike.is_empty() || alike.iter().any(|probe| probe.is_inner()) {
        return None;
    }
    if culprit.error() == Ordering::Less {
        ignored_border(culprit, probes).or_else(too_strict)
    } else if culprit.is_on_edge() {
        too_many(culprit)
    } else {
        None
    }
}

fn too_many(culprit: Probe) -> Option<Mistake> {
    if culprit.position().is_some() {
        mistake!(
            "edge-counts-twice",
            "On an edge you count some cells more often than you should.\n\
             When a position is outside the grid, do you skip it, or visit another in its place?",
            "Au bord, vous comptez certaines cellules plus souvent qu'il ne faut.\n\
             Quand une position est hors de la grille, la sautez-vous, ou en visitez-vous une autre à sa place ?"
        )
    } else if culprit.is_across() {
        mistake!(
            "wraps-around",
            "On an edge you count cells from the opposite edge, as if the grid wrapped around.\n\
             What does the sheet say about cells outside the grid?",
            "Au bord, vous comptez des cellules du bord opposé, comme si la grille bouclait.\n\
             Que dit le sujet des cellules hors de la grille ?"
        )
    } else {
        let (x, y) = culprit.cell;
        mistake!(
            "wrong-cells-on-edge",
            "Around the marked cell you count the one at x = {x}, y = {y}, which is not its neighbour.\n\
             Does this edge or corner have code of its own? Which cells does that code read?",
            "Autour de la cellule marquée, vous comptez celle en x = {x}, y = {y}, qui n'est pas sa voisine.\n\
             Ce bord ou ce coin est-il traité à part ? Quelles cellules y sont lues ?"
        )
    }
}

fn too_strict() -> Option<Mistake> {
    mistake!(
        "too-strict-on-edge",
        "Near an edge you miss neighbours that are inside the grid.\n\
         Is one of your tests too strict? When a position is outside, do you still look at the others?",
        "Près du bord, vous oubliez des voisines qui sont dans la grille.\n\
         Un de vos tests est-il trop strict ? Quand une position est dehors, regardez-vous quand même les autres ?"
    )
}

/// Whole rows or columns that nobody counts, if the culprit is in one.
fn ignored_border(culprit: Probe, probes: &[Probe]) -> Option<Mistake> {
    let ignored: Vec<Border> = Border::ALL
        .into_iter()
        .filter(|border| border.is_never_counted(probes))
        .collect();
    if !ignored.iter().any(|border| border.has_live_cell(&culprit)) {
        return None;
    }
    let names: Vec<&str> = ignored.iter().map(|border| border.name().get()).collect();
    let places = names.join(Text(" and ", " et ").get());
    mistake!(
        "ignores-border",
        "Live cells in {places} are not counted by their neighbours.\n\
         What are the smallest and largest valid indexes? Does your test let them through?",
        "Les cellules vivantes de {places} ne sont pas comptées par leurs voisines.\n\
         Quels sont le plus petit et le plus grand indice valides ? Votre test les laisse-t-il passer ?"
    )
}
