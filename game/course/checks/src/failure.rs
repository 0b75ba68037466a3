use text::{Text, shortened};

use crate::mistake::Mistake;
use crate::{Call, Fault, Outcome};

/// Why a check failed.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The smallest call that shows it.
    pub call: Call,
    /// That call, with expected beside obtained.
    pub picture: String,
    pub fault: Option<Fault>,
    pub difference: Option<Difference>,
    pub mistakes: Vec<Mistake>,
    /// Whether those account for every case, and not only for this one.
    pub is_all_that_is_wrong: bool,
    pub printed: String,
}

const PRINTED_LINES: usize = 8;
const PRINTED_COLUMNS: usize = 100;

impl Failure {
    pub(crate) fn new(picture: String, call: Call, outcome: Outcome) -> Self {
        Self {
            call,
            picture,
            fault: outcome.result.err(),
            difference: None,
            mistakes: Vec::new(),
            is_all_that_is_wrong: false,
            printed: outcome.printed,
        }
    }

    pub(crate) fn is_fatal(&self) -> bool {
        self.fault.as_ref().is_some_and(Fault::is_fatal)
    }

    /// Each mistake and its question, if any was found.
    pub fn advice(&self) -> Option<String> {
        let advice = Vec::from_iter(self.mistakes.iter().map(Mistake::advice));
        (!advice.is_empty()).then(|| advice.join("\n\n"))
    }

    /// The picture, what went wrong, and the likely causes.
    pub(crate) fn explain_without_prints(&self) -> String {
        let mut paragraphs = Vec::new();
        let picture = self.picture.trim_end();
        if !picture.is_empty() {
            paragraphs.push(picture.to_owned());
        }
        if let Some(fault) = &self.fault {
            paragraphs.push(fault.describe());
        }
        paragraphs.extend(self.advice());
        paragraphs.join("\n\n")
    }

    pub(crate) fn followed_by_prints(&self, explanation: String) -> String {
        match self.prints() {
            Some(prints) => format!("{explanation}\n\n{prints}"),
            None => explanation,
        }
    }

    pub(crate) fn prints(&self) -> Option<String> {
        self.show_printed(Text(
            "Printed during the failing call:",
            "Affiché pendant l'appel qui échoue :",
        ))
    }

    pub(crate) fn show_printed(&self, heading: Text) -> Option<String> {
        if self.printed.trim().is_empty() {
            return None;
        }
        let mut shown = heading.to_string();
        let mut lines = self.printed.trim_end().lines();
        for line in lines.by_ref().take(PRINTED_LINES) {
            shown += &format!("\n    {}", shortened(line, PRINTED_COLUMNS));
        }
        if lines.next().is_some() {
            shown += "\n    …";
        }
        Some(shown)
    }
}

/// Where a result first departs from the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The column and the row of a cell of a grid, or of a picture.
    Cell(usize, usize),
    Count {
        expected: i128,
    },
}
