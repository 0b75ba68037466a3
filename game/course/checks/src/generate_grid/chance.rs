//! Judges whether the cells of `generate_grid` are fair and independent draws.
//!
//! Each test states how often a right answer fails it. The bounds are Hoeffding's: of n draws, with
//! or without replacement, the count strays t from its mean with probability at most 2 exp(-2 t² / n).
//! Together they stay under 3 in 10 million.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use text::{Text, tr};

use super::sample::{Complaint, Sample, population};
use crate::failure::mistake;
use crate::picture::{Point, Size};
use crate::trial::{Judgement, Trial};
use crate::{Failure, Mistake};

const SMALL_SIZE: Size = (4, 3);
/// A number of draws that is enough to see that grids vary.
const FEW_DRAWS: u64 = 32;
/// The most cells of a grid that are examined, in the tests that look at cells one by one.
const MOST_CELLS_EXAMINED: usize = 1000;

/// Checks that different seeds give different grids. A right answer fails once in 2^100.
pub(super) fn judge_other_seeds_differ(trial: &Trial) -> Judgement {
    varied_sample(trial).map(drop)
}

/// Draws a few grids, and fails if they are all the same. Other tests start with this, so that an
/// answer that always gives the same grid passes none of them.
fn varied_sample(trial: &Trial) -> Result<Sample, Box<Failure>> {
    let sample = Sample::draw(trial, SMALL_SIZE, FEW_DRAWS)?;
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
    Err(sample.failure(Complaint {
        expected: tr!("different grids", "des grilles différentes"),
        got: tr!(
            "the same grid {FEW_DRAWS} times",
            "{FEW_DRAWS} fois la même grille"
        ),
        mark: None,
        mistake,
    }))
}

pub(super) fn judge_same_seed_repeats(trial: &Trial) -> Judgement {
    let first = varied_sample(trial)?;
    let second = Sample::draw_range(trial, first.size, 1..FEW_DRAWS)?;
    let mut pairs = first.grids[1..].iter().zip(&second.grids);
    let Some((one, other)) = pairs.find(|(one, other)| one != other) else {
        return Ok(());
    };
    let mistake = mistake!(
        "ignores-rng",
        "Two generators with the same seed give different grids.\nDoes every draw come from the parameter rng?",
        "Deux générateurs de même graine donnent des grilles différentes.\nChaque tirage vient-il du paramètre rng ?"
    );
    let complaint = Complaint {
        expected: tr!("the same grid twice", "deux fois la même grille"),
        got: tr!("two different grids", "deux grilles différentes"),
        mark: None,
        mistake,
    };
    Err(first.failure_showing(&[one, other], complaint))
}

/// Checks that each cell is sometimes alive and sometimes dead. With 64 grids, a right answer fails
/// once in 2^63 for each cell.
pub(super) fn judge_each_cell_varies(sample: &Sample) -> Judgement {
    let cells = sample.cells(MOST_CELLS_EXAMINED);
    let is_stuck = |cell: &Point| matches!(sample.history(*cell)[..], [0 | u64::MAX]);
    let stuck: Vec<Point> = cells.iter().copied().filter(is_stuck).collect();
    if stuck.is_empty() && !cells.is_empty() {
        return Ok(());
    }
    Err(sample.failure(Complaint {
        expected: tr!(
            "a cell that is sometimes alive, sometimes dead",
            "une cellule tantôt vivante, tantôt morte"
        ),
        got: tr!(
            "the same value in 64 grids",
            "la même valeur dans 64 grilles"
        ),
        mark: stuck.first().copied(),
        mistake: skips_cells(sample, cells.len(), &stuck),
    }))
}

