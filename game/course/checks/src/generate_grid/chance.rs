//! Judges whether the cells of `generate_grid` are fair and independent draws.
//!
//! Each test states how often a right answer fails it. The bounds are Hoeffding's: of n draws, with
//! or without replacement, the count strays t from its mean with probability at most 2 exp(-2 t² / n).
//! Together they stay under 3 in 10 million.

use std::collections::{HashMap, HashSet};

use text::{Text, tr};

use super::sample::{Judgement, Sample};
use crate::case::Trial;
use crate::failure::mistake;
use crate::picture::Point;
use crate::{Grid, Mistake};

/// A right answer fails once in 2^100.
pub(super) fn varies(trial: &Trial) -> Judgement {
    varied_sample(trial).map(drop)
}

/// Other tests start with this one, so that a grid that never varies earns nothing from them.
fn varied_sample(trial: &Trial) -> Result<Sample, Box<crate::Failure>> {
    let sample = Sample::draw(trial, (4, 3), 32)?;
    if sample.grids.iter().any(|grid| *grid != sample.grids[0]) {
        return Ok(sample);
    }
    let all = |alive: bool| sample.grids[0].iter().flatten().all(|&cell| cell == alive);
    let mistake = if all(false) || all(true) {
        mistake!(
            "one-value",
            "Every cell always has the same value.\nCan your draw give both results, and is it stored in the grid?",
            "Toutes les cellules ont toujours la même valeur.\nVotre tirage peut-il donner les deux résultats, et est-il rangé dans la grille ?"
        )
    } else {
        mistake!(
            "same-grid",
            "The same grid comes out every time.\nAre the cells drawn from the generator that you are given?",
            "La même grille sort à chaque fois.\nLes cellules sont-elles tirées avec le générateur qui vous est fourni ?"
        )
    };
    let got = tr!("the same grid 32 times", "32 fois la même grille");
    Err(sample.failure(None, &tr!("different grids", "des grilles différentes"), &got, mistake))
}

pub(super) fn repeats(trial: &Trial) -> Judgement {
    let first = varied_sample(trial)?;
    let second = Sample::draw_range(trial, first.size, 1..32)?;
    let Some((one, other)) = first.grids[1..].iter().zip(&second.grids).find(|(one, other)| one != other) else {
        return Ok(());
    };
    let mistake = mistake!(
        "ignores-rng",
        "Two generators with the same seed give different grids.\nDoes every draw come from the parameter rng?",
        "Deux générateurs de même graine donnent des grilles différentes.\nChaque tirage vient-il du paramètre rng ?"
    );
    let (expected, got) = (
        tr!("the same grid twice", "deux fois la même grille"),
        tr!("two different grids", "deux grilles différentes"),
    );
    Err(first.failure_showing(&[one, other], None, &expected, &got, mistake))
}

/// With 64 grids, a right answer fails once in 2^63 for each cell.
pub(super) fn each_cell_varies(sample: &Sample) -> Judgement {
    let cells = sample.cells(1000);
    let is_stuck = |cell: &Point| matches!(sample.history(*cell)[..], [0 | u64::MAX]);
    let stuck: Vec<Point> = cells.iter().copied().filter(is_stuck).collect();
    if stuck.is_empty() && !cells.is_empty() {
        return Ok(());
    }
    let live = sample.grids.iter().flatten().flatten().filter(|&&alive| alive).count();
    // Cells that are nearly always dead look stuck too, without having been skipped.
    let others_are_fair = 4 * live > 64 * (cells.len() - stuck.len())
        && stuck.iter().all(|&cell| sample.history(cell) == sample.history(stuck[0]));
    let mistake = (others_are_fair && stuck.len() < cells.len() && live < 48 * cells.len()).then_some(()).and(mistake!(
        "skips-cells",
        "Some cells are never drawn: they have the same value in every grid.\nDo your loops reach every row and every column?",
        "Certaines cellules ne sont jamais tirées : elles ont la même valeur dans toutes les grilles.\nVos boucles atteignent-elles chaque ligne et chaque colonne ?"
    ));
    let expected = tr!("a cell that is sometimes alive, sometimes dead", "une cellule tantôt vivante, tantôt morte");
    Err(sample.failure(
        stuck.first().copied(),
        &expected,
        &tr!("the same value in 64 grids", "la même valeur dans 64 grilles"),
        mistake,
    ))
}

/// With 64 grids, a right answer fails once in 2^64 for each pair of cells.
pub(super) fn no_twins(sample: &Sample) -> Judgement {
    let mut seen = HashMap::new();
    for cell in sample.cells(1000) {
        if let Some(twin) = seen.insert(sample.history(cell), cell) {
            return Err(linked(sample, twin, cell));
        }
    }
    Ok(())
}

