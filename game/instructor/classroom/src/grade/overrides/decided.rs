//! What the instructor has decided about one submission.

use std::collections::BTreeMap;

use checks::{Exercise, FileError, Step};

use super::scope::Scope;
use crate::roster::Ruling;

pub type ByStep<T> = BTreeMap<(Exercise, Step), T>;

#[derive(Clone, Default)]
pub struct Override {
    /// The id of its submission, which counts rather than the section's title.
    pub id: Option<String>,
    pub mark: Option<f64>,
    /// What is taken off the mark, for lateness say.
    pub penalty: Option<f64>,
    pub comment: Option<String>,
    pub is_reviewed: bool,
    /// Whether everybody gets the submission's mark, whatever they signed.
    pub has_same_mark: bool,
    /// What the class's `alone` says, for this submission only.
    pub alone: Option<bool>,
    /// Whether it is the work of nobody in this class.
    pub is_stray: bool,
    pub points: ByStep<f64>,
    pub comments: ByStep<String>,
    /// Each named student's own mark.
    pub students: BTreeMap<String, f64>,
    /// Whether it is the work of each participant, by their number.
    pub participants: BTreeMap<u64, Ruling>,
    /// The mark in Moodle that ours may replace, by the number of the participant.
    pub replaces: BTreeMap<u64, f64>,
    /// The files or archives to judge, where several answer one step. The last that fits counts.
    pub versions: Vec<String>,
    /// What each decision was made on, by its key. Only older files have it.
    pub made_on: BTreeMap<String, String>,
    /// The numbers that are above their maximum. Each is a slip, unless it dates from other weights.
    pub too_high: Vec<(Scope, FileError)>,
}

impl Override {
    /// What the instructor has decided in this scope. The ledger keeps this text.
    pub(super) fn in_scope(&self, scope: Scope) -> Option<String> {
        let mut parts = Vec::new();
        match scope {
            Scope::Step(exercise, step) => {
                parts.extend(self.points.get(&(exercise, step)).map(f64::to_string));
            }
            Scope::StepComment(exercise, step) => {
                parts.extend(self.comments.get(&(exercise, step)).cloned());
            }
            Scope::Comment => parts.extend(self.comment.clone()),
            Scope::Penalty => {
                parts.extend(self.penalty.map(|points| format!("penalty = {points}")));
            }
            Scope::Versions => {
                let names = self.versions.iter();
                parts.extend(names.map(|name| format!("use = {name:?}")));
            }
            Scope::Whole => {
                parts.extend(self.mark.map(|mark| format!("mark = {mark}")));
                parts.extend(self.is_reviewed.then(|| "reviewed = true".to_owned()));
                parts.extend(self.has_same_mark.then(|| "same_mark = true".to_owned()));
                let students = self.students.iter();
                parts.extend(students.map(|(name, mark)| format!("{name} = {mark}")));
            }
            Scope::People => {
                parts.extend(self.alone.map(|alone| format!("alone = {alone}")));
                parts.extend(self.is_stray.then(|| "stray = true".to_owned()));
                for (number, ruling) in &self.participants {
                    parts.push(format!("participants.{number} = {ruling}"));
                }
                for (number, mark) in &self.replaces {
                    parts.push(format!("replaces.{number} = {mark}"));
                }
            }
        }
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    pub(super) fn withdraw(&mut self, scope: Scope) {
        match scope {
            Scope::Step(exercise, step) => drop(self.points.remove(&(exercise, step))),
            Scope::StepComment(exercise, step) => drop(self.comments.remove(&(exercise, step))),
            Scope::Comment => self.comment = None,
            Scope::Penalty => self.penalty = None,
            Scope::Versions => self.versions.clear(),
            Scope::Whole => {
                self.mark = None;
                self.is_reviewed = false;
                self.has_same_mark = false;
                self.students.clear();
            }
            Scope::People => {
                self.alone = None;
                self.is_stray = false;
                self.participants.clear();
                self.replaces.clear();
            }
        }
        self.too_high.retain(|(its, _)| *its != scope);
    }
}
