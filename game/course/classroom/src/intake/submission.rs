//! What one student or group handed in, once it is understood.

use std::collections::BTreeMap;

use checks::{Exercise, Source, Step, Weights};
use coach::{Record, Student};

pub struct Submission {
    /// The submission's name, which is unique in its class.
    pub name: String,
    /// Who sent it, according to Moodle's file names. There are several when each member of a group
    /// has a copy.
    pub senders: Vec<Sender>,
    pub answers: BTreeMap<(Exercise, Step), Answer>,
    pub record: Option<Record>,
    /// The weights of its handout, if the submission includes them.
    pub weights: Option<Weights>,
    /// What the instructor has to look at, whatever the answers are worth.
    pub doubts: Vec<String>,
    /// Why an answer that was not found may be there all the same.
    pub unread: Vec<String>,
}

impl Submission {
    /// The students of its record, if it has one.
    pub fn students(&self) -> &[Student] {
        self.record.as_ref().map_or(&[], Record::students)
    }
}

pub struct Answer {
    /// The path of the answer's file within the submission.
    pub file: String,
    pub source: Source,
    pub is_untouched: bool,
    /// Why it may not be the file that was meant.
    pub doubt: Option<String>,
}

/// Whom Moodle files a submission under.
#[derive(Clone, Debug, PartialEq)]
pub struct Sender {
    /// The name of a student or of a group or, in older versions of Moodle, `Group-Student`.
    pub name: String,
    /// A participant's number, or a group's.
    pub number: u64,
}
