//! The pattern being explored, with its past.

use std::collections::VecDeque;
use std::mem;

use engine::{Identity, Stop};
use patterns::Pattern;

use super::moment::Moment;
use super::worker::{News, Worker};

const PAST_BYTES: usize = 256 << 20;
const PAST_LENGTH: usize = 2000;
const PLOTTED: usize = 400;

/// What the worker had finished.
pub enum Collected {
    Nothing,
    News,
    Stopped(Stop),
}

/// There is no such moment to go back to.
pub struct NotInThePast;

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
        Self {
            past: VecDeque::new(),
            populations: VecDeque::from([now.population.as_f64()]),
            identity: None,
            is_unsaved: false,
            worker: Worker::start(now.clone()),
            waiting: 0,
            now,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn advance(&mut self, generations: u64) {
        if self.is_busy() {
            self.waiting += generations;
        } else {
            self.worker.advance(generations);
        }
    }

    /// Gives up a leap that is taking long.
    pub fn cancel(&mut self) {
        self.worker.cancel(self.now.clone());
        self.waiting = 0;
    }

    /// Takes in what the worker has finished.
    pub fn collect(&mut self) -> Collected {
        match self.worker.news() {
            None => return Collected::Nothing,
            Some(News::Identified(identity)) => self.identity = Some(identity),
            Some(News::Stepped(Ok(next))) => self.step_to(next),
            Some(News::Stepped(Err(stop))) => {
                self.cancel();
                return Collected::Stopped(stop);
            }
        }
        Collected::News
    }

    fn step_to(&mut self, next: Moment) {
        self.populations.push_back(next.population.as_f64());
        while self.populations.len() > PLOTTED {
            self.populations.pop_front();
        }
        self.remember(Change::Step);
        self.now = next;
        if self.waiting > 0 {
            self.worker.advance(mem::take(&mut self.waiting));
        }
    }

    /// A change that can be undone.
    pub fn edit(&mut self, pattern: Pattern) {
        self.remember(Change::Edit);
        self.amend(pattern);
    }

    /// An edit that brings a new pattern, at generation 0.
    pub fn start_over(&mut self, pattern: Pattern) {
        self.remember(Change::Edit);
        self.populations.clear();
        self.restart(Moment::new(pattern, 0));
    }

    /// More of the same edit, as a stroke of the mouse goes on.
    pub fn amend(&mut self, pattern: Pattern) {
        self.restart(Moment::new(pattern, self.now.generation));
    }

    pub fn step_back(&mut self) -> Result<(), NotInThePast> {
        let Some((moment, Change::Step)) = self.past.back().cloned() else {
            return Err(NotInThePast);
        };
        self.past.pop_back();
        self.populations.pop_back();
        self.now = moment;
        self.cancel();
        Ok(())
    }

    /// Goes back to before the last edit or, if there was none, to the start.
    pub fn undo(&mut self) -> Result<(), NotInThePast> {
        let edit = self
            .past
            .iter()
            .rposition(|(_, change)| *change == Change::Edit)
            .unwrap_or(0);
        let Some((moment, _)) = self.past.drain(edit..).next() else {
            return Err(NotInThePast);
        };
        self.populations.clear();
        self.restart(moment);
        Ok(())
    }

    fn restart(&mut self, now: Moment) {
        self.populations.pop_back();
        self.populations.push_back(now.population.as_f64());
        self.worker = Worker::start(now.clone());
        self.identity = None;
        self.waiting = 0;
        self.now = now;
    }

    /// When room runs out, old steps are forgotten before any edit, and the start last of all.
    fn remember(&mut self, change: Change) {
        self.past.push_back((self.now.clone(), change));
        while self.is_past_too_large() {
            let mut between = 1..self.past.len() - 1;
            let oldest_step = between.find(|&index| self.past[index].1 == Change::Step);
            self.past.remove(oldest_step.unwrap_or(1));
        }
    }

    /// The start and the latest moment are kept, whatever their size.
    fn is_past_too_large(&self) -> bool {
        let bytes = self
            .past
            .iter()
            .map(|(moment, _)| moment.pattern.cells.bytes());
        self.past.len() > PAST_LENGTH || (self.past.len() > 2 && bytes.sum::<usize>() > PAST_BYTES)
    }
}
