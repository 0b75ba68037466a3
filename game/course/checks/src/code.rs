//! What an exercise of the sheet brings in code, besides its file of cases.

use text::Text;

use crate::case::Case;
use crate::failure::Failure;
use crate::fit::{Effort, Seen};
use crate::mistake::{Mistake, Row};
use crate::{Call, Callee, Outcome};

pub(crate) struct Code {
    pub sweeps: &'static [Sweep],
    /// Its part of the catalogue.
    pub rows: &'static [&'static Row],
    /// The calls from which the answer's own settings are read.
    pub telling_calls: fn() -> Vec<Call>,
    /// The mistakes that account for all that was seen, if some do.
    pub account: fn(&[Seen], Effort) -> Option<Vec<Mistake>>,
    /// What one failure shows by itself. What was seen may only confirm it.
    pub symptom: fn(&Call, &Outcome, &[Seen]) -> Option<Mistake>,
}

/// Cases that are too many or too large to draw. The file names it, and says in words what it tries.
pub(crate) struct Sweep {
    pub name: Text,
    pub cases: fn() -> Vec<Case>,
    /// A test of many results together.
    pub measure: Option<Measure>,
}

pub(crate) type Measure = fn(&dyn Callee) -> Result<(), Box<Failure>>;

impl Sweep {
    pub const fn new(name: Text, cases: fn() -> Vec<Case>) -> Self {
        Self {
            name,
            cases,
            measure: None,
        }
    }

    pub const fn measuring(self, measure: Measure) -> Self {
        Self {
            measure: Some(measure),
            ..self
        }
    }
}
