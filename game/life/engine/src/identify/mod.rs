//! Says what a pattern does, by watching it generation by generation.
//!
//! A shape that comes back is proof. A population that repeats, or climbs in equal steps, is only a
//! sign: it is believed once a leap of a trillion generations lands on the population that it predicts.

mod census;
mod shape;

use std::ops::ControlFlow;

use patterns::{Pattern, Population};
use rustc_hash::FxHashMap;

pub use self::census::{Census, Object};
use self::shape::Shape;
use crate::{Stop, Universe, Watcher, watch};

/// Live cells looked at, over all generations.
const MOST_WORK: usize = 100_000_000;
/// For each run that it makes.
const MEMORY: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub behaviour: Behaviour,
    /// Generations until it begins. For [`Behaviour::Unknown`], how many were looked at.
    pub after: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    StillLife,
    Oscillator {
        period: u64,
    },
    Spaceship {
        period: u64,
        dx: i64,
        dy: i64,
    },
    DiesOut,
    /// Into objects that never meet again, not all at one speed. `period` is that of all of them together.
    Settles {
        period: u64,
        census: Census,
    },
    /// By so many cells in each period, without end.
    Grows {
        period: u64,
        cells: u64,
    },
    Unknown,
}

/// What is kept of each generation.
#[derive(Default)]
struct History {
    populations: Vec<usize>,
    /// Of the cells where they are.
    fingerprints: Vec<u64>,
}

/// Looks at no more than `limit` generations.
pub fn identify(pattern: &Pattern, limit: u64, watcher: Watcher) -> Result<Identity, Stop> {
    let mut universe = Universe::new(pattern, Universe::DEFAULT_MEMORY)?;
    let (mut history, mut seen, mut work) = (History::default(), FxHashMap::default(), 0);
    let mut generation = 0;
    let (behaviour, after) = loop {
        watch(watcher, generation)?;
        let Some(shape) = Shape::of(&universe.cells()?) else { break (Behaviour::Unknown, generation) };
        if shape.is_empty() {
            break (Behaviour::DiesOut, generation);
        }
        // Where there are edges, the same shape elsewhere has another future.
        let corner = if pattern.world.is_plane() { shape.corner() } else { (0, 0) };
        if let Some((then, (x, y))) = seen.insert((shape.len(), shape.fingerprint(corner)), (generation, corner)) {
            break (periodic(generation - then, corner.0 - x, corner.1 - y), then);
        }
        history.populations.push(shape.len());
        history.fingerprints.push(shape.fingerprint((0, 0)));
        work += shape.len();

        let is_last = generation == limit || work > MOST_WORK;
        if pattern.world.is_plane()
            && (is_last || generation % 256 == 255)
            && let Some(identity) = by_population(pattern, &shape, &history)
        {
            return Ok(identity);
        }
        if is_last {
            break (Behaviour::Unknown, generation);
        }
        universe.advance(1)?;
        generation += 1;
    };
    Ok(Identity { behaviour, after })
}

fn periodic(period: u64, dx: i64, dy: i64) -> Behaviour {
    match (period, dx, dy) {
        (1, 0, 0) => Behaviour::StillLife,
        (_, 0, 0) => Behaviour::Oscillator { period },
        _ => Behaviour::Spaceship { period, dx, dy },
    }
}

/// `shape` is the last generation of `history`.
fn by_population(pattern: &Pattern, shape: &Shape, history: &History) -> Option<Identity> {
    let (populations, now) = (&history.populations, history.populations.len() - 1);
    let gain = |period: usize, at: usize| populations[at] as i64 - populations[at - period] as i64;
    // The generation from which each period has added the same number of cells.
    let steady_from = |period: usize| {
        (period..=now).rev().take_while(|&at| gain(period, at) == gain(period, now)).last().unwrap_or(now) - period
    };
    let period =
        (1..=now / 4).find(|&period| gain(period, now) >= 0 && now - steady_from(period) >= (4 * period).max(120))?;

    let (cells, later) = (gain(period, now) as u64, Pattern { cells: shape.cells()?, ..pattern.clone() });
    let identity = if cells > 0 {
        Identity { behaviour: Behaviour::Grows { period: period as u64, cells }, after: steady_from(period) as u64 }
    } else {
        census::settled(shape, pattern.rule, &history.fingerprints)?
    };
    goes_on(&later, period as u64, cells).then_some(identity)
}

/// Whether the population still gains `cells` in each `period`, far in the future.
fn goes_on(pattern: &Pattern, period: u64, cells: u64) -> bool {
    let Ok(mut universe) = Universe::new(pattern, MEMORY) else { return false };
    let (mut expected, mut looks) = (pattern.cells.population(), 0);
    // A pattern that is really regular takes HashLife almost no work.
    let mut give_up_when_hard = |_| {
        looks += 1;
        if looks > 2000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    [1 << 8, 1 << 12, 1 << 20, 1 << 40].into_iter().all(|periods: u64| {
        expected += Population::from(cells) * Population::from(periods);
        let ran = universe.advance_watched(period * periods, &mut give_up_when_hard);
        ran.and_then(|()| universe.cells()).is_ok_and(|cells| cells.population() == expected)
    })
}
