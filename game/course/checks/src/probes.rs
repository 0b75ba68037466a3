//! The cases of an exercise as one list of calls, for a search that compares many answers.
//!
//! A check stops at its first failure and explains it. Probes explain nothing, but they tell how near
//! an answer is, and whether two answers behave alike.

use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::case::Case;
use crate::picture::{console_lines, size};
use crate::table::TABLE;
use crate::trial::Trial;
use crate::{Call, Check, Exercise, Outcome, PUBLIC_SEED, Subject, Value, generate_grid};

/// How many cases of each check go into the short list, and the most cells that they may have.
const SAMPLED_PER_CHECK: usize = 4;
const SMALL_GRID_CELLS: usize = 64;
/// The most cases that are added to the short list because an answer fails them.
const MOST_MISSES: usize = 12;

/// Some calls, and a way to read their values.
#[derive(Clone)]
pub(crate) struct Probe {
    calls: Vec<Call>,
    read: Arc<Reader>,
}

type Reader = dyn Fn(&[&Value]) -> Reading + Send + Sync;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    /// From 0, when a call gave no value, up to [`Self::RIGHT`].
    nearness: u32,
    /// A hash of what was seen.
    seen: u64,
}

impl Reading {
    pub const RIGHT: u32 = 6;
    /// The nearness of any wrong value, which is better than none.
    const WRONG: u32 = 2;
    const NO_VALUE: Self = Self {
        nearness: 0,
        seen: 0,
    };

    pub fn new(nearness: u32, seen: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        seen.hash(&mut hasher);
        Self {
            nearness,
            seen: hasher.finish(),
        }
    }

    fn of_wrong(value: &Value) -> Self {
        match value {
            // Pseudocode counts below zero where Rust would panic.
            Value::Count(..0) => Self::NO_VALUE,
            Value::Count(count) => Self::new(Self::WRONG, count),
            Value::Counts(counts) => Self::new(Self::WRONG, counts),
            Value::Grid(grid) => Self::new(Self::WRONG, grid),
            Value::Text(text) => Self::new(Self::WRONG, console_lines(text)),
        }
    }

    fn is_right(self) -> bool {
        self.nearness == Self::RIGHT
    }
}

impl Probe {
    pub fn new(
        calls: Vec<Call>,
        read: impl Fn(&[&Value]) -> Reading + Send + Sync + 'static,
    ) -> Self {
        Self {
            calls,
            read: Arc::new(read),
        }
    }

    pub fn of_case(case: impl Case) -> Self {
        Self::new(vec![case.call()], move |values| {
            if case.accepts(values[0]) {
                Reading::new(Reading::RIGHT, ())
            } else {
                Reading::of_wrong(values[0])
            }
        })
    }

    fn is_small(&self) -> bool {
        let (width, height) = match &self.calls[0] {
            Call::GenerateGrid { width, height, .. } => (*width, *height),
            Call::Neighbours { grid, .. }
            | Call::DrawGame(grid)
            | Call::Grow(grid)
            | Call::EachCell { grid, .. } => size(grid),
        };
        width * height <= SMALL_GRID_CELLS
    }
}

#[derive(Clone, Default)]
pub struct Probes(Vec<Probe>);

/// What each of some probes read. Two answers that behave alike have equal readings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Readings(Vec<Reading>);

struct Lists {
    all: Probes,
    short: Probes,
}

