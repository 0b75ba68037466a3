//! What grading keeps of one answer. A whole assessment would fill the memory for a large class.

use std::collections::BTreeMap;

use checks::{Assessment, Fault, Mistake, Status, Verdict};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use text::tr;

use repair::Marking;

/// Each judgement, by the key of its question.
pub type ByQuestion = BTreeMap<String, Judgement>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Judgement {
    #[serde(serialize_with = "write_status", deserialize_with = "read_status")]
    pub status: Status,
    /// Whether each check passes. It is empty if none could run.
    pub checks: Vec<bool>,
    pub marking: Marking,
    /// The first failure, or why there is no verdict.
    pub explanation: String,
    /// What went wrong, in words that are the same for all who make that mistake.
    pub symptoms: Vec<String>,
    /// The same for two answers that differ only by their names, comments and layout.
    pub shape: String,
}

impl Judgement {
    pub fn new(assessment: &Assessment, marking: Marking) -> Self {
        let failure = assessment.first_failure().map(|(_, failure)| failure);
        let symptoms = match failure.filter(|failure| failure.is_all_that_is_wrong) {
            Some(failure) => failure.mistakes.iter().map(Mistake::sentence).collect(),
            None if marking.doubt.is_none() && !marking.mistakes.is_empty() => {
                let mistakes = marking.mistakes.iter().filter(|mistake| mistake.cost > 0.0);
                mistakes.map(|mistake| mistake.sentence.clone()).collect()
            }
            None => Vec::from_iter(symptom(assessment)),
        };
        Self {
            status: match assessment.status {
                // It reaches a `todo!`, but there is work beside it.
                Status::NotStarted if marking.share > 0.0 => Status::Failed,
                // No file of ours has that word.
                Status::Waiting => Status::NeedsReview,
                status => status,
            },
            checks: assessment.verdicts.iter().map(Verdict::is_passed).collect(),
            marking,
            // Advice on how to begin is of no use after the deadline.
            explanation: if assessment.status.is_blank() {
                String::new()
            } else {
                assessment.explain()
            },
            symptoms,
            shape: String::new(),
        }
    }
}

fn write_status<S: Serializer>(status: &Status, serializer: S) -> Result<S::Ok, S::Error> {
    status.key().serialize(serializer)
}

fn read_status<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Status, D::Error> {
    let key = String::deserialize(deserializer)?;
    Status::from_key(&key).ok_or_else(|| de::Error::custom("unknown status"))
}

fn symptom(assessment: &Assessment) -> Option<String> {
    if assessment.status == Status::DoesNotCompile {
        return Some(tr!("It does not compile.", "Le code ne compile pas."));
    }
    if assessment.status == Status::NotUnderstood {
        return Some(tr!(
            "The pseudocode is not understood.",
            "Le pseudocode n'est pas compris."
        ));
    }
    let (index, failure) = assessment.first_failure()?;
    Some(match (failure.mistakes.first(), &failure.fault) {
        (Some(mistake), _) => mistake.sentence(),
        // The interpreter's own errors name a line, and so differ from one student to the next.
        (None, Some(fault)) if fault.is_fatal() && !matches!(fault, Fault::Stopped(_)) => {
            fault.describe()
        }
        _ => {
            let title = assessment.exercise.checks()[index].title;
            tr!("It first fails: {title}.", "Premier échec : {title}.")
        }
    })
}
