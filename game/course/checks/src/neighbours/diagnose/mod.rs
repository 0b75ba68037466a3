//! Recognises mistakes in `neighbours` by lighting one cell at a time, and seeing who counts it.
//!
//! An answer may have several mistakes. So a diagnosis starts from a live cell of the failing case
//! that is miscounted on its own, and other probes only tell how far that mistake reaches.

mod crash;
mod edge;
mod inside;
mod probe;

use self::probe::{Probe, count, count_at, first_miscounted, run_probes};
use super::spot::{Spot, middle, sampled_spots};
use crate::failure::{Diagnosis, mistake};
use crate::picture::Size;
use crate::size_mistake::size_mistake_in;
use crate::topic::Figure;
use crate::trial::{Diagnose, Trial};
use crate::{Crash, Mistake, Outcome};

impl Diagnose for Spot {
    fn diagnose(&self, outcome: &Outcome, trial: &Trial) -> Option<Diagnosis> {
        let specific = match (count(outcome), outcome.crash()) {
            (Some(got), _) => wrong_count(self, got, trial),
            (None, Some(Crash::BelowZero)) => crash::below_zero(self, trial),
            (None, _) => None,
        };
        specific
            .or_else(|| size_mistake_in(self, outcome, trial, |size| samples(size, trial.seed)))
            .or_else(|| crash::past_the_end(self, outcome, trial))
            .map(Diagnosis::from)
    }
}

fn wrong_count(spot: &Spot, got: i128, trial: &Trial) -> Option<Mistake> {
    let probes = run_probes(trial);
    if let Some(mistake) = swapped(spot, &probes) {
        return Some(mistake);
    }
    let among_none = count_at(&Spot::new(spot.size(), spot.at, 0), trial)?;
    if among_none > 0 {
        return match count_at(&middle(0), trial)? {
            0 => edge::counts_in_an_empty_grid(spot, trial),
            _ => inside::counts_in_an_empty_grid(among_none, trial),
        };
    }
    if got < spot.expected()
        && let Some(mistake) = inside::subtracts_itself(spot, &probes, trial)
    {
        return Some(mistake);
    }
    match first_miscounted(spot, got, trial) {
        Some(culprit) => {
            inside::miscounts(culprit, &probes, trial).or_else(|| edge::miscounts(culprit, &probes))
        }
        None if got < spot.expected() => inside::stops_early(&probes, trial),
        None => None,
    }
}

fn samples(size: Size, seed: u64) -> Vec<Spot> {
    let (width, height) = size;
    let places = [
        (0, 0),
        (width - 1, 0),
        (0, height - 1),
        (width - 1, height - 1),
        (width - 2, 1),
    ];
    sampled_spots(size, places, seed)
}

/// Recognises a swap of x and y. The edges are left out, since they may have a mistake of their own.
fn swapped(spot: &Spot, probes: &[Probe]) -> Option<Mistake> {
    let inner: Vec<&Probe> = probes.iter().filter(|probe| probe.is_inner()).collect();
    let fits = inner
        .iter()
        .all(|probe| probe.got == probe.expected_if_swapped());
    if spot.is_on_diagonal() || !fits || inner.iter().all(|probe| probe.is_right()) {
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
