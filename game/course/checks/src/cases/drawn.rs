//! A case as its file draws it, for any exercise.

use text::tr;

use super::expected::{Expected, value_panel};
use super::start::Start;
use crate::case::Case;
use crate::failure::Diagnosis;
use crate::picture::{Point, side_by_side, titled};
use crate::trial::{Diagnose, Judgement, Trial};
use crate::{Call, Outcome, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawn {
    pub call: Call,
    pub expected: Expected,
}

impl Drawn {
    /// Judges each case as the exercise's own kind of case. One that `convert` does not take, because
    /// its result is not the one that the exercise knows, is judged as it is drawn.
    pub fn judge_as<C: Diagnose>(
        trial: &Trial,
        cases: &[Self],
        convert: fn(&Self) -> Option<C>,
    ) -> Judgement {
        trial.judge(cases.iter().filter_map(convert))?;
        trial.judge(cases.iter().filter(|case| convert(case).is_none()).cloned())
    }
}

impl Case for Drawn {
    fn call(&self) -> Call {
        self.call.clone()
    }

    fn accepts(&self, value: &Value) -> bool {
        self.expected.accepts(value)
    }

    fn smaller(&self) -> Vec<Self> {
        Vec::new()
    }

    fn is_as_well_shown_by(&self, _: &Self) -> bool {
        false
    }

    fn padded(&self, _: usize) -> Option<Self> {
        None
    }

    fn picture(&self, outcome: &Outcome, _: Option<Point>) -> String {
        const SHOWN_LINES: usize = 12;
        const SHOWN_COLUMNS: usize = 40;
        let got = match &outcome.result {
            Ok(value) => value_panel(value),
            Err(fault) => vec![fault.in_brief().to_string()],
        };
        let got = got
            .iter()
            .take(SHOWN_LINES)
            .map(|line| text::shortened(line, SHOWN_COLUMNS))
            .collect();
        let panels = [
            titled(tr!("given", "départ"), Start::of(&self.call).panel()),
            titled(tr!("expected", "attendu"), self.expected.panel()),
            titled(tr!("got", "obtenu"), got),
        ];
        side_by_side(&panels, 4)
    }
}

impl Diagnose for Drawn {
    fn diagnose(&self, _: &Outcome, _: &Trial) -> Option<Diagnosis> {
        None
    }
}