/// Recognises loops that miss some cells. The other cells must be alive about half of the time:
/// with very wrong odds, a cell can look stuck although it is drawn.
fn skips_cells(sample: &Sample, cell_count: usize, stuck: &[Point]) -> Option<Mistake> {
    let draws = sample.grids.len();
    let live = sample.live_cells();
    let varying = cell_count - stuck.len();
    let is_over_a_quarter_alive = 4 * live > draws * varying;
    let is_under_three_quarters_alive = 4 * live < 3 * draws * cell_count;
    let are_stuck_alike = stuck
        .iter()
        .all(|&cell| sample.history(cell) == sample.history(stuck[0]));
    let fits =
        varying > 0 && is_over_a_quarter_alive && is_under_three_quarters_alive && are_stuck_alike;
    if !fits {
        return None;
    }
    mistake!(
        "skips-cells",
        "Some cells are never drawn: they have the same value in every grid.\nDo your loops reach every row and every column?",
        "Certaines cellules ne sont jamais tirées : elles ont la même valeur dans toutes les grilles.\nVos boucles atteignent-elles chaque ligne et chaque colonne ?"
    )
}

/// Checks that no two cells are equal in every grid. With 64 grids, a right answer fails once in
/// 2^64 for each pair of cells.
pub(super) fn judge_no_cells_always_equal(sample: &Sample) -> Judgement {
    let mut seen = HashMap::new();
    for cell in sample.cells(MOST_CELLS_EXAMINED) {
        if let Some(twin) = seen.insert(sample.history(cell), cell) {
            return Err(linked_cells_failure(sample, twin, cell));
        }
    }
    Ok(())
}

/// Checks that each pair of cells is alive together as often as two independent cells would be,
/// whatever their odds. With t² = 12 n, a right answer fails 8 times in 10^11 for each of at most
/// 630 pairs.
pub(super) fn judge_independence(trial: &Trial) -> Judgement {
    const DRAWS: u64 = 2048;
    const MOST_PAIRED_CELLS: usize = 36;
    varied_sample(trial)?;
    let sample = Sample::draw(trial, SMALL_SIZE, DRAWS)?;
    let cells = sample.cells(MOST_PAIRED_CELLS);
    let histories: Vec<Vec<u64>> = cells.iter().map(|&cell| sample.history(cell)).collect();
    for (second, other) in histories.iter().enumerate() {
        for (first, one) in histories[..second].iter().enumerate() {
            let one_alive = times_alive(one);
            let other_alive = times_alive(other);
            let by_chance = one_alive * other_alive / DRAWS as f64;
            let excess = times_both_alive(one, other) - by_chance;
            let is_beyond_chance = excess.powi(2) > 12.0 * one_alive.min(other_alive);
            if is_beyond_chance {
                return Err(linked_cells_failure(&sample, cells[first], cells[second]));
            }
        }
    }
    Ok(())
}

fn times_alive(history: &[u64]) -> f64 {
    let times: u32 = history.iter().map(|word| word.count_ones()).sum();
    times.into()
}

fn times_both_alive(one: &[u64], other: &[u64]) -> f64 {
    let both: Vec<u64> = one.iter().zip(other).map(|(a, b)| a & b).collect();
    times_alive(&both)
}

fn linked_cells_failure(sample: &Sample, (x0, y0): Point, (x1, y1): Point) -> Box<Failure> {
    let agreeing = sample
        .grids
        .iter()
        .filter(|grid| grid[y0][x0] == grid[y1][x1])
        .count();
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
    sample.failure(Complaint {
        expected,
        got: tr!("{percent}% of the time", "{percent} % du temps"),
        mark: Some((x1, y1)),
        mistake,
    })
}

/// Checks that all 16 grids of 2 x 2 come out, and that the population of a larger grid varies. A
/// right answer misses one of the 16 grids 3 times in 10^28, and gives fewer than 8 different
/// populations more rarely still.
pub(super) fn judge_variety(trial: &Trial) -> Judgement {
    const TINY_SIZE: Size = (2, 2);
    const TINY_DRAWS: u64 = 1024;
    const TINY_GRIDS: usize = 16;
    const LARGER_SIZE: Size = (8, 6);
    const LARGER_DRAWS: u64 = 256;
    const FEWEST_POPULATIONS: usize = 8;
    let tiny = Sample::draw(trial, TINY_SIZE, TINY_DRAWS)?;
    let larger = Sample::draw(trial, LARGER_SIZE, LARGER_DRAWS)?;

    let kinds = count_different(&tiny.grids);
    if kinds < TINY_GRIDS {
        let expected = tr!(
            "all {TINY_GRIDS} possible grids",
            "les {TINY_GRIDS} grilles possibles"
        );
        let got = tr!(
            "{kinds} of them in {TINY_DRAWS} draws",
            "{kinds} d'entre elles en {TINY_DRAWS} tirages"
        );
        return Err(tiny.failure(Complaint {
            expected,
            got,
            mark: None,
            mistake: lacks_variety(&larger),
        }));
    }
    let populations = count_different(larger.grids.iter().map(population));
    if populations < FEWEST_POPULATIONS {
        let expected = tr!(
            "a number of live cells that varies",
            "un nombre de cellules vivantes qui varie"
        );
        let got = tr!(
            "only {populations} different numbers in {LARGER_DRAWS} draws",
            "seulement {populations} nombres différents en {LARGER_DRAWS} tirages"
        );
        return Err(larger.failure(Complaint {
            expected,
            got,
            mark: None,
            mistake: lacks_variety(&larger),
        }));
    }
    Ok(())
}

