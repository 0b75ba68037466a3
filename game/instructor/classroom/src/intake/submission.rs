//! What one student or group handed in, once it is understood.

use std::collections::BTreeMap;

use checks::{Exercise, Source, Step, Subject};
use group::{Record, Student};
use serde::{Deserialize, Serialize};
use text::tr;

use super::stored;

#[derive(Clone, Serialize, Deserialize)]
pub struct Submission {
    /// As the platform, the folder or the file names it.
    pub name: String,
    /// Who sent it, according to the platform's file names. Intake gives one at most.
    pub senders: Vec<Sender>,
    #[serde(with = "stored::by_step")]
    pub answers: BTreeMap<(Exercise, Step), Answer>,
    #[serde(with = "stored::record")]
    pub record: Option<Record>,
    /// The weights of its handout, as `Weights::to_toml` writes them, if it includes them.
    pub weights: Option<String>,
    /// Its handout's subject, as `Subject::to_toml` writes it, if it includes one.
    #[serde(default)]
    pub subject: Option<String>,
    /// What the instructor has to look at, whatever the answers are worth.
    pub doubts: Vec<String>,
    /// Why an answer that was not found may be there all the same.
    pub unread: Vec<String>,
    /// The PDFs and photos.
    pub attachments: Vec<Attachment>,
    /// The documents that its answers were taken from.
    #[serde(default)]
    pub documents: Vec<Attachment>,
    /// Whether Canvas's file names say so.
    pub is_late: bool,
}

impl Submission {
    /// The subject that it was done on, if that is known. Handouts that record none had the default one.
    pub fn subject(&self) -> Option<Subject> {
        match &self.subject {
            Some(file) => Subject::read(Subject::NAME, file.as_bytes()).ok(),
            None => self.weights.as_ref().and(Some(Subject::DEFAULT)),
        }
    }

    /// Adds a doubt if it was done on another subject than this one, and says whether it was.
    pub fn doubt_other_subject(&mut self, subject: &Subject) -> bool {
        let Some(own) = self.subject().filter(|own| own.rules != subject.rules) else {
            return false;
        };
        let theirs = own.differences_from(subject).join(", ");
        let ours = subject.differences_from(&own).join(", ");
        self.doubts.push(tr!(
            "It was done on a subject with {theirs}, and is marked on one with {ours}.",
            "Il a été fait sur un sujet avec {theirs}, et il est noté sur un sujet avec {ours}."
        ));
        true
    }

    /// The students of its record, if it has one.
    pub fn students(&self) -> &[Student] {
        self.record.as_ref().map_or(&[], Record::students)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Answer {
    /// The path of the answer's file within the submission.
    pub file: String,
    #[serde(with = "stored::source")]
    pub source: Source,
    pub is_untouched: bool,
    /// Why it may not be the file that was meant.
    pub doubt: Option<String>,
    /// The other files that answer the same step with a different text. There are four at most.
    pub rivals: Vec<Version>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Version {
    pub file: String,
    #[serde(with = "stored::source")]
    pub source: Source,
}

/// A file for a person to read.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attachment {
    /// Its path within the submission.
    pub file: String,
    /// Its name in the attachments' folder: its SHA-256, then the extension of its kind.
    pub stored: String,
}

/// Whom a platform files a submission under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender {
    /// The name of a student or of a group or, in older versions of Moodle, `Group-Student`.
    pub name: String,
    /// A participant's number, a group's, or Canvas's user id. Moodle's default group has none.
    pub number: Option<u64>,
    pub platform: Platform,
    /// Whether the name of its folder ends with an underscore, as in older versions of Moodle.
    pub has_final_underscore: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Platform {
    Moodle,
    Canvas,
}
