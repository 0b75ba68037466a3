use std::collections::BTreeMap;
use std::path::Path;

use crate::{Exercise, Source, Step, steps};

/// The answers that are judged together, since one may call another. A missing one is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    own: BTreeMap<(Exercise, Step), Source>,
    references: BTreeMap<(Exercise, Step), Source>,
}

impl Work {
    /// The answers in a workspace, as they are now. A file that cannot be read counts as missing.
    pub fn open(workspace: &Path) -> Self {
        let mut work = Self::default();
        for (exercise, step) in steps() {
            if let Ok(source) = Source::open(workspace, exercise, step) {
                work.own.insert((exercise, step), source);
            }
        }
        work
    }

    /// Adds this answer, in place of any other to the same step.
    pub fn with(mut self, exercise: Exercise, step: Step, source: Source) -> Self {
        self.own.insert((exercise, step), source);
        self
    }

    /// Takes an answer and its reference away. Whoever calls that function gets its stand-in.
    pub fn without(mut self, exercise: Exercise, step: Step) -> Self {
        self.own.remove(&(exercise, step));
        self.references.remove(&(exercise, step));
        self
    }

    /// Adds a reference, which is used where there is no answer. It is taken to be right, and is
    /// never shown.
    pub fn with_reference(mut self, exercise: Exercise, step: Step, source: Source) -> Self {
        self.references.insert((exercise, step), source);
        self
    }

    pub fn source(&self, exercise: Exercise, step: Step) -> Option<&Source> {
        self.own
            .get(&(exercise, step))
            .or(self.references.get(&(exercise, step)))
    }

    pub(crate) fn own(&self, exercise: Exercise, step: Step) -> Option<&Source> {
        self.own.get(&(exercise, step))
    }

    /// The references alone, if this step has both an answer and one of those.
    pub(crate) fn references_in_place_of(&self, exercise: Exercise, step: Step) -> Option<Self> {
        let has_both =
            self.own(exercise, step).is_some() && self.references.contains_key(&(exercise, step));
        has_both.then(|| Self {
            own: BTreeMap::new(),
            references: self.references.clone(),
        })
    }

    /// The answer to this step, then those that it may call: all that its verdict depends on.
    pub fn inputs(&self, exercise: Exercise, step: Step) -> Vec<Option<&Source>> {
        let chain = std::iter::successors(Some(exercise), |exercise| exercise.needs());
        chain.map(|exercise| self.source(exercise, step)).collect()
    }

    pub(crate) fn is_reference(&self, exercise: Exercise, step: Step) -> bool {
        !self.own.contains_key(&(exercise, step)) && self.references.contains_key(&(exercise, step))
    }
}
