//! Judges the size of the grids that `generate_grid` returns.

use text::tr;

use super::sample::{Complaint, Sample, returned_size};
use crate::failure::mistake;
use crate::picture::{Size, has_size, has_uneven_rows};
use crate::size_mistake::size_mistake;
use crate::trial::{Judgement, Trial};
use crate::{Grid, Mistake};

/// The number of grids that are drawn for each size. One would not do: an answer that adds a cell
/// only when it is alive can get the right shape by luck.
pub(super) const GRIDS_PER_SIZE: u64 = 16;

pub(super) fn judge_row_count(trial: &Trial, sizes: &[Size]) -> Judgement {
    for &(width, height) in sizes {
        let sample = Sample::draw(trial, (width, height), GRIDS_PER_SIZE)?;
        judge_each_grid(trial, &sample, |grid| grid.len() == height)?;
    }
    Ok(())
}

pub(super) fn judge_row_lengths(trial: &Trial, sizes: &[Size]) -> Judgement {
    for &(width, height) in sizes {
        let sample = Sample::draw(trial, (width, height), GRIDS_PER_SIZE)?;
        let is_right = |grid: &Grid| !grid.is_empty() && grid.iter().all(|row| row.len() == width);
        judge_each_grid(trial, &sample, is_right)?;
    }
    Ok(())
}

pub(super) fn judge_size(trial: &Trial, sample: &Sample) -> Judgement {
    judge_each_grid(trial, sample, |grid| has_size(grid, sample.size))
}

fn judge_each_grid(trial: &Trial, sample: &Sample, is_right: impl Fn(&Grid) -> bool) -> Judgement {
    let Some(grid) = sample.grids.iter().find(|grid| !is_right(grid)) else {
        return Ok(());
    };
    let (width, height) = sample.size;
    let shortest = grid.iter().map(Vec::len).min().unwrap_or(0);
    let longest = grid.iter().map(Vec::len).max().unwrap_or(0);
    let lengths = if shortest == longest {
        longest.to_string()
    } else {
        tr!("{shortest} to {longest}", "{shortest} à {longest}")
    };
    let mistake = if trial.should_diagnose {
        diagnose(trial, sample, grid)
    } else {
        None
    };
    let complaint = Complaint {
        expected: describe(height, &width.to_string()),
        got: describe(grid.len(), &lengths),
        mark: None,
        mistake,
    };
    Err(sample.failure_showing(&[grid], complaint))
}

fn describe(rows: usize, cells: &str) -> String {
    tr!(
        "rows: {rows}, cells in each row: {cells}",
        "lignes : {rows}, cellules par ligne : {cells}"
    )
}

fn diagnose(trial: &Trial, sample: &Sample, wrong_grid: &Grid) -> Option<Mistake> {
    /// Two sizes to ask for, one wide and one tall. Their sides are far enough apart that a swap, a
    /// fixed size and an error of one cannot be taken for one another.
    const ASKED: [Size; 2] = [(7, 4), (5, 9)];
    let got = [
        returned_size(trial, ASKED[0])?,
        returned_size(trial, ASKED[1])?,
    ];
    if has_uneven_rows(wrong_grid) {
        return mistake!(
            "uneven-rows",
            "The rows are not all of the same length.\nDoes each row start empty, and get one cell at each turn, alive or not?",
            "Les lignes n'ont pas toutes la même longueur.\nChaque ligne part-elle de zéro, et reçoit-elle une cellule à chaque tour, vivante ou non ?"
        );
    }
    if got == ASKED.map(|(width, height)| (height, width)) {
        return mistake!(
            "swapped-axes",
            "The width and the height are swapped.\nA grid is a list of rows. Which of the two says how many rows there are?",
            "La largeur et la hauteur sont inversées.\nUne grille est une liste de lignes. Laquelle des deux donne le nombre de lignes ?"
        );
    }
    if got.iter().all(|(width, height)| width * height == 0) {
        return mistake!(
            "no-cells",
            "The grid has no cells.\nAre the cells added to a row, and the rows to the grid that you return?",
            "La grille n'a aucune cellule.\nLes cellules sont-elles ajoutées à une ligne, et les lignes à la grille que vous renvoyez ?"
        );
    }
    let ignores_asked_size =
        got[0] == got[1] && sample.grids.iter().all(|grid| has_size(grid, got[0]));
    if ignores_asked_size {
        return mistake!(
            "fixed-size",
            "The grid has the same size whatever is asked for.\nDo you use the two parameters that give the size?",
            "La grille a la même taille quelle que soit la demande.\nUtilisez-vous les deux paramètres qui donnent la taille ?"
        );
    }
    let is_nearly_right = is_within_one(got[0], ASKED[0]) && is_within_one(got[1], ASKED[1]);
    let is_off_by_one = is_nearly_right && got != ASKED;
    if is_off_by_one {
        return mistake!(
            "off-by-one",
            "The grid has one row or one column too many or too few.\nHow many turns does each loop make? Count its first and last values.",
            "La grille a une ligne ou une colonne de trop ou de moins.\nCombien de tours fait chaque boucle ? Comptez sa première et sa dernière valeur."
        );
    }
    let returns_asked_size = |asked| returned_size(trial, asked) == Some(asked);
    size_mistake(sample.size, returns_asked_size)
}

fn is_within_one((width, height): Size, (other_width, other_height): Size) -> bool {
    width.abs_diff(other_width) <= 1 && height.abs_diff(other_height) <= 1
}
