//! Notices an answer that ignores what it is given. The checks that it passes prove nothing.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use crate::picture::{Point, Size, size};
use crate::{Call, Outcome, Subject, Value};

/// Passes calls on to a subject, and watches what comes back.
pub(crate) struct Observer<'a> {
    subject: &'a dyn Subject,
    /// The first call and its value, for each size of grid and cell asked about.
    firsts: RefCell<HashMap<Setting, (Call, Value)>>,
    /// Whether other cells, or another seed, have given the same value in the same setting.
    has_repeated: Cell<bool>,
    /// Whether two calls in the same setting have given different values.
    has_varied: Cell<bool>,
    /// Whether some call has done more than leave its grid as it was.
    has_acted: Cell<bool>,
}

/// What is left of a call without its cells or its seed.
#[derive(PartialEq, Eq, Hash)]
struct Setting {
    size: Size,
    cell: Option<Point>,
}

impl<'a> Observer<'a> {
    pub fn new(subject: &'a dyn Subject) -> Self {
        Self {
            subject,
            firsts: RefCell::default(),
            has_repeated: Cell::new(false),
            has_varied: Cell::new(false),
            has_acted: Cell::new(false),
        }
    }

    pub fn has_seen_a_constant(&self) -> bool {
        let is_always_the_same = self.has_repeated.get() && !self.has_varied.get();
        let is_idle = self.has_varied.get() && !self.has_acted.get();
        is_always_the_same || is_idle
    }

    fn observe(&self, call: &Call, value: &Value) {
        let left_its_grid =
            matches!((call, value), (Call::Grow(before), Value::Grid(after)) if before == after);
        if !left_its_grid {
            self.has_acted.set(true);
        }
        if self.has_varied.get() {
            return;
        }
        let mut firsts = self.firsts.borrow_mut();
        let (first_call, first_value) = firsts
            .entry(setting(call))
            .or_insert_with(|| (call.clone(), value.clone()));
        if first_value != value {
            self.has_varied.set(true);
        } else if first_call != call {
            self.has_repeated.set(true);
        }
    }
}

impl Subject for Observer<'_> {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        let outcomes = self.subject.call_all(calls);
        for (call, outcome) in calls.iter().zip(&outcomes) {
            if let Some(value) = outcome.value() {
                self.observe(call, value);
            }
        }
        outcomes
    }
}

fn setting(call: &Call) -> Setting {
    match call {
        Call::GenerateGrid { width, height, .. } => Setting {
            size: (*width, *height),
            cell: None,
        },
        Call::Neighbours { grid, x, y } => Setting {
            size: size(grid),
            cell: Some((*x, *y)),
        },
        Call::DrawGame(grid) | Call::Grow(grid) | Call::EachCell { grid, .. } => Setting {
            size: size(grid),
            cell: None,
        },
    }
}
