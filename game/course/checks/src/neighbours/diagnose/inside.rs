//! Wrong counts that show far from any edge.

use super::probe::{MIDDLE, Probe, count_at, positions_counted};
use crate::Mistake;
use crate::failure::mistake;
use crate::neighbourhood::{ALL, ITSELF, RING, SIDES, name_positions};
use crate::neighbours::spot::{Spot, middle};
use crate::trial::Trial;

pub(super) fn counts_in_an_empty_grid(start: i128, trial: &Trial) -> Option<Mistake> {
    let among_eight = count_at(&middle(RING), trial)?;
    if among_eight <= 1 && start > among_eight + 1 {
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

pub(super) fn subtracts_itself(spot: &Spot, probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    // The totals are the same for an answer that counts the cell itself and misses one neighbour, but
    // that one counts the other neighbours when they are alone.
    let fits = spot.alive & ITSELF == 0
        && positions_counted(1, probes) == 0
        && count_at(&middle(RING), trial) == Some(7)
        && count_at(&middle(ALL), trial) == Some(8);
    if !fits {
        return None;
    }
    mistake!(
        "always-subtracts-itself",
        "You get one too few whenever the cell itself is dead.\n\
             Do you take it off the count even when it was never counted?",
        "Il vous en manque une chaque fois que la cellule elle-même est morte.\n\
             La retirez-vous du compte même quand elle n'a pas été comptée ?"
    )
}

/// Names what is wrong with the culprit, if the same happens in the middle of a grid.
pub(super) fn miscounts(culprit: Probe, probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    let Some(position) = culprit.position() else {
        return too_far(probes);
    };
    let positions = positions_counted(culprit.got, probes);
    if positions & position == 0 {
        return None;
    }
    match (position, culprit.got) {
        (ITSELF, 1) => mistake!(
            "counts-itself",
            "You get one too many whenever the cell itself is alive.\n\
             Which of the positions that you visit is not a neighbour?",
            "Vous en trouvez une de trop chaque fois que la cellule elle-même est vivante.\n\
             Parmi les positions que vous visitez, laquelle n'est pas une voisine ?"
        ),
        (ITSELF, _) => None,
        (_, 0) => missed_positions(positions & RING, trial),
        (_, 2) => {
            let places = name_positions(positions & RING);
            mistake!(
                "counts-twice",
                "Some neighbours are counted twice: {places}.\nDo you visit a position more than once?",
                "Des voisines sont comptées deux fois : {places}.\nVisitez-vous une position plus d'une fois ?"
            )
        }
        _ => None,
    }
}

fn too_far(probes: &[Probe]) -> Option<Mistake> {
    let counts_a_far_cell =
        |probe: &Probe| probe.at == MIDDLE && probe.got > 0 && probe.position().is_none();
    if !probes.iter().any(counts_a_far_cell) {
        return None;
    }
    mistake!(
        "too-far",
        "Cells that are two steps away are counted.\nWhat are the first and last values of each loop?",
        "Des cellules situées à deux cases sont comptées.\nQuelles sont la première et la dernière valeur de chaque boucle ?"
    )
}

/// Names the neighbours that do not count alone, unless they do among others.
fn missed_positions(positions: u16, trial: &Trial) -> Option<Mistake> {
    let among_eight = count_at(&middle(RING), trial)?;
    if count_at(&middle(RING & !positions), trial)? != among_eight {
        return None;
    }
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

pub(super) fn stops_early(probes: &[Probe], trial: &Trial) -> Option<Mistake> {
    let among_eight = count_at(&middle(RING), trial)?;
    let counts_each_alone = positions_counted(1, probes) & RING == RING;
    if !counts_each_alone || among_eight >= 8 {
        return None;
    }
    mistake!(
        "stops-early",
        "Each neighbour counts when it is alone, but eight together give only {among_eight}.\n\
             Does finding one stop the search, or replace the count instead of adding to it?",
        "Chaque voisine compte quand elle est seule, mais les huit ensemble ne donnent que {among_eight}.\n\
             En trouver une arrête-t-il la recherche, ou remplace-t-il le compte au lieu de l'augmenter ?"
    )
}