fn count_different<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> usize {
    items.into_iter().collect::<HashSet<T>>().len()
}

/// The cause of a lack of variety. Wrong odds are looked for first, since they also make some grids
/// too rare to be seen, and are the likelier mistake.
fn lacks_variety(sample: &Sample) -> Option<Mistake> {
    let (width, height) = sample.size;
    let cells = sample.grids.len() * width * height;
    // Fewer than a third of the cells are alive, or more than two thirds.
    let is_strongly_biased = sample.live_cells().abs_diff(cells / 2) > cells / 6;
    if is_strongly_biased {
        return wrong_odds();
    }
    mistake!(
        "some-grids-never",
        "Some grids never come out, as if the number of live cells were steered.\nIs each cell drawn on its own, whatever the others are?",
        "Certaines grilles ne sortent jamais, comme si le nombre de cellules vivantes était imposé.\nChaque cellule est-elle tirée seule, sans tenir compte des autres ?"
    )
}

/// Checks that half of the cells are alive. Detecting odds of 50 in 101 takes a million cells, so
/// they are drawn in four rounds, and most right answers are cleared by the first of them. With t²
/// = 9 n, a right answer fails each round 3 times in 10^8.
pub(super) fn judge_odds(trial: &Trial) -> Judgement {
    const ROUNDS: u64 = 4;
    /// The number of grids in a round, which makes about a quarter of a million cells.
    const GRIDS: u64 = 1300;
    const SIZE: Size = (16, 12);
    varied_sample(trial)?;
    // Disguised cases are there to catch results that are written into the answer. This test reads
    // at least a quarter of a million cells, too many to write in, so it is not run again.
    if trial.should_disguise_cases {
        return Ok(());
    }
    let mut live = 0.0;
    let mut total = 0.0;
    for round in 0..ROUNDS {
        let sample = Sample::draw_range(trial, SIZE, round * GRIDS..(round + 1) * GRIDS)?;
        live += sample.live_cells() as f64;
        total += sample.grids.iter().flatten().map(Vec::len).sum::<usize>() as f64;
        let excess: f64 = live - total / 2.0;
        let is_beyond_chance = excess.powi(2) >= 9.0 * total;
        if is_beyond_chance {
            return Err(sample.failure_showing(&[], not_half_alive(live, total)));
        }
        let is_plainly_fair = excess.powi(2) < 0.5 * total;
        if is_plainly_fair {
            break;
        }
    }
    Ok(())
}

fn not_half_alive(live: f64, total: f64) -> Complaint {
    let percent = 100.0 * live / total.max(1.0);
    let percent = format!("{percent:.1}").replace('.', Text(".", ",").get());
    Complaint {
        expected: tr!("50% of live cells", "50 % de cellules vivantes"),
        got: tr!(
            "{percent}%, over {total} cells",
            "{percent} %, sur {total} cellules"
        ),
        mark: None,
        mistake: wrong_odds(),
    }
}

fn wrong_odds() -> Option<Mistake> {
    mistake!(
        "wrong-odds",
        "A cell does not have exactly one chance in two of being alive.\nHow many values can your draw give, and how many of them make a live cell?",
        "Une cellule n'a pas exactement une chance sur deux d'être vivante.\nCombien de valeurs votre tirage peut-il donner, et combien donnent une cellule vivante ?"
    )
}
