//! One line of the rubric: a title, and the cases under it.

use std::sync::OnceLock;

use model::Sides;
use text::Text;

use super::film::Drawn;
use crate::case::{Case, Part};
use crate::code::{Measure, Sweep};
use crate::expected::Expected;
use crate::input::Input;
use crate::rules::rules;
use crate::{Call, Step};

pub struct Check {
    pub title: Text,
    /// Whether the model knows its exercise.
    is_modelled: bool,
    pub(super) drawn: Vec<Drawn>,
    pub(super) sweeps: Vec<&'static Sweep>,
    cases: OnceLock<Vec<Case>>,
}

impl Check {
    pub(super) fn new(title: Text, is_modelled: bool) -> Self {
        Self {
            title,
            is_modelled,
            drawn: Vec::new(),
            sweeps: Vec::new(),
            cases: OnceLock::new(),
        }
    }

    /// The name of the check's test under `cargo test`. Numbers start at 1.
    pub fn test_name(&self, step: Step, number: usize) -> String {
        let words: Vec<&str> = self
            .title
            .get()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let title = words.join("_").to_lowercase();
        format!("{step}_{number:02}_{title}")
    }

    /// The calls of its drawn cases, then those of its sweeps.
    pub fn calls(&self) -> Vec<Call> {
        self.cases().iter().map(|case| case.call.clone()).collect()
    }

    pub(crate) fn cases(&self) -> &[Case] {
        self.cases.get_or_init(|| {
            let drawn = self.drawn.iter().map(|drawn| self.case_of(drawn));
            let swept = self.sweeps.iter().flat_map(|sweep| (sweep.cases)());
            let is_wide_enough = |case: &Case| case.call.narrowest_side() >= rules().least_side();
            drawn.chain(swept).filter(is_wide_enough).collect()
        })
    }

    /// A drawn case can shrink if the model agrees with it.
    fn case_of(&self, Drawn { call, expected }: &Drawn) -> Case {
        let mut modelled = Case::modelled(call.clone());
        let agrees =
            matches!(&modelled.expected, Expected::Value(value) if expected.accepts(value));
        if !(self.is_modelled && agrees) {
            return Case::given(call.clone(), expected.clone());
        }
        // Where such a figure is drawn is left to the checks about edges.
        let touches_no_edge = call
            .live_cells()
            .iter()
            .all(|&cell| Sides::of(call.size(), cell) == Sides::NONE);
        if matches!(call, Call::DrawGame(_)) && touches_no_edge {
            modelled.part = Part::Figure;
        }
        modelled
    }

    pub(crate) fn measures(&self) -> impl Iterator<Item = Measure> {
        self.sweeps.iter().filter_map(|sweep| sweep.measure)
    }

    /// Whether the subject leaves it a case, or it has a measure that stands without any.
    pub(super) fn tries_something(&self) -> bool {
        let is_only_a_measure =
            |sweep: &&Sweep| sweep.measure.is_some() && (sweep.cases)().is_empty();
        !self.cases().is_empty() || self.sweeps.iter().any(is_only_a_measure)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.drawn.is_empty() && self.sweeps.is_empty()
    }

    pub(crate) fn drawn_calls(&self) -> Vec<Call> {
        let calls = self.drawn.iter().map(|drawn| drawn.call.clone());
        calls
            .filter(|call| call.narrowest_side() >= rules().least_side())
            .collect()
    }
}
