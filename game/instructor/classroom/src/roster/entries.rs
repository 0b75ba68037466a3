//! Gives each submission of a class its identity, once the copies of a group's work are made one.

use std::collections::{BTreeMap, HashMap, HashSet};

use text::{fold, tr};

use super::directory::Directory;
use super::names::{group_key, has_group_word, is_default_group, only_match};
use crate::intake::{Platform, Submission};

pub struct Identified {
    /// What every output knows it by. It does not change when others hand in later.
    pub id: String,
    /// Its name as it was handed in. The submission's own has a number too, if it has a namesake.
    pub given_name: String,
    pub submission: Submission,
}

/// The entries of a class, sorted by name.
pub fn entries(submissions: Vec<Submission>, directory: &Directory) -> Vec<Identified> {
    let mut entries: Vec<Identified> = merge_copies(submissions, directory)
        .into_iter()
        .map(Identified::new)
        .collect();
    entries.sort_by_cached_key(|entry| {
        (
            natural_order(&entry.given_name),
            entry.number(),
            entry.id.clone(),
        )
    });
    tell_namesakes_apart(&mut entries);
    entries
}

impl Identified {
    fn new(submission: Submission) -> Self {
        let mut entry = Self {
            id: submission.name.clone(),
            given_name: submission.name.clone(),
            submission,
        };
        if let Some(number) = entry.number() {
            entry.id += &format!("_{number}");
        }
        entry
    }

    /// The number that the platform gave it. The merged copies of a group have none.
    pub fn number(&self) -> Option<u64> {
        match &self.submission.senders[..] {
            [only] if only.name == self.given_name => only.number,
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        &self.submission.name
    }
}

/// Makes one submission of the copies that older versions of Moodle give, one for each member of a group.
fn merge_copies(submissions: Vec<Submission>, directory: &Directory) -> Vec<Submission> {
    let mut merged = Vec::new();
    let mut by_group: BTreeMap<String, Vec<Submission>> = BTreeMap::new();
    for submission in submissions {
        match group_of_copy(&submission, directory) {
            Some(group) => by_group.entry(group).or_default().push(submission),
            None => merged.push(submission),
        }
    }
    for (group, mut copies) in by_group {
        if !copies.iter().all(|copy| has_same_files(copy, &copies[0])) {
            merged.append(&mut copies);
            continue;
        }
        let senders = copies.iter().flat_map(|copy| copy.senders.clone());
        let mut senders = Vec::from_iter(senders);
        senders.sort_by_key(|sender| sender.number);
        merged.push(Submission {
            name: group,
            senders,
            ..copies.swap_remove(0)
        });
    }
    merged
}

/// The group's name, if a submission is filed under `Group-Student`. A name may have dashes of its
/// own, so the worksheet says where the group's ends. Without one, only plain signs count.
fn group_of_copy(submission: &Submission, directory: &Directory) -> Option<String> {
    let sender = submission
        .senders
        .first()
        .filter(|sender| sender.platform == Platform::Moodle)?;
    if is_default_group(&sender.name) || !directory.groups_named(&sender.name).is_empty() {
        return None;
    }
    let dashes = sender.name.match_indices('-');
    let splits: Vec<(&str, &str)> = dashes
        .map(|(at, _)| (&sender.name[..at], &sender.name[at + 1..]))
        .collect();
    if let Some(index) = directory.sender(sender) {
        let group = &directory.participants[index].group;
        let is_prefixed = splits
            .iter()
            .any(|(start, _)| group_key(start) == group_key(group));
        return (is_prefixed && !group.is_empty()).then(|| group.clone());
    }
    let recorded = submission
        .students()
        .iter()
        .map(|student| student.name.as_str());
    let is_in_record = |(_, person): &&(&str, &str)| only_match(person, recorded.clone()).is_some();
    let is_plain = |(group, person): &&(&str, &str)| {
        let is_a_full_name = person.contains(' ') && person.starts_with(char::is_alphabetic);
        has_group_word(group) && !has_group_word(person) && is_a_full_name
    };
    let (group, _) = splits
        .iter()
        .find(is_in_record)
        .or(splits.iter().find(is_plain))?;
    Some((*group).to_owned())
}

fn has_same_files(one: &Submission, other: &Submission) -> bool {
    let ones = one
        .answers
        .values()
        .map(|answer| (&answer.file, &answer.source));
    let others = other
        .answers
        .values()
        .map(|answer| (&answer.file, &answer.source));
    ones.eq(others) && one.record == other.record && one.unread == other.unread
}

/// A key under which "Groupe 2" comes before "Groupe 10".
fn natural_order(name: &str) -> Vec<String> {
    let characters: Vec<char> = fold(name).chars().collect();
    let mut key = Vec::new();
    for run in characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
        let text = String::from_iter(run);
        key.push(if run[0].is_ascii_digit() {
            format!("{text:0>12}")
        } else {
            text
        });
    }
    key
}

/// Adds a number to each name that several entries share, so that no two names or ids are the same.
fn tell_namesakes_apart(entries: &mut [Identified]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for entry in entries.iter() {
        *counts.entry(fold(entry.name())).or_default() += 1;
    }
    let mut taken: HashSet<String> = counts.keys().cloned().collect();
    let mut ids = HashSet::new();
    for entry in entries {
        if counts[&fold(entry.name())] > 1 {
            let numbered = |number: u64| format!("{} ({number})", entry.given_name);
            let mut names = entry.number().into_iter().chain(1..).map(numbered);
            let name = names
                .find(|name| !taken.contains(&fold(name)))
                .unwrap_or_default();
            taken.insert(fold(&name));
            entry.submission.name = name;
            if entry.number().is_none() {
                entry.submission.doubts.push(tr!(
                    "Another submission has the same name.",
                    "Un autre rendu porte le même nom."
                ));
            }
        }
        if !ids.insert(entry.id.clone()) {
            entry.id = entry.name().to_owned();
        }
    }
}
