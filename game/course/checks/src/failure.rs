use text::{Text, shortened};

use crate::picture::Point;
use crate::{Call, Fault, Outcome};

/// Why a check failed.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The smallest call that shows it.
    pub call: Call,
    /// That call, with expected beside obtained.
    pub picture: String,
    pub fault: Option<Fault>,
    pub mistake: Option<Mistake>,
    pub printed: String,
}

/// A mistake recognised by its symptoms.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The mistake's name, as the samples' index has it. It is the same in every language.
    pub name: &'static str,
    /// What was observed, on one line, then a question that leads to the cause.
    pub advice: String,
}

/// A mistake, and where the failure's picture shows it.
pub(crate) struct Diagnosis {
    pub mistake: Mistake,
    /// The cell that the advice is about, if it is about one.
    pub cell: Option<Point>,
}

impl Mistake {
    pub(crate) fn at(self, cell: Point) -> Diagnosis {
        Diagnosis {
            mistake: self,
            cell: Some(cell),
        }
    }
}

impl From<Mistake> for Diagnosis {
    fn from(mistake: Mistake) -> Self {
        Self {
            mistake,
            cell: None,
        }
    }
}

/// Gives `Some(Mistake)`, from the mistake's name and then its advice as for `tr!`. It is a `Some`
/// because every diagnosis returns an `Option<Mistake>`.
macro_rules! mistake {
    ($name:literal, $($advice:tt)*) => {
        Some($crate::Mistake { name: $name, advice: text::tr!($($advice)*) })
    };
}
pub(crate) use mistake;

const PRINTED_LINES: usize = 8;
const PRINTED_COLUMNS: usize = 100;

impl Failure {
    pub(crate) fn new(
        call: Call,
        picture: String,
        outcome: Outcome,
        mistake: Option<Mistake>,
    ) -> Box<Self> {
        Box::new(Self {
            call,
            picture,
            fault: outcome.result.err(),
            mistake,
            printed: outcome.printed,
        })
    }

    /// The picture, what went wrong, the likely cause, and the student's own prints.
    pub fn explain(&self) -> String {
        self.followed_by_prints(self.explain_without_prints())
    }

    pub(crate) fn explain_without_prints(&self) -> String {
        let mut paragraphs = Vec::new();
        let picture = self.picture.trim_end();
        if !picture.is_empty() {
            paragraphs.push(picture.to_owned());
        }
        if let Some(fault) = &self.fault {
            paragraphs.push(fault.describe());
        }
        if let Some(mistake) = &self.mistake {
            paragraphs.push(mistake.advice.clone());
        }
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
