//! One picture of a file of cases: what is given, `gives`, and the result. Where a grid gives a grid,
//! that one may give the next in turn.

use super::start::Start;
use crate::expected::Expected;
use crate::picture::side_by_side;
use crate::rules::{right_model, value_of};
use crate::signature::Takes;
use crate::words::GIVES;
use crate::{Call, Value};

pub(super) struct Film {
    pub start: Start,
    pub results: Vec<Expected>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Drawn {
    pub call: Call,
    pub expected: Expected,
}

impl Film {
    /// One case for each `gives`.
    pub fn cases(&self, takes: Takes) -> Vec<Drawn> {
        let mut call = self.start.call(takes);
        let mut cases = Vec::new();
        for expected in &self.results {
            cases.push(Drawn {
                call: call.clone(),
                expected: expected.clone(),
            });
            if let Expected::Value(Value::Grid(grid)) = expected {
                call = Start::Grid(grid.clone()).call(takes);
            }
        }
        cases
    }

    /// The pictures in the kit's files have the default subject's results.
    pub fn take_results_from_the_model(&mut self, takes: Takes) {
        let mut call = self.start.call(takes);
        for expected in &mut self.results {
            let Some(value) = value_of(right_model(), &call) else {
                return;
            };
            if let Value::Grid(grid) = &value {
                call = Call::Grow(grid.clone());
            }
            *expected = Expected::Value(value);
        }
    }

    /// The whole picture as the file draws it, in the current language.
    pub fn picture(&self) -> String {
        let mut panels = vec![self.start.panel()];
        for expected in &self.results {
            let panel = expected.panel();
            if matches!(
                expected,
                Expected::Value(Value::Count(_)) | Expected::Rows(_)
            ) {
                panels.push(self.on_gives_row(format!("{GIVES} {}", panel.concat())));
            } else {
                panels.push(self.on_gives_row(GIVES.to_string()));
                panels.push(panel);
            }
        }
        side_by_side(&panels, 3)
    }

    fn on_gives_row(&self, line: String) -> Vec<String> {
        let mut panel = vec![String::new(); self.start.gives_row()];
        panel.push(line);
        panel
    }
}
