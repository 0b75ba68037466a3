//! Ties each decision to the work that it was made on. When that work changes, the decision is set
//! aside, and goes back to review.
//!
//! The review page stamps its decisions with `made_on`. One that is typed has no stamp, and is taken to
//! be about the work as the last results showed it. The ledger remembers that from one run to the next.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use checks::{Exercise, Step, show_points};
use serde::{Deserialize, Serialize};
use text::tr;

use super::section::Override;
use crate::digest::Digest;
use crate::intake::Submission;

/// What a decision is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// `mark`, `reviewed` and `students`.
    Whole,
    /// `use`.
    Versions,
    /// The points of one step.
    Step(Exercise, Step),
}

impl Scope {
    /// Its key under `made_on`.
    pub fn key(self) -> String {
        match self {
            Self::Whole => "whole".to_owned(),
            Self::Versions => "use".to_owned(),
            Self::Step(exercise, step) => format!("{exercise}.{step}"),
        }
    }

    pub fn fingerprint(self, submission: &Submission) -> String {
        let Self::Step(exercise, step) = self else {
            return fingerprint_of_all(submission);
        };
        match submission.answers.get(&(exercise, step)) {
            Some(answer) if !answer.is_untouched => {
                Digest::default().and_source(&answer.source).short()
            }
            // The decision may rest on a photo, or on a file that could not be read.
            _ => with_unread_files(Digest::default(), submission).short(),
        }
    }

    /// What the instructor has decided in this scope, as it is shown back to them.
    fn decision(self, decided: &Override) -> Option<String> {
        let mut parts = Vec::new();
        match self {
            Self::Step(exercise, step) => {
                parts.extend(decided.points.get(&(exercise, step)).map(f64::to_string))
            }
            Self::Versions => parts.extend(
                decided
                    .versions
                    .iter()
                    .map(|name| format!("use = {name:?}")),
            ),
            Self::Whole => {
                parts.extend(decided.mark.map(|mark| format!("mark = {mark}")));
                parts.extend(decided.is_reviewed.then(|| "reviewed = true".to_owned()));
                parts.extend(
                    decided
                        .students
                        .iter()
                        .map(|(name, mark)| format!("{name} = {mark}")),
                );
            }
        }
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    fn withdraw(self, decided: &mut Override) {
        match self {
            Self::Step(exercise, step) => drop(decided.points.remove(&(exercise, step))),
            Self::Versions => decided.versions.clear(),
            Self::Whole => {
                decided.mark = None;
                decided.is_reviewed = false;
                decided.students.clear();
            }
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

/// A decision that was made on other work than the present one.
pub struct Stale {
    pub scope: Scope,
    decision: String,
    fingerprint: String,
}

impl Stale {
    pub fn explain(&self) -> String {
        let decision = self
            .decision
            .parse()
            .map_or_else(|_| self.decision.clone(), show_points);
        let stamp = format!("made_on.{:?} = {:?}", self.scope.key(), self.fingerprint);
        tr!(
            "The work has changed since your decision ({decision}), which is set aside. Decide again in the review, or add to overrides.toml: {stamp}",
            "Le travail a changé depuis votre décision ({decision}), qui est mise de côté. Décidez de nouveau dans la relecture, ou ajoutez à overrides.toml : {stamp}"
        )
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    format: u32,
    /// By the id of a submission, then by the key of a scope.
    submissions: BTreeMap<String, BTreeMap<String, Line>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Line {
    /// The fingerprint of the work that the last results showed.
    shown: String,
    /// The decision in force then, and the fingerprint of the work that it was made on.
    decided: Option<(String, String)>,
}

impl Ledger {
    pub const FILE: &str = ".decisions.json";
    const FORMAT: u32 = 1;

    /// The ledger in a folder of results. Without one, decisions are about the work as it is now.
    pub fn open(out: &Path) -> Self {
        let bytes = fs::read(out.join(Self::FILE)).unwrap_or_default();
        Self {
            format: Self::FORMAT,
            ..serde_json::from_slice(&bytes).unwrap_or_default()
        }
    }

    /// Notes what the decision in this scope is about. If that is not the present work, it is taken out
    /// of `decided` and returned.
    pub fn check(
        &mut self,
        id: &str,
        submission: &Submission,
        scope: Scope,
        decided: &mut Override,
    ) -> Option<Stale> {
        let present = scope.fingerprint(submission);
        let lines = self.submissions.entry(id.to_owned()).or_default();
        let earlier = lines.remove(&scope.key());
        let stamp = decided.made_on.get(&scope.key());
        let bound = scope.decision(decided).map(|decision| {
            let made_on = match earlier {
                _ if stamp == Some(&present) => present.clone(),
                Some(Line {
                    decided: Some((same, made_on)),
                    ..
                }) if same == decision => made_on,
                Some(line) => line.shown,
                None => stamp.unwrap_or(&present).clone(),
            };
            (decision, made_on)
        });
        let line = Line {
            shown: present.clone(),
            decided: bound.clone(),
        };
        lines.insert(scope.key(), line);

        let (decision, _) = bound.filter(|(_, made_on)| *made_on != present)?;
        scope.withdraw(decided);
        Some(Stale {
            scope,
            decision,
            fingerprint: present,
        })
    }
}
