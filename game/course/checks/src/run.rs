//! Runs an answer on every case of its exercise, and on fresh ones.

use crate::case::Case;
use crate::failure::Failure;
use crate::input::{Input, fresh};
use crate::rules::{look_alike, rules};
use crate::{Call, Callee, Exercise, Fault, Outcome, Value};

pub(crate) struct Run<'a> {
    pub exercise: Exercise,
    pub callee: &'a dyn Callee,
    /// For each check, the outcomes of its cases. They stop at a fatal one.
    pub outcomes: Vec<Vec<Outcome>>,
    /// Calls that students have not seen, in pairs. It is empty if the run stopped before them.
    pub fresh: Vec<(Call, Outcome)>,
}

/// Why one check fails.
pub(crate) enum Miss<'a> {
    Case(&'static Case, &'a Outcome),
    Measure(Box<Failure>),
}

impl<'a> Run<'a> {
    pub fn new(exercise: Exercise, callee: &'a dyn Callee, seed: u64) -> Self {
        let mut lists = Vec::from_iter(exercise.checks().iter().map(|check| check.calls()));
        lists.push(fresh(&exercise.example(), rules().least_side(), seed));
        let mut outcomes = call_each_list(callee, &lists);
        let of_fresh = outcomes
            .split_off(outcomes.len().min(lists.len() - 1))
            .concat();
        Self {
            exercise,
            callee,
            outcomes,
            fresh: lists.pop().into_iter().flatten().zip(of_fresh).collect(),
        }
    }

    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        let all = self
            .outcomes
            .iter()
            .flatten()
            .chain(self.fresh.iter().map(|(_, outcome)| outcome));
        all.filter_map(|outcome| outcome.result.as_ref().err())
    }

    pub fn is_not_started(&self) -> bool {
        let mut outcomes = self.outcomes.iter().flatten().peekable();
        outcomes.peek().is_some()
            && outcomes.all(|outcome| outcome.result == Err(Fault::Unfinished))
    }

    /// For each check that can run, why it fails, if it does.
    pub fn misses(&self) -> Vec<Option<Miss<'_>>> {
        let mut misses = Vec::new();
        for (check, outcomes) in self.exercise.checks().iter().zip(&self.outcomes) {
            let mut tried = check.cases().iter().zip(outcomes);
            let miss = match tried.find(|(case, outcome)| !case.is_passed_by(outcome)) {
                Some((case, outcome)) => Some(Miss::Case(case, outcome)),
                None => check
                    .measures()
                    .find_map(|measure| measure(self.callee).err())
                    .map(Miss::Measure),
            };
            let is_fatal = matches!(&miss, Some(Miss::Measure(failure)) if failure.is_fatal());
            misses.push(miss);
            if is_fatal {
                break;
            }
        }
        misses
    }

    /// Whether it gives the same result, or does nothing, whatever the cells or the draws.
    pub fn is_constant(&self) -> bool {
        let pairs = self.fresh.chunks_exact(2);
        let values: Vec<_> = pairs
            .filter_map(|pair| pair[0].1.value().zip(pair[1].1.value()))
            .collect();
        let leaves_its_grid = |(call, outcome): &(Call, Outcome)| match (call, outcome.value()) {
            (Call::Grow(_), Some(Value::Grid(after))) => after == call.grid(),
            _ => false,
        };
        let is_always_the_same = values.iter().all(|(one, other)| look_alike(one, other));
        !values.is_empty() && (is_always_the_same || self.fresh.iter().all(leaves_its_grid))
    }
}

/// Calls all the lists in one go, which is much quicker than a start for each. A limit that is on a whole run
/// may have been met only because of the lists before, so the one that meets it is called again.
fn call_each_list(callee: &dyn Callee, lists: &[Vec<Call>]) -> Vec<Vec<Outcome>> {
    let mut all: Vec<Vec<Outcome>> = Vec::new();
    while all.len() < lists.len() {
        let first = all.len();
        let mut outcomes = callee.call_all(&lists[first..].concat()).into_iter();
        for list in &lists[first..] {
            let mut own: Vec<Outcome> = outcomes.by_ref().take(list.len()).collect();
            if own.len() < list.len() && !own.last().is_some_and(Outcome::is_fatal) {
                own.push(Fault::Tool("no reply".to_owned()).into());
            }
            match own.last().map(|last| &last.result) {
                Some(Err(Fault::TooSlow | Fault::TooMuchOutput | Fault::OutOfMemory))
                    if all.len() > first =>
                {
                    break;
                }
                Some(Err(fault)) if fault.is_fatal() => {
                    all.push(own);
                    return all;
                }
                _ => all.push(own),
            }
        }
    }
    all
}