/// However often each of two cells is alive, they are so together as often as chance wants. With
/// t² = 12 n, a right answer fails 8 times in 10^11 for each of at most 630 pairs.
pub(super) fn independent(trial: &Trial) -> Judgement {
    varied_sample(trial)?;
    let sample = Sample::draw(trial, (4, 3), 2048)?;
    let cells = sample.cells(36);
    let histories: Vec<Vec<u64>> = cells.iter().map(|&cell| sample.history(cell)).collect();
    let both =
        |one: &[u64], other: &[u64]| f64::from(one.iter().zip(other).map(|(a, b)| (a & b).count_ones()).sum::<u32>());
    for (second, other) in histories.iter().enumerate() {
        for (first, one) in histories[..second].iter().enumerate() {
            let (alone, other_alone) = (both(one, one), both(other, other));
            let excess = both(one, other) - alone * other_alone / 2048.0;
            if excess.powi(2) > 12.0 * alone.min(other_alone) {
                return Err(linked(&sample, cells[first], cells[second]));
            }
        }
    }
    Ok(())
}

fn linked(sample: &Sample, (x0, y0): Point, (x1, y1): Point) -> Box<crate::Failure> {
    let agreeing = sample.grids.iter().filter(|grid| grid[y0][x0] == grid[y1][x1]).count();
    let percent = 100 * agreeing / sample.grids.len();
    let expected = tr!(
        "the marked cell to equal the one at x = {x0}, y = {y0} half of the time",
        "la cellule marquée égale à celle en x = {x0}, y = {y0} une fois sur deux"
    );
    let mistake = mistake!(
        "shared-draw",
        "Some cells depend on one another.\nHow many draws do you make for a grid, and how many cells does it have?",
        "Certaines cellules dépendent les unes des autres.\nCombien de tirages faites-vous pour une grille, et combien a-t-elle de cellules ?"
    );
    sample.failure(Some((x1, y1)), &expected, &tr!("{percent}% of the time", "{percent} % du temps"), mistake)
}

/// A right answer misses one of the 16 grids 3 times in 10^28, and gives fewer than 8 different
/// populations more rarely still.
pub(super) fn every_small_grid(trial: &Trial) -> Judgement {
    let small = Sample::draw(trial, (2, 2), 1024)?;
    let kinds = small.grids.iter().collect::<HashSet<_>>().len();
    let larger = Sample::draw(trial, (8, 6), 256)?;
    let populations = larger.grids.iter().map(population).collect::<HashSet<_>>().len();
    let live: usize = larger.grids.iter().map(population).sum();
    // A strong bias makes some grids too rare to be seen, and is the likelier cause.
    let mistake = if live.abs_diff(256 * 24) > 256 * 8 {
        wrong_odds()
    } else {
        mistake!(
            "some-grids-never",
            "Some grids never come out, as if the number of live cells were steered.\nIs each cell drawn on its own, whatever the others are?",
            "Certaines grilles ne sortent jamais, comme si le nombre de cellules vivantes était imposé.\nChaque cellule est-elle tirée seule, sans tenir compte des autres ?"
        )
    };
    if kinds < 16 {
        let got = tr!("{kinds} of them in 1024 draws", "{kinds} d'entre elles en 1024 tirages");
        Err(small.failure(None, &tr!("all 16 possible grids", "les 16 grilles possibles"), &got, mistake))
    } else if populations < 8 {
        let got = tr!(
            "only {populations} different numbers in 256 draws",
            "seulement {populations} nombres différents en 256 tirages"
        );
        Err(larger.failure(
            None,
            &tr!("a number of live cells that varies", "un nombre de cellules vivantes qui varie"),
            &got,
            mistake,
        ))
    } else {
        Ok(())
    }
}

/// Sees 50 chances in 101, which takes a million cells; but most right answers are cleared by the
/// first quarter. With t² = 9 n, a right answer fails each of the four rounds 3 times in 10^8.
pub(super) fn half_alive(trial: &Trial) -> Judgement {
    const GRIDS: u64 = 1300;
    varied_sample(trial)?;
    let (mut live, mut total) = (0.0, 0.0);
    // Nobody writes in a quarter of a million cells, so other seeds have nothing to add.
    for round in (0..4).filter(|_| !trial.disguises) {
        let sample = Sample::draw_range(trial, (16, 12), round * GRIDS..(round + 1) * GRIDS)?;
        live += sample.grids.iter().map(population).sum::<usize>() as f64;
        total += sample.grids.iter().flatten().map(Vec::len).sum::<usize>() as f64;
        let excess: f64 = live - total / 2.0;
        if excess.powi(2) >= 9.0 * total {
            let percent = format!("{:.1}", 100.0 * live / total.max(1.0)).replace('.', Text(".", ",").get());
            let got = tr!("{percent}%, over {total} cells", "{percent} %, sur {total} cellules");
            return Err(sample.failure_showing(
                &[],
                None,
                &tr!("50% of live cells", "50 % de cellules vivantes"),
                &got,
                wrong_odds(),
            ));
        }
        if excess.powi(2) < 0.5 * total {
            break;
        }
    }
    Ok(())
}

fn wrong_odds() -> Option<Mistake> {
    mistake!(
        "wrong-odds",
        "A cell does not have exactly one chance in two of being alive.\nHow many values can your draw give, and how many of them make a live cell?",
        "Une cellule n'a pas exactement une chance sur deux d'être vivante.\nCombien de valeurs votre tirage peut-il donner, et combien donnent une cellule vivante ?"
    )
}

fn population(grid: &Grid) -> usize {
    grid.iter().map(|row| row.iter().filter(|&&alive| alive).count()).sum()
}
