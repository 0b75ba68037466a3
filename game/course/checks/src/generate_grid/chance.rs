//! Judges whether the cells of `generate_grid` are fair and independent draws.
//!
//! Each test states how often a right answer fails it. The bounds are Hoeffding's: of n draws, with
//! or without replacement, the count strays t from its mean with probability at most 2 exp(-2 t² / n).
//! Together they stay under 3 in 10 million.

use std::collections::{HashMap, HashSet};

use text::{Text, tr};

use super::mistakes::{OWN_GENERATOR, SHARED_DRAW, SOME_GRIDS_NEVER, wrong_odds};
use super::sample::{Complaint, Sample, enough_grids, histories, is_stuck, population};
use crate::Callee;
use crate::failure::Failure;
use crate::picture::{Point, Size};
use crate::rules::{rules, subject};

type Judgement = Result<(), Box<Failure>>;

const SMALL_SIZE: Size = (4, 3);
/// A number of draws that is enough to see that grids vary.
const FEW_DRAWS: u64 = 32;
/// The most cells of a grid that are examined, in the tests that look at cells one by one.
const MOST_CELLS_EXAMINED: usize = 1000;

/// A right answer fails once in 2^100.
pub(super) fn other_seeds_differ(callee: &dyn Callee) -> Judgement {
    varied_sample(callee).map(drop)
}

/// Draws a few grids, and fails if they are all the same. Other tests start with this, so that an
/// answer that always gives the same grid passes none of them.
fn varied_sample(callee: &dyn Callee) -> Result<Sample, Box<Failure>> {
    let sample = Sample::draw(callee, SMALL_SIZE, 0..FEW_DRAWS)?;
    if sample.grids.iter().any(|grid| *grid != sample.grids[0]) {
        return Ok(sample);
    }
    Err(sample.failure(Complaint {
        expected: tr!("different grids", "des grilles différentes"),
        got: tr!(
            "the same grid {FEW_DRAWS} times",
            "{FEW_DRAWS} fois la même grille"
        ),
        mark: None,
        mistake: None,
    }))
}

pub(super) fn same_seed_repeats(callee: &dyn Callee) -> Judgement {
    let first = varied_sample(callee)?;
    let second = Sample::draw(callee, SMALL_SIZE, 1..FEW_DRAWS)?;
    let mut pairs = first.grids[1..].iter().zip(&second.grids);
    let Some((one, other)) = pairs.find(|(one, other)| one != other) else {
        return Ok(());
    };
    let complaint = Complaint {
        expected: tr!("the same grid twice", "deux fois la même grille"),
        got: tr!("two different grids", "deux grilles différentes"),
        mark: None,
        mistake: Some(OWN_GENERATOR.found()),
    };
    Err(first.failure_showing(&[one, other], complaint))
}

/// A right answer fails once in 2^63 for each cell.
pub(super) fn each_cell_varies(callee: &dyn Callee, sizes: &[Size]) -> Judgement {
    sizes
        .iter()
        .try_for_each(|&size| varying_sample(callee, size).map(drop))
}

fn varying_sample(callee: &dyn Callee, size: Size) -> Result<Sample, Box<Failure>> {
    let count = enough_grids(64);
    let sample = Sample::draw(callee, size, 0..count)?;
    let cells = histories(sample.grids.iter(), MOST_CELLS_EXAMINED);
    let stuck = cells.iter().find(|(_, history)| is_stuck(history));
    if stuck.is_none() && !cells.is_empty() {
        return Ok(sample);
    }
    Err(sample.failure(Complaint {
        expected: tr!(
            "a cell that is sometimes alive, sometimes dead",
            "une cellule tantôt vivante, tantôt morte"
        ),
        got: tr!(
            "the same value in {count} grids",
            "la même valeur dans {count} grilles"
        ),
        mark: stuck.map(|(cell, _)| *cell),
        mistake: None,
    }))
}

/// Checks also that no two cells are equal in every grid. A right answer fails at most once in 2^64 for each
/// pair of cells.
pub(super) fn each_cell_is_its_own(callee: &dyn Callee, sizes: &[Size]) -> Judgement {
    for &size in sizes
        .iter()
        .filter(|(width, height)| *width.min(height) >= rules().least_side())
    {
        let sample = varying_sample(callee, size)?;
        let mut seen = HashMap::new();
        for (cell, history) in histories(sample.grids.iter(), MOST_CELLS_EXAMINED) {
            if let Some(twin) = seen.insert(history, cell) {
                return Err(linked_cells(&sample, twin, cell));
            }
        }
    }
    Ok(())
}

/// Checks that each pair of cells is alive together as often as two independent cells would be,
/// whatever their odds. With t² = 12 n, a right answer fails 8 times in 10^11 for each of at most
/// 630 pairs.
pub(super) fn independence(callee: &dyn Callee) -> Judgement {
    const DRAWS: u64 = 2048;
    const MOST_PAIRED_CELLS: usize = 36;
    varied_sample(callee)?;
    let sample = Sample::draw(callee, SMALL_SIZE, 0..DRAWS)?;
    let word = |cells: &[bool]| {
        cells
            .iter()
            .fold(0, |word, &cell| word << 1 | u64::from(cell))
    };
    let packed =
        |(cell, history): (Point, Vec<bool>)| (cell, Vec::from_iter(history.chunks(64).map(word)));
    let cells = Vec::from_iter(
        histories(sample.grids.iter(), MOST_PAIRED_CELLS)
            .into_iter()
            .map(packed),
    );
    let both_alive = |one: &[u64], other: &[u64]| -> f64 {
        let times = one
            .iter()
            .zip(other)
            .map(|(one, other)| (one & other).count_ones());
        times.sum::<u32>().into()
    };
    for (index, (second, other)) in cells.iter().enumerate() {
        for (first, one) in &cells[..index] {
            let one_alive = both_alive(one, one);
            let other_alive = both_alive(other, other);
            let excess = both_alive(one, other) - one_alive * other_alive / DRAWS as f64;
            if excess.powi(2) > 12.0 * one_alive.min(other_alive) {
                return Err(linked_cells(&sample, *first, *second));
            }
        }
    }
    Ok(())
}