impl Probes {
    /// Every case of an exercise.
    pub fn all(exercise: Exercise) -> &'static Self {
        &lists(exercise).all
    }

    /// A few small cases of each check.
    pub fn short(exercise: Exercise) -> &'static Self {
        &lists(exercise).short
    }

    /// The short list, then some of the cases that an answer fails. `on_all` is its readings on
    /// [every case](Self::all).
    pub fn aimed_at(exercise: Exercise, on_all: &Readings) -> Self {
        let mut probes = Self::short(exercise).clone();
        if exercise.is_random() {
            return probes;
        }
        let read = Self::all(exercise).0.iter().zip(&on_all.0);
        let (small, large): (Vec<&Probe>, Vec<&Probe>) = read
            .filter(|(_, reading)| !reading.is_right())
            .map(|(probe, _)| probe)
            .partition(|probe| probe.is_small());
        if small.is_empty() {
            probes.0.extend(spread(&large, SAMPLED_PER_CHECK));
        } else {
            probes.0.extend(spread(&small, MOST_MISSES));
        }
        probes
    }

    pub fn calls(&self) -> Vec<Call> {
        let calls = self.0.iter().flat_map(|probe| &probe.calls);
        calls.cloned().collect()
    }

    /// Reads the outcomes of [the calls](Self::calls). Those that are missing count as failed.
    pub fn read(&self, outcomes: &[Outcome]) -> Readings {
        let mut readings = Vec::new();
        let mut outcomes = outcomes.iter();
        for probe in &self.0 {
            let its_outcomes = outcomes.by_ref().take(probe.calls.len());
            let values: Vec<&Value> = its_outcomes.filter_map(Outcome::value).collect();
            readings.push(if values.len() == probe.calls.len() {
                (probe.read)(&values)
            } else {
                Reading::NO_VALUE
            });
        }
        Readings(readings)
    }
}

impl Readings {
    pub fn are_right(&self) -> bool {
        self.0.iter().all(|reading| reading.is_right())
    }

    /// From 0, when no call gives a value, to 1, when all are right.
    pub fn nearness(&self) -> f64 {
        let sum: u32 = self.0.iter().map(|reading| reading.nearness).sum();
        f64::from(sum) / f64::from(Reading::RIGHT) / self.0.len().max(1) as f64
    }

    /// Whether its first probes read as `other`'s do.
    pub fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }
}

/// Whether a subject passes every case in one run, which is much quicker than a run for each check.
/// `false` proves nothing: the checks then have to be run. With a seed, the cases are fresh ones.
pub(crate) fn passes_at_once(
    exercise: Exercise,
    subject: &dyn Subject,
    fresh_seed: Option<u64>,
) -> bool {
    // Its probes are only a part of what its checks measure.
    if exercise.is_random() {
        return false;
    }
    let passes = |probes: &Probes| probes.read(&subject.call_all(&probes.calls())).are_right();
    if fresh_seed.is_none() {
        return passes(Probes::all(exercise));
    }
    let checks = exercise.checks().iter();
    passes(&Probes(
        checks
            .flat_map(|check| cases_of(check, fresh_seed))
            .collect(),
    ))
}

fn lists(exercise: Exercise) -> &'static Lists {
    static LISTS: [OnceLock<Lists>; TABLE.len()] = [const { OnceLock::new() }; TABLE.len()];
    LISTS[exercise as usize].get_or_init(|| {
        if exercise.is_random() {
            let probes = Probes(generate_grid::probes());
            return Lists {
                all: probes.clone(),
                short: probes,
            };
        }
        let mut all = Probes::default();
        let mut short = Probes::default();
        for check in exercise.checks() {
            let probes = cases_of(check, None);
            let small: Vec<&Probe> = probes.iter().filter(|probe| probe.is_small()).collect();
            short.0.extend(spread(&small, SAMPLED_PER_CHECK));
            all.0.extend(probes);
        }
        Lists { all, short }
    })
}

/// At most `count` of the probes, from the middle of equal stretches of the list.
fn spread(probes: &[&Probe], count: usize) -> Vec<Probe> {
    let count = count.min(probes.len());
    (0..count)
        .map(|rank| probes[(2 * rank + 1) * probes.len() / (2 * count)].clone())
        .collect()
}

/// The cases of a check. With a seed, they are fresh ones that students have not seen.
fn cases_of(check: &Check, fresh_seed: Option<u64>) -> Vec<Probe> {
    struct Nobody;
    impl Subject for Nobody {
        fn call_all(&self, _: &[Call]) -> Vec<Outcome> {
            Vec::new()
        }
    }
    let collected = RefCell::default();
    // Nothing is run, so nothing fails.
    let _ = check.judge(&Trial {
        subject: &Nobody,
        seed: fresh_seed.unwrap_or(PUBLIC_SEED),
        should_diagnose: false,
        should_disguise_cases: fresh_seed.is_some(),
        collected: Some(&collected),
        difference: Cell::default(),
    });
    collected.into_inner()
}
