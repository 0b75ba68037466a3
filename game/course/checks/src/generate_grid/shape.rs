//! Judges the size of the grids that `generate_grid` returns.

use text::tr;

use super::sample::{Judgement, Sample, returned_size};
use crate::case::{Trial, size_mistake};
use crate::failure::mistake;
use crate::picture::{Point, has_size};
use crate::{Grid, Mistake};

pub(super) fn rows(trial: &Trial, sizes: &[Point]) -> Judgement {
    sizes.iter().try_for_each(|&size| judge(trial, &Sample::draw(trial, size, 16)?, |grid| grid.len() == size.1))
}

pub(super) fn columns(trial: &Trial, sizes: &[Point]) -> Judgement {
    let is_right = |grid: &Grid, width| !grid.is_empty() && grid.iter().all(|row| row.len() == width);
    sizes.iter().try_for_each(|&size| judge(trial, &Sample::draw(trial, size, 16)?, |grid| is_right(grid, size.0)))
}

pub(super) fn whole(trial: &Trial, sample: &Sample) -> Judgement {
    judge(trial, sample, |grid| has_size(grid, sample.size))
}

fn judge(trial: &Trial, sample: &Sample, is_right: impl Fn(&Grid) -> bool) -> Judgement {
    let Some(grid) = sample.grids.iter().find(|grid| !is_right(grid)) else { return Ok(()) };
    let (width, height) = sample.size;
    let lengths = || grid.iter().map(Vec::len);
    let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    let got = if shortest == longest {
        longest.to_string()
    } else {
        tr!("{shortest} to {longest}", "{shortest} à {longest}")
    };
    let describe = |rows: usize, cells: &str| {
        tr!("rows: {rows}, cells in each row: {cells}", "lignes : {rows}, cellules par ligne : {cells}")
    };
    let mistake = trial.explains.then(|| diagnose(trial, sample, shortest != longest)).flatten();
    Err(sample.failure_showing(
        &[grid],
        None,
        &describe(height, &width.to_string()),
        &describe(grid.len(), &got),
        mistake,
    ))
}

fn diagnose(trial: &Trial, sample: &Sample, is_ragged: bool) -> Option<Mistake> {
    const ASKED: [Point; 2] = [(7, 4), (5, 9)];
    let got = [returned_size(trial, ASKED[0])?, returned_size(trial, ASKED[1])?];
    let fits = |rule: fn(Point, Point) -> bool| rule(ASKED[0], got[0]) && rule(ASKED[1], got[1]);
    if is_ragged {
        mistake!(
            "uneven-rows",
            "The rows are not all of the same length.\nDoes each row start empty, and get one cell at each turn, alive or not?",
            "Les lignes n'ont pas toutes la même longueur.\nChaque ligne part-elle de zéro, et reçoit-elle une cellule à chaque tour, vivante ou non ?"
        )
    } else if fits(|asked, got| got == (asked.1, asked.0)) {
        mistake!(
            "swapped-axes",
            "The width and the height are swapped.\nA grid is a list of rows. Which of the two says how many rows there are?",
            "La largeur et la hauteur sont inversées.\nUne grille est une liste de lignes. Laquelle des deux donne le nombre de lignes ?"
        )
    } else if fits(|_, got| got.0 * got.1 == 0) {
        mistake!(
            "no-cells",
            "The grid has no cells.\nAre the cells added to a row, and the rows to the grid that you return?",
            "La grille n'a aucune cellule.\nLes cellules sont-elles ajoutées à une ligne, et les lignes à la grille que vous renvoyez ?"
        )
    } else if got[0] == got[1] && sample.grids.iter().all(|grid| has_size(grid, got[0])) {
        mistake!(
            "fixed-size",
            "The grid has the same size whatever is asked for.\nDo you use the two parameters that give the size?",
            "La grille a la même taille quelle que soit la demande.\nUtilisez-vous les deux paramètres qui donnent la taille ?"
        )
    } else if got != ASKED && fits(|asked, got| got.0.abs_diff(asked.0) <= 1 && got.1.abs_diff(asked.1) <= 1) {
        mistake!(
            "off-by-one",
            "The grid has one row or one column too many or too few.\nHow many turns does each loop make? Count its first and last values.",
            "La grille a une ligne ou une colonne de trop ou de moins.\nCombien de tours fait chaque boucle ? Comptez sa première et sa dernière valeur."
        )
    } else {
        size_mistake(sample.size, |width, height| returned_size(trial, (width, height)) == Some((width, height)))
    }
}