fn linked_cells(sample: &Sample, (x0, y0): Point, (x1, y1): Point) -> Box<Failure> {
    let agreeing = sample
        .grids
        .iter()
        .filter(|grid| grid[y0][x0] == grid[y1][x1]);
    let got = 100 * agreeing.count() / sample.grids.len();
    let odds = rules().odds;
    let expected = (100.0 * (odds.powi(2) + (1.0 - odds).powi(2))).round();
    sample.failure(Complaint {
        expected: tr!(
            "the marked cell to equal the one at x = {x0}, y = {y0}, {expected}% of the time",
            "la cellule marquée égale à celle en x = {x0}, y = {y0}, {expected} % du temps"
        ),
        got: tr!("{got}% of the time", "{got} % du temps"),
        mark: Some((x1, y1)),
        mistake: Some(SHARED_DRAW.found()),
    })
}

/// Checks that the grids of 2 x 2 come out, and that the population of a larger grid varies. It asks for as
/// many grids as have 1 chance in 32, each of which a right answer misses once in 10^14.
pub(super) fn variety(callee: &dyn Callee) -> Judgement {
    const TINY_DRAWS: u64 = 1024;
    const LARGER_DRAWS: u64 = 256;
    const FEWEST_POPULATIONS: usize = 8;
    let lacking = |sample: &Sample, expected, got| {
        let mistake = Some(SOME_GRIDS_NEVER.found());
        Err(sample.failure(Complaint {
            expected,
            got,
            mark: None,
            mistake,
        }))
    };
    if rules().least_side() <= 2 {
        let odds = rules().odds;
        let chance = |live: i32| odds.powi(live) * (1.0 - odds).powi(4 - live);
        let likely = (0..16_u32)
            .filter(|cells| chance(cells.count_ones() as i32) >= 1.0 / 32.0)
            .count();
        let tiny = Sample::draw(callee, (2, 2), 0..TINY_DRAWS)?;
        let kinds = HashSet::<_>::from_iter(&tiny.grids).len();
        if kinds < likely {
            let expected = tr!("{likely} different grids", "{likely} grilles différentes");
            let got = tr!(
                "{kinds} of them in {TINY_DRAWS} draws",
                "{kinds} d'entre elles en {TINY_DRAWS} tirages"
            );
            return lacking(&tiny, expected, got);
        }
    }
    let larger = Sample::draw(callee, (8, 6), 0..LARGER_DRAWS)?;
    let populations = HashSet::<_>::from_iter(larger.grids.iter().map(population)).len();
    if populations >= FEWEST_POPULATIONS {
        return Ok(());
    }
    let expected = tr!(
        "a number of live cells that varies",
        "un nombre de cellules vivantes qui varie"
    );
    let got = tr!(
        "only {populations} different numbers in {LARGER_DRAWS} draws",
        "seulement {populations} nombres différents en {LARGER_DRAWS} tirages"
    );
    lacking(&larger, expected, got)
}

/// Detecting odds of 50 in 101 takes a million cells, so they are drawn in four rounds, and most right
/// answers are cleared by the first. With t² = 9 n, a right answer fails each round 3 times in 10^8.
pub(super) fn odds(callee: &dyn Callee) -> Judgement {
    const ROUNDS: u64 = 4;
    /// The number of grids in a round, which makes about a quarter of a million cells.
    const GRIDS: u64 = 1300;
    const SIZE: Size = (16, 12);
    varied_sample(callee)?;
    let mut live = 0.0;
    let mut total = 0.0;
    for round in 0..ROUNDS {
        let sample = Sample::draw(callee, SIZE, round * GRIDS..(round + 1) * GRIDS)?;
        live += sample.grids.iter().map(population).sum::<usize>() as f64;
        total += sample.grids.iter().flatten().map(Vec::len).sum::<usize>() as f64;
        let excess: f64 = live - total * rules().odds;
        if excess.powi(2) >= 9.0 * total {
            return Err(sample.failure_showing(&[], other_odds(live, total)));
        }
        let is_plainly_fair = excess.powi(2) < 0.5 * total;
        if is_plainly_fair {
            break;
        }
    }
    Ok(())
}

fn other_odds(live: f64, total: f64) -> Complaint {
    let expected = subject().percentage();
    let got = format!("{:.1}", 100.0 * live / total.max(1.0)).replace('.', Text(".", ",").get());
    Complaint {
        expected: tr!(
            "{expected}% of live cells",
            "{expected} % de cellules vivantes"
        ),
        got: tr!(
            "{got}%, over {total} cells",
            "{got} %, sur {total} cellules"
        ),
        mark: None,
        mistake: Some(wrong_odds()),
    }
}
