//! The participants of the worksheet, indexed so that settling a class takes a time in proportion to it.

use std::collections::HashMap;

use super::names::{Likeness, group_key, letters, person_key};
use crate::intake::{Platform, Sender};

/// What one row of the worksheet says. A column that the sheet does not have is empty.
#[derive(Clone, Debug, Default)]
pub struct Participant {
    /// Such as `Participant 123`.
    pub identifier: String,
    pub number: Option<u64>,
    /// The full name, which is empty under blind marking.
    pub name: String,
    pub group: String,
    pub email: String,
    /// How late their work was, in Moodle's words.
    pub lateness: Option<String>,
    /// The mark that they already have in Moodle, out of `maximum`.
    pub mark: Option<f64>,
    pub maximum: Option<f64>,
    pub is_locked: bool,
}

impl Participant {
    /// Their name or, under blind marking, their identifier.
    pub fn title(&self) -> &str {
        if self.name.is_empty() {
            &self.identifier
        } else {
            &self.name
        }
    }
}

#[derive(Default)]
pub struct Directory {
    pub participants: Vec<Participant>,
    by_number: HashMap<u64, usize>,
    by_name: HashMap<Vec<String>, Vec<usize>>,
    by_group: HashMap<String, Vec<usize>>,
    /// The names of the groups, by their [keys](group_key).
    groups: HashMap<String, Vec<String>>,
}

impl Directory {
    pub fn new(participants: Vec<Participant>) -> Self {
        let mut directory = Self::default();
        for (index, participant) in participants.iter().enumerate() {
            directory
                .by_number
                .extend(participant.number.map(|number| (number, index)));
            if !participant.name.is_empty() {
                directory
                    .by_name
                    .entry(person_key(&participant.name))
                    .or_default()
                    .push(index);
            }
            let group = &participant.group;
            if !group.is_empty() {
                let members = directory.by_group.entry(group.clone()).or_default();
                if members.is_empty() {
                    directory
                        .groups
                        .entry(group_key(group))
                        .or_default()
                        .push(group.clone());
                }
                members.push(index);
            }
        }
        directory.participants = participants;
        directory
    }

    pub fn has_groups(&self) -> bool {
        !self.groups.is_empty()
    }

    pub fn numbered(&self, number: u64) -> Option<usize> {
        self.by_number.get(&number).copied()
    }

    /// The participants who have this name, in any order of its words.
    pub fn named(&self, name: &str) -> &[usize] {
        self.by_name
            .get(&person_key(name))
            .map_or(&[], Vec::as_slice)
    }

    pub fn members(&self, group: &str) -> &[usize] {
        self.by_group.get(group).map_or(&[], Vec::as_slice)
    }

    /// The groups that a file or a folder of this name may be from: the one with that very name, or
    /// else those whose names would be written so.
    pub fn groups_named(&self, name: &str) -> &[String] {
        match self.by_group.get_key_value(name) {
            Some((exact, _)) => std::slice::from_ref(exact),
            None => self.groups.get(&group_key(name)).map_or(&[], Vec::as_slice),
        }
    }

    /// The participant whose number Moodle gave to a sender, unless that is a group: a group's number
    /// may equal a participant's by chance.
    pub fn with_number_of(&self, sender: &Sender) -> Option<usize> {
        let is_a_person =
            sender.platform == Platform::Moodle && self.groups_named(&sender.name).is_empty();
        self.numbered(sender.number.filter(|_| is_a_person)?)
    }

    /// The participants whom Moodle knows as this sender: one, or the members of a group.
    pub fn behind(&self, sender: &Sender) -> Vec<usize> {
        let groups = self.groups_named(&sender.name).iter();
        let members = groups.flat_map(|group| self.members(group)).copied();
        members.chain(self.with_number_of(sender)).collect()
    }

    /// The participant who surely is this sender: the number is theirs, and so is the name.
    pub fn sender(&self, sender: &Sender) -> Option<usize> {
        let index = self.with_number_of(sender)?;
        let participant = &self.participants[index];
        // Older versions of Moodle write `Group-Student`.
        let after_dashes = sender
            .name
            .match_indices('-')
            .map(|(at, _)| &sender.name[at + 1..]);
        let mut names = std::iter::once(sender.name.as_str()).chain(after_dashes);
        let is_theirs = |name: &str| {
            let is_hidden = participant
                .identifier
                .to_lowercase()
                .starts_with(&letters(name))
                && !letters(name).is_empty();
            is_hidden
                || Likeness::Same.holds(name, &participant.name)
                || Likeness::Reordered.holds(name, &participant.name)
        };
        names.any(is_theirs).then_some(index)
    }
}
