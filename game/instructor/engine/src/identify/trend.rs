//! A population that repeats, or climbs in equal steps. It is believed once a leap of a trillion
//! periods lands on the population that it predicts.

use std::ops::ControlFlow;

use patterns::{Pattern, Population};

use super::behaviour::{Behaviour, Identity};
use super::census;
use super::orbit::TRIAL_MEMORY;
use super::shape::{ORIGIN, Shape};
use crate::universe::Universe;

/// A trend has held for both of these at least.
const FEWEST_PERIODS: usize = 4;
const FEWEST_GENERATIONS: usize = 120;
/// In periods, one after the other.
const LEAPS: [u64; 4] = [1 << 8, 1 << 12, 1 << 20, 1 << 40];
/// At the watcher, over all the leaps. A pattern that is really regular takes HashLife almost no
/// work.
const MOST_LOOKS: u32 = 2000;

/// What is kept of each generation.
#[derive(Default)]
pub(super) struct History {
    populations: Vec<usize>,
    /// Of the cells where they are.
    fingerprints: Vec<u64>,
}

/// Since generation `from`, each `period` has added the same number of `cells`.
struct Trend {
    period: u64,
    cells: u64,
    from: u64,
}

impl History {
    pub fn add(&mut self, shape: &Shape) {
        self.populations.push(shape.len());
        self.fingerprints.push(shape.fingerprint(ORIGIN));
    }

    /// The one of the shortest period.
    fn trend(&self) -> Option<Trend> {
        let now = self.populations.len() - 1;
        for period in 1..=now / FEWEST_PERIODS {
            let gain = self.gain(period, now);
            if gain < 0 {
                continue;
            }
            let mut from = now - period;
            while from >= 1 && self.gain(period, from - 1 + period) == gain {
                from -= 1;
            }
            if now - from >= (FEWEST_PERIODS * period).max(FEWEST_GENERATIONS) {
                return Some(Trend {
                    period: period as u64,
                    cells: gain as u64,
                    from: from as u64,
                });
            }
        }
        None
    }

    /// In the period that ends at generation `end`.
    fn gain(&self, period: usize, end: usize) -> i64 {
        self.populations[end] as i64 - self.populations[end - period] as i64
    }
}

/// `shape` is the last generation of `history`, which is that of `start`.
pub(super) fn identify(shape: &Shape, start: &Pattern, history: &History) -> Option<Identity> {
    let trend = history.trend()?;
    let now = Pattern {
        cells: shape.cells()?,
        ..*start
    };
    let Trend {
        period,
        cells,
        from,
    } = trend;
    let identity = if cells > 0 {
        Identity {
            behaviour: Behaviour::Grows { period, cells },
            after: from,
        }
    } else {
        census::settled(shape, start.rule, &history.fingerprints)?
    };
    if !goes_on(&now, &trend) {
        return None;
    }
    Some(identity)
}

/// Whether the trend still holds far in the future.
fn goes_on(pattern: &Pattern, trend: &Trend) -> bool {
    let Ok(mut universe) = Universe::new(pattern, TRIAL_MEMORY) else {
        return false;
    };
    let mut looks = 0;
    let mut give_up_when_hard = |_| {
        looks += 1;
        if looks > MOST_LOOKS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let mut expected = pattern.cells.population();
    for periods in LEAPS {
        expected += Population::from(trend.cells) * Population::from(periods);
        let ran = universe.advance_watched(trend.period * periods, &mut give_up_when_hard);
        let cells = ran.and_then(|()| universe.cells());
        if !cells.is_ok_and(|cells| cells.population() == expected) {
            return false;
        }
    }
    true
}
