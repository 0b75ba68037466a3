//! The decisions on one submission: those in force, and those that are set aside.

use super::overrides::{Override, Scope, Stale};

pub struct Decisions {
    pub decided: Override,
    pub stale: Vec<Stale>,
    /// Whom each of `decided.students` is.
    pub own_marks: Vec<(Person, f64)>,
}

impl Decisions {
    /// The decision in this scope, if it is set aside.
    pub fn stale(&self, scope: Scope) -> Option<&Stale> {
        self.stale.iter().find(|stale| stale.scope == scope)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Person {
    /// An index in the submission's record.
    Student(usize),
    Participant(usize),
    /// Someone whom only the instructor names.
    Named(String),
}
