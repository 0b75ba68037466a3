use text::{shortened, tr};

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
    /// The same in every language, as in the samples' index.
    pub name: &'static str,
    /// What was observed, on one line, then a question that leads to the cause.
    pub advice: String,
}

/// A [`Mistake`]: its name, then the advice as for `tr!`.
macro_rules! mistake {
    ($name:literal, $($advice:tt)*) => {
        Some($crate::Mistake { name: $name, advice: text::tr!($($advice)*) })
    };
}
pub(crate) use mistake;

const PRINTED_LINES: usize = 8;

impl Failure {
    pub(crate) fn new(call: Call, picture: String, outcome: Outcome, mistake: Option<Mistake>) -> Box<Self> {
        Box::new(Self { call, picture, fault: outcome.result.err(), mistake, printed: outcome.printed })
    }

    /// The picture, what went wrong, the likely cause, and the student's own prints.
    pub fn explain(&self) -> String {
        let parts = [
            Some(self.picture.trim_end().to_owned()).filter(|picture| !picture.is_empty()),
            self.fault.as_ref().map(Fault::describe),
            self.mistake.as_ref().map(|mistake| mistake.advice.clone()),
            self.show_printed(),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    fn show_printed(&self) -> Option<String> {
        if self.printed.trim().is_empty() {
            return None;
        }
        let mut shown = tr!("Printed during this call:", "Affiché pendant cet appel :");
        let mut lines = self.printed.trim_end().lines();
        for line in lines.by_ref().take(PRINTED_LINES) {
            shown += &format!("\n    {}", shortened(line, 100));
        }
        if lines.next().is_some() {
            shown += "\n    …";
        }
        Some(shown)
    }
}
