//! The pattern being explored, with its past.

use std::collections::VecDeque;

use engine::{Identity, Stop};
use patterns::{Pattern, Population, Rect};

use super::worker::{News, Worker};

const PAST_BYTES: usize = 256 << 20;
const PAST_LENGTH: usize = 2000;
const PLOTTED: usize = 400;

/// A pattern at one generation, with what is costly to work out from it.
#[derive(Clone)]
pub struct Moment {
    pub pattern: Pattern,
    pub generation: u128,
    pub population: Population,
    pub bounds: Option<Rect>,
}

impl Moment {
    pub fn new(pattern: Pattern, generation: u128) -> Self {
        Self { population: pattern.cells.population(), bounds: pattern.cells.bounds(), pattern, generation }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Step,
    Edit,
}

pub struct Session {
    pub now: Moment,
    /// Each earlier moment, with how it ended.
    past: VecDeque<(Moment, Change)>,
    pub populations: VecDeque<f64>,
    /// Of the pattern as it was last changed, with generations counted from 0.
    pub identity: Option<Identity>,
    pub is_unsaved: bool,
    worker: Worker,
    /// Generations asked for while the worker was busy.
    waiting: u64,
}

impl Session {
    pub fn new(pattern: Pattern) -> Self {
        let now = Moment::new(pattern, 0);
        let (worker, populations) = (Worker::start(now.clone()), [now.population.as_f64()].into());
        Self { now, past: VecDeque::new(), populations, identity: None, is_unsaved: false, worker, waiting: 0 }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn advance(&mut self, generations: u64) {
        if self.is_busy() { self.waiting += generations } else { self.worker.advance(generations) }
    }

    /// Gives up a leap that is taking long.
    pub fn cancel(&mut self) {
        self.worker.cancel(self.now.clone());
        self.waiting = 0;
    }

    /// Takes in what the worker has finished, and returns whether there was anything.
    pub fn collect(&mut self) -> Result<bool, Stop> {
        match self.worker.news() {
            None => return Ok(false),
            Some(News::Identified(identity)) => self.identity = Some(identity),
            Some(News::Stepped(next)) => {
                let next = next.inspect_err(|_| self.cancel())?;
                self.populations.push_back(next.population.as_f64());
                self.populations.drain(..self.populations.len().saturating_sub(PLOTTED));
                self.remember(Change::Step);
                self.now = next;
                if self.waiting > 0 {
                    self.worker.advance(std::mem::take(&mut self.waiting));
                }
            }
        }
        Ok(true)
    }

    /// A change that can be undone. A new pattern `starts_over` from generation 0.
    pub fn edit(&mut self, pattern: Pattern, starts_over: bool) {
        self.remember(Change::Edit);
        if starts_over {
            self.now.generation = 0;
            self.populations.clear();
        }
        self.amend(pattern);
    }

    /// More of the same edit, as a stroke of the mouse goes on.
    pub fn amend(&mut self, pattern: Pattern) {
        self.restart(Moment::new(pattern, self.now.generation));
    }

    /// Returns whether there was a step to take back.
    pub fn step_back(&mut self) -> bool {
        let Some((moment, Change::Step)) = self.past.back().cloned() else { return false };
        self.past.pop_back();
        self.populations.pop_back();
        self.now = moment;
        self.cancel();
        true
    }

    /// Goes back to before the last edit or, if there was none, to the start. Returns whether it could.
    pub fn undo(&mut self) -> bool {
        let edit = self.past.iter().rposition(|(_, change)| *change == Change::Edit).unwrap_or(0);
        let Some((moment, _)) = self.past.drain(edit..).next() else { return false };
        self.populations.clear();
        self.restart(moment);
        true
    }

    fn restart(&mut self, now: Moment) {
        self.populations.pop_back();
        self.populations.push_back(now.population.as_f64());
        (self.worker, self.identity, self.waiting) = (Worker::start(now.clone()), None, 0);
        self.now = now;
    }

    /// When room runs out, old steps are forgotten before any edit, and the start last of all.
    fn remember(&mut self, change: Change) {
        self.past.push_back((self.now.clone(), change));
        let bytes = |past: &VecDeque<(Moment, Change)>| {
            past.iter().map(|(moment, _)| moment.pattern.cells.bytes()).sum::<usize>()
        };
        while self.past.len() > PAST_LENGTH || (self.past.len() > 2 && bytes(&self.past) > PAST_BYTES) {
            let oldest_step = (1..self.past.len() - 1).find(|&index| self.past[index].1 == Change::Step);
            self.past.remove(oldest_step.unwrap_or(1));
        }
    }
}
