//! The pattern being explored, with its past.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use engine::{Identity, Stop};
use patterns::{Label, Pattern};

use super::moment::{Drawing, Moment};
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
    /// Of the drawing.
    pub identity: Option<Identity>,
    /// Whether that is shown. Each new drawing is a new question.
    pub is_revealed: bool,
    pub is_unsaved: bool,
    worker: Worker,
    /// Generations asked for while the worker was busy.
    waiting: u64,
}

impl Session {
    pub fn new(pattern: Pattern, label: Label) -> Self {
        let now = Moment::first(Arc::new(Drawing { pattern, label }));
        Self {
            past: VecDeque::new(),
            populations: VecDeque::from([now.population.as_f64()]),
            identity: None,
            is_revealed: false,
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

    /// A change that can be undone. What it gives is the new generation 0.
    pub fn edit(&mut self, pattern: Pattern) {
        self.remember(Change::Edit);
        self.amend(pattern);
    }

    /// An edit that brings another pattern.
    pub fn start_over(&mut self, pattern: Pattern, label: Label) {
        self.remember(Change::Edit);
        self.restart(Moment::first(Arc::new(Drawing { pattern, label })));
    }

    /// More of the same edit, as a stroke of the mouse goes on.
    pub fn amend(&mut self, pattern: Pattern) {
        let label = self.now.drawing.label.clone();
        self.restart(Moment::first(Arc::new(Drawing { pattern, label })));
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

    /// Goes back to generation 0.
    pub fn rewind(&mut self) {
        while let Some((_, Change::Step)) = self.past.back() {
            self.past.pop_back();
        }
        self.now = Moment::first(self.now.drawing.clone());
        self.populations = VecDeque::from([self.now.population.as_f64()]);
        self.cancel();
    }

    /// Undoes the run since the last edit or, if there was none, that edit.
    pub fn undo(&mut self) -> Result<(), NotInThePast> {
        if self.now.generation > 0 {
            self.rewind();
            return Ok(());
        }
        let (moment, _) = self.past.pop_back().ok_or(NotInThePast)?;
        self.restart(moment);
        Ok(())
    }

    fn restart(&mut self, now: Moment) {
        self.populations = VecDeque::from([now.population.as_f64()]);
        self.worker = Worker::start(now.clone());
        self.identity = None;
        self.is_revealed = false;
        self.waiting = 0;
        self.now = now;
    }

    /// When room runs out, old steps are forgotten before any edit.
    fn remember(&mut self, change: Change) {
        self.past.push_back((self.now.clone(), change));
        while self.is_past_too_large() {
            let mut earlier = 0..self.past.len() - 1;
            let oldest_step = earlier.find(|&index| self.past[index].1 == Change::Step);
            self.past.remove(oldest_step.unwrap_or(0));
        }
    }

    /// The latest moment is kept, whatever its size.
    fn is_past_too_large(&self) -> bool {
        let bytes = self
            .past
            .iter()
            .map(|(moment, _)| moment.pattern.cells.bytes());
        self.past.len() > PAST_LENGTH || (self.past.len() > 1 && bytes.sum::<usize>() > PAST_BYTES)
    }
}
