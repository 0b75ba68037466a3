//! Indexes and counts that leave their range.

use super::probe::count_at;
use crate::failure::mistake;
use crate::neighbourhood::ITSELF;
use crate::neighbours::spot::{Spot, middle};
use crate::picture::size;
use crate::trial::Trial;
use crate::{Crash, Mistake, Outcome};

pub(super) fn below_zero(spot: &Spot, trial: &Trial) -> Option<Mistake> {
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

pub(super) fn past_the_end(spot: &Spot, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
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
