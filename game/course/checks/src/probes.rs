//! The cases of an exercise as one list of calls, for a search that compares many answers.
//!
//! A check stops at its first failure and explains it. Probes explain nothing, but they tell how near
//! an answer is, whether two answers behave alike, and which mistakes account for one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use crate::case::{Case, PUBLIC_SEED};
use crate::fit::{Effort, Seen};
use crate::input::{Input, fresh};
use crate::mistake::Mistake;
use crate::picture::console_lines;
use crate::rules::rules;
use crate::table::TABLE;
use crate::{Call, Exercise, Outcome, Value};

/// How many cases of each check go into the short list, and the most cells that they may have.
const SAMPLED_PER_CHECK: usize = 4;
const SMALL_GRID_CELLS: usize = 64;
/// The most cases that are added to the short list because an answer fails them.
const MOST_MISSES: usize = 12;
/// How near a wrong value is to being right. It is better than none.
const WRONG_VALUE: f64 = 1.0 / 3.0;

#[derive(Clone)]
pub struct Probes {
    exercise: Exercise,
    cases: Vec<Case>,
}

/// What an answer gave on some probes.
#[derive(Clone, Debug)]
pub struct Readings {
    values: Vec<Option<Value>>,
    /// Hashes of what was seen, which are equal for two answers that behave alike.
    seen: Vec<u64>,
    nearness: f64,
}

impl Probes {
    /// Every case of an exercise, and others of all sizes, so that what fits the former alone explains nothing.
    pub fn all(exercise: Exercise) -> &'static Self {
        static ALL: [OnceLock<Probes>; TABLE.len()] = [const { OnceLock::new() }; TABLE.len()];
        ALL[exercise as usize].get_or_init(|| {
            let mut all = Self::picking(exercise, <[Case]>::to_vec);
            if exercise.is_modelled() && !exercise.is_measured() {
                let others = fresh(&exercise.example(), rules().least_side(), PUBLIC_SEED);
                all.cases.extend(others.into_iter().map(Case::modelled));
            }
            all
        })
    }

    /// A few small cases of each check.
    pub fn short(exercise: Exercise) -> &'static Self {
        static SHORT: [OnceLock<Probes>; TABLE.len()] = [const { OnceLock::new() }; TABLE.len()];
        let few = |cases: &[Case]| {
            spread(
                &Vec::from_iter(cases.iter().filter(|case| is_small(case))),
                SAMPLED_PER_CHECK,
            )
        };
        SHORT[exercise as usize].get_or_init(|| Self::picking(exercise, few))
    }

    fn picking(exercise: Exercise, pick: fn(&[Case]) -> Vec<Case>) -> Self {
        let mut cases = Vec::from_iter(exercise.telling_calls().into_iter().map(Case::modelled));
        if !exercise.is_measured() {
            cases.extend(
                exercise
                    .checks()
                    .iter()
                    .flat_map(|check| pick(check.cases())),
            );
        }
        Self { exercise, cases }
    }

    /// The short list, then some of the cases that an answer fails. `on_all` is its readings on
    /// [every case](Self::all).
    pub fn aimed_at(exercise: Exercise, on_all: &Readings) -> Self {
        let mut probes = Self::short(exercise).clone();
        let read = Self::all(exercise).cases.iter().zip(&on_all.values);
        let missed =
            read.filter(|(case, value)| !value.as_ref().is_some_and(|value| case.accepts(value)));
        let (small, large): (Vec<&Case>, Vec<&Case>) = missed
            .map(|(case, _)| case)
            .partition(|case| is_small(case));
        if small.is_empty() {
            probes.cases.extend(spread(&large, SAMPLED_PER_CHECK));
        } else {
            probes.cases.extend(spread(&small, MOST_MISSES));
        }
        probes
    }

    pub fn calls(&self) -> Vec<Call> {
        self.cases.iter().map(|case| case.call.clone()).collect()
    }

    /// Reads the outcomes of [the calls](Self::calls). Those that are missing count as failed.
    pub fn read(&self, outcomes: &[Outcome]) -> Readings {
        let mut values = Vec::from_iter(
            outcomes
                .iter()
                .map(|outcome| outcome.sound_value().cloned()),
        );
        values.resize(self.cases.len(), None);
        let nearness = |(case, value): (&Case, &Option<Value>)| match value {
            Some(value) if case.accepts(value) => 1.0,
            Some(_) => WRONG_VALUE,
            None => 0.0,
        };
        let nearness =
            self.cases.iter().zip(&values).map(nearness).sum::<f64>() / values.len().max(1) as f64;
        let mut readings = Readings {
            seen: Vec::new(),
            values,
            nearness,
        };
        if self.exercise.is_measured() {
            self.measure(&mut readings);
        } else {
            readings.seen = readings
                .values
                .iter()
                .map(|value| hash_of(value.as_ref()))
                .collect();
        }
        readings
    }

    /// Random grids are known only by their mistakes, and are the further from right the graver those are.
    fn measure(&self, readings: &mut Readings) {
        const UNEXPLAINED: f64 = 0.8;
        let mistakes = self.mistakes(readings, Effort::Full);
        let price = |mistake: &Mistake| {
            mistake
                .row
                .cost
                .map_or(UNEXPLAINED, |(gravity, _)| gravity.key_and_price().1)
        };
        let mut hasher = DefaultHasher::new();
        match mistakes {
            Some(mistakes) => {
                mistakes
                    .iter()
                    .for_each(|mistake| mistake.row.name.hash(&mut hasher));
                readings.nearness = mistakes
                    .iter()
                    .map(|mistake| 1.0 - price(mistake))
                    .product();
            }
            None => readings.nearness *= (1.0 - UNEXPLAINED) / 2.0,
        }
        readings.nearness.to_bits().hash(&mut hasher);
        readings.seen = vec![hasher.finish()];
    }

    /// The mistakes of the catalogue that account for all these readings, if some do.
    pub fn mistakes(&self, readings: &Readings, effort: Effort) -> Option<Vec<Mistake>> {
        let code = self.exercise.description().code.as_ref()?;
        let read = self.cases.iter().zip(&readings.values);
        let seen: Vec<Seen> = read
            .map(|(case, value)| (&case.call, value.as_ref()))
            .collect();
        (code.account)(&seen, effort)
    }
}

