//! Ties each decision to the work, the weights and the students that it was made on. When one of them
//! changes, the decision is set aside, and goes back to review.
//!
//! A new decision, typed or made in the review, is about what the last results showed. The ledger remembers
//! that from one run to the next.

use std::collections::{BTreeMap, BTreeSet};

use checks::Weights;
use serde::{Deserialize, Serialize};
use text::fold;

use super::decided::Override;
use super::scope::Scope;
use super::stale::{Grounds, Stale};
use crate::intake::Submission;
use crate::roster::{Identified, Participant, Team};

#[derive(Clone, Serialize, Deserialize)]
pub struct Ledger {
    format: u32,
    /// By the id of a submission.
    submissions: BTreeMap<String, History>,
    /// For each participant, the mark that Moodle last showed, then those that went into a worksheet since.
    marks: BTreeMap<String, Vec<f64>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    /// The name that it was handed in under.
    name: String,
    /// Each team that has handed in under this name, and the index of the latest.
    teams: Vec<Team>,
    team: usize,
    /// Whether the latest work is surely from the same students as the work before it.
    #[serde(skip)]
    has_same_students: bool,
    /// By the key of a scope.
    pub(super) lines: BTreeMap<String, Line>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Line {
    /// What the last results showed.
    pub shown: Grounds,
    /// The decision that there was then, and what it was made on.
    pub decided: Option<(String, Grounds)>,
}

impl Default for Ledger {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            submissions: BTreeMap::new(),
            marks: BTreeMap::new(),
        }
    }
}

impl Ledger {
    pub const FILE: &str = ".decisions.json";
    const FORMAT: u32 = 2;

    /// Notes who is behind each entry of the class.
    pub fn meet(&mut self, entries: &[Identified], teams: Vec<Team>) {
        let ids: BTreeSet<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
        let gone = self.submissions.iter();
        let gone: BTreeMap<String, History> = gone
            .filter(|(id, _)| !ids.contains(id.as_str()))
            .map(|(_, history)| (fold(&history.name), history.clone()))
            .collect();
        for (entry, team) in entries.iter().zip(teams) {
            // A section may go by the name alone, and so pass to a namesake with another number.
            let inherited = || gone.get(&fold(&entry.given_name)).cloned();
            let history = self.submissions.entry(entry.id.clone());
            let history = history.or_insert_with(|| inherited().unwrap_or_default());
            history.name.clone_from(&entry.given_name);
            history.meet(team);
        }
    }

    /// The history of a submission that it has [met](Self::meet).
    pub fn history(&mut self, id: &str) -> &mut History {
        self.submissions.entry(id.to_owned()).or_default()
    }

    /// Takes the decision in this scope as a new one, though it may read as before.
    pub fn renew(&mut self, id: &str, scope: Scope) {
        if let Some(line) = self.history(id).lines.get_mut(&scope.key()) {
            line.decided = None;
        }
    }

    /// Whether this mark in the participant's row came from here, or was replaced from here.
    pub fn has_dealt_with(&self, participant: &Participant, mark: f64) -> bool {
        let marks = self.marks.get(&key_of(participant));
        marks.is_some_and(|marks| marks.contains(&mark))
    }

    /// Notes that the participant's row of the worksheet gets this mark.
    pub fn note_mark(&mut self, participant: &Participant, mark: f64) {
        let marks = self.marks.entry(key_of(participant)).or_default();
        // Moodle is past the earlier ones, so one of them can only come back by hand.
        if let Some(shown) = participant.mark {
            let earlier = marks.iter().take_while(|&&mark| mark != shown).count();
            marks.drain(..earlier);
        }
        for mark in participant.mark.into_iter().chain([mark]) {
            if !marks.contains(&mark) {
                marks.push(mark);
            }
        }
    }
}

fn key_of(participant: &Participant) -> String {
    let number = participant.number.unwrap_or_default();
    format!("{number} {}", participant.name)
}

impl History {
    /// Two lists are of one team if one holds the other, since a worksheet or a record may be absent.
    fn meet(&mut self, team: Team) {
        let fits = |&index: &usize| {
            let known = self.teams.get(index);
            known.is_some_and(|known| known.is_subset(&team) || known.is_superset(&team))
        };
        let mut latest_first = std::iter::once(self.team).chain(0..self.teams.len());
        let index = latest_first.find(fits).unwrap_or(self.teams.len());
        if index == self.teams.len() {
            self.teams.push(Team::new());
        }
        self.has_same_students = index == self.team && !self.teams[index].is_disjoint(&team);
        self.teams[index].extend(team);
        self.team = index;
    }

    /// Notes what the decision in this scope is about. If that is not the class as it is now, it is
    /// taken out of `decided` and returned.
    pub fn check(
        &mut self,
        scope: Scope,
        (submission, weights): (&Submission, &Weights),
        decided: &mut Override,
    ) -> Option<Stale> {
        let present = Grounds {
            work: scope.fingerprint(submission),
            scale: scope.scale(weights),
            team: self.team,
        };
        let noted = decided
            .made_on
            .get(&scope.key())
            .cloned()
            .map(Grounds::from);
        let bound = decided.in_scope(scope).map(|decision| {
            let made_on = self.made_on(scope, &decision, noted, &present);
            (decision, made_on)
        });
        let line = Line {
            shown: present.clone(),
            decided: bound.clone(),
        };
        self.lines.insert(scope.key(), line);

        let (decision, made_on) = bound.filter(|(_, made_on)| *made_on != present)?;
        decided.withdraw(scope);
        Some(Stale {
            scope,
            decision,
            made_on,
            present,
        })
    }

    fn made_on(
        &self,
        scope: Scope,
        decision: &str,
        noted: Option<Grounds>,
        now: &Grounds,
    ) -> Grounds {
        let Some(line) = self.lines.get(&scope.key()) else {
            // An older file may come without its ledger, and say itself what it was made on.
            return noted.map_or(now.clone(), |noted| Grounds {
                scale: noted.scale.or(now.scale),
                ..noted
            });
        };
        let mut made_on = match &line.decided {
            Some((same, made_on)) if same == decision => made_on.clone(),
            _ => line.shown.clone(),
        };
        let was_in_force = made_on == line.shown;
        if was_in_force && self.has_same_students && scope.follows_the_students() {
            made_on.work.clone_from(&now.work);
        }
        made_on
    }
}
