use builder::Complaint;

use crate::kind::Kind;

/// Why a draft does not run.
#[derive(Default)]
pub struct Refusal {
    /// The index of the file that the first complaint is about.
    pub file: usize,
    /// The line of the first complaint, counted from 0. There is none if only the header is wrong.
    pub line: Option<usize>,
    /// rustc's complaints about that file.
    pub complaints: Vec<Complaint>,
    /// What the parser of pseudocode would write in place of that line.
    pub mend: Option<(&'static Kind, String)>,
}

impl Refusal {
    /// Whether the text could not even be parsed.
    pub fn is_of_syntax(&self) -> bool {
        let is_parsed = |first: &Complaint| {
            first
                .code
                .as_deref()
                .is_some_and(|code| !["E0762", "E0765"].contains(&code))
        };
        self.line.is_some() && !self.complaints.first().is_some_and(is_parsed)
    }

    pub fn unknown_name<'a>(&self, text: &'a str) -> Option<&'a str> {
        let first = self.complaints.first()?;
        if first.code.as_deref() != Some("E0425") {
            return None;
        }
        text.get(first.bytes.clone())
    }

    /// Whether the first complaint of `earlier` has gone, with no worse one in its place.
    pub fn is_further_than(&self, earlier: &Self) -> bool {
        if self.is_of_syntax() && (!earlier.is_of_syntax() || self.line == earlier.line) {
            return earlier.is_of_syntax() && self.complaints.len() < earlier.complaints.len();
        }
        let Some(first) = earlier.complaints.first() else {
            return self.line != earlier.line;
        };
        let count = |refusal: &Self| {
            let complaints = refusal.complaints.iter();
            complaints
                .filter(|other| other.message == first.message)
                .count()
        };
        count(self) < count(earlier) || (self.is_of_syntax() && self.line > earlier.line)
    }

    /// How far the draft seems to be from running.
    pub fn distance(&self) -> (bool, usize) {
        (self.is_of_syntax(), self.complaints.len())
    }
}
