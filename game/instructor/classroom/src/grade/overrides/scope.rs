//! The kinds of decisions, and what the meaning of each depends on.

use std::collections::BTreeSet;

use checks::{Exercise, Step, Weights, show_points};

use crate::digest::Digest;
use crate::intake::Submission;

/// What a decision is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// `mark`, `reviewed`, `same_mark` and `students`.
    Whole,
    /// `use`.
    Versions,
    Comment,
    Penalty,
    /// `participants`, `replaces`, `stray` and `alone`.
    People,
    /// The points of one step.
    Step(Exercise, Step),
    StepComment(Exercise, Step),
}

impl Scope {
    /// Every scope. `Versions` is first, since it says which work the others are about.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_steps = checks::steps().flat_map(|(exercise, step)| {
            [
                Self::Step(exercise, step),
                Self::StepComment(exercise, step),
            ]
        });
        let of_the_whole = [
            Self::Versions,
            Self::Whole,
            Self::Comment,
            Self::Penalty,
            Self::People,
        ];
        of_the_whole.into_iter().chain(of_steps)
    }

    /// Its key in the ledger.
    pub fn key(self) -> String {
        match self {
            Self::Whole => "whole".to_owned(),
            Self::Versions => "use".to_owned(),
            Self::Comment => "comment".to_owned(),
            Self::Penalty => "penalty".to_owned(),
            Self::People => "people".to_owned(),
            Self::Step(exercise, step) => format!("{exercise}.{step}"),
            Self::StepComment(exercise, step) => format!("comments.{exercise}.{step}"),
        }
    }

    /// The step that it is about, unless it is about the whole submission.
    pub fn step(self) -> Option<(Exercise, Step)> {
        match self {
            Self::Step(exercise, step) | Self::StepComment(exercise, step) => {
                Some((exercise, step))
            }
            _ => None,
        }
    }

    pub fn is_comment(self) -> bool {
        matches!(self, Self::Comment | Self::StepComment(..))
    }

    /// Whether it still holds when the same students hand in other work.
    pub(super) fn follows_the_students(self) -> bool {
        matches!(self, Self::Penalty | Self::People)
    }

    /// What its numbers are out of.
    pub(super) fn scale(self, weights: &Weights) -> Option<f64> {
        match self {
            Self::Whole | Self::Penalty => Some(weights.out_of()),
            Self::Step(exercise, step) => Some(weights.points(exercise, step)),
            _ => None,
        }
    }

    /// The fingerprint of the work that it is about.
    pub(super) fn fingerprint(self, submission: &Submission) -> String {
        let Some(step) = self.step() else {
            return fingerprint_of_all(submission);
        };
        match submission.answers.get(&step) {
            Some(answer) if !answer.is_untouched => {
                Digest::default().and_source(&answer.source).short()
            }
            // The decision may rest on a photo, or on a file that could not be read.
            _ => with_unread_files(Digest::default(), submission).short(),
        }
    }

    /// The text of a decision, as it is shown back to the instructor.
    pub(super) fn show(self, decision: &str) -> String {
        match (self, decision.parse()) {
            (Self::Step(..), Ok(points)) => show_points(points),
            _ => decision.to_owned(),
        }
    }
}

/// A fingerprint of everything that was handed in, whichever version is picked.
fn fingerprint_of_all(submission: &Submission) -> String {
    let mut versions = BTreeSet::new();
    for (&(exercise, step), answer) in &submission.answers {
        let sources = answer
            .rivals
            .iter()
            .map(|rival| &rival.source)
            .chain([&answer.source]);
        versions
            .extend(sources.map(|source| Digest::of(exercise.file(step)).and_source(source).hex()));
    }
    let record = submission.record.as_ref().map(|record| record.to_toml());
    let digest = versions
        .into_iter()
        .fold(Digest::of(record.unwrap_or_default()), Digest::and);
    with_unread_files(digest, submission).short()
}

/// Only the number of other unread files counts, since what is said of them depends on the language.
fn with_unread_files(digest: Digest, submission: &Submission) -> Digest {
    let stored = submission
        .attachments
        .iter()
        .map(|attachment| &attachment.stored);
    stored.fold(digest.and(submission.unread.len().to_string()), Digest::and)
}