impl Readings {
    pub fn are_right(&self) -> bool {
        self.nearness == 1.0
    }

    /// From 0, when no call gives a value, to 1, when all are right.
    pub fn nearness(&self) -> f64 {
        self.nearness
    }

    /// A hash of its behaviour, unless it gives no value at all.
    pub fn fingerprint(&self) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        self.seen.hash(&mut hasher);
        (self.nearness > 0.0).then(|| hasher.finish())
    }

    /// It is the same for two answers that behave alike. That of a list starts with that of its first probes.
    pub fn behaviour(&self) -> &[u64] {
        &self.seen
    }
}

fn hash_of(value: Option<&Value>) -> u64 {
    let mut hasher = DefaultHasher::new();
    match value {
        None => return 0,
        Some(Value::Count(count)) => count.hash(&mut hasher),
        Some(Value::Counts(counts)) => counts.hash(&mut hasher),
        Some(Value::Grid(grid)) => grid.hash(&mut hasher),
        Some(Value::Text(text)) => console_lines(text).for_each(|line| line.hash(&mut hasher)),
    }
    hasher.finish()
}

fn is_small(case: &Case) -> bool {
    let (width, height) = case.call.size();
    width * height <= SMALL_GRID_CELLS
}

/// At most `count` of the cases, from the middle of equal stretches of the list.
fn spread(cases: &[&Case], count: usize) -> Vec<Case> {
    let count = count.min(cases.len());
    (0..count)
        .map(|rank| cases[(2 * rank + 1) * cases.len() / (2 * count)].clone())
        .collect()
}
