//! Which submission is each participant's.

use super::directory::Directory;
use super::entries::Identified;
use super::names::{has_group_word, is_default_group, only_match};
use super::{Ruling, Rulings};
use crate::intake::{Platform, Sender};

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// The index of their entry.
    In(usize),
    Absent,
    /// The instructor has to say which of these entries is theirs, if any.
    Unsure(Vec<usize>),
}

impl Place {
    /// Whether the instructor is asked if it is the entry at this index.
    pub fn may_be(&self, entry: usize) -> bool {
        matches!(self, Self::Unsure(entries) if entries.contains(&entry))
    }
}

/// What ties a participant to a submission, from the surest down. Students write the record, so a name
/// never outranks what the platform knows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    Ruling,
    NumberAndName,
    Group,
    Number,
    Name,
    /// Something points to them, but too little to give them the mark.
    Hint,
}

pub fn places(entries: &[Identified], directory: &Directory, rulings: &[Rulings]) -> Vec<Place> {
    let mut claims: Vec<Vec<(Tie, usize)>> = vec![Vec::new(); directory.participants.len()];
    for (index, (entry, rulings)) in entries.iter().zip(rulings).enumerate() {
        let mut ties = ties(entry, directory);
        ties.extend(
            rulings
                .keys()
                .map(|&participant| (participant, Tie::Ruling)),
        );
        for (participant, tie) in ties {
            if rulings.get(&participant) != Some(&Ruling::NotTheirs) {
                claims[participant].push((tie, index));
            }
        }
    }
    claims.into_iter().map(place).collect()
}

fn place(mut claims: Vec<(Tie, usize)>) -> Place {
    claims.sort();
    claims.dedup();
    let Some(&(surest, _)) = claims.first() else {
        return Place::Absent;
    };
    let entries: Vec<usize> = claims
        .iter()
        .filter(|(tie, _)| *tie == surest)
        .map(|&(_, entry)| entry)
        .collect();
    match entries[..] {
        [only] if surest != Tie::Hint => Place::In(only),
        _ => Place::Unsure(entries),
    }
}

/// Each participant that a submission points to.
fn ties(entry: &Identified, directory: &Directory) -> Vec<(usize, Tie)> {
    let mut ties = by_number(entry, directory);
    let groups = directory.groups_named(&entry.given_name);
    if ties.is_empty() {
        ties = by_group(entry, groups, directory);
    }
    if ties.is_empty() {
        ties = by_name(&entry.given_name, directory, |_| true);
        // Moodle's number for it is nobody's here, so it may be from a namesake in another course.
        let is_from_moodle = |sender: &Sender| sender.platform == Platform::Moodle;
        if !ties.is_empty() && entry.submission.senders.iter().any(is_from_moodle) {
            return ties
                .into_iter()
                .map(|(participant, _)| (participant, Tie::Hint))
                .collect();
        }
    }
    // A group's members are all known already, and its record can name nobody else.
    if groups.is_empty() {
        let sure: Vec<usize> = ties
            .iter()
            .filter(|(_, tie)| *tie != Tie::Hint)
            .map(|&(participant, _)| participant)
            .collect();
        ties.extend(by_record(entry, &sure, directory));
    }
    ties
}

fn by_number(entry: &Identified, directory: &Directory) -> Vec<(usize, Tie)> {
    let mut ties = Vec::new();
    for sender in &entry.submission.senders {
        if let Some(participant) = directory.sender(sender) {
            ties.push((participant, Tie::NumberAndName));
        } else if let Some(participant) = directory.with_number_of(sender) {
            // The names differ. It may be a group that this worksheet does not list, or a download
            // from another assignment.
            let may_be_another = directory.has_groups()
                || has_group_word(&sender.name)
                || !directory.named(&sender.name).is_empty();
            ties.push((
                participant,
                if may_be_another {
                    Tie::Hint
                } else {
                    Tie::Number
                },
            ));
        }
    }
    ties
}

fn by_group(entry: &Identified, groups: &[String], directory: &Directory) -> Vec<(usize, Tie)> {
    let members: Vec<usize> = groups
        .iter()
        .flat_map(|group| directory.members(group))
        .copied()
        .collect();
    // Those in the default group did not work together, so only its record can say whose work it is.
    if is_default_group(&entry.given_name) && members.len() > 1 {
        let names = members
            .iter()
            .map(|&member| directory.participants[member].name.as_str());
        let recorded = entry.submission.students().iter();
        let signers: Vec<usize> = recorded
            .filter_map(|student| only_match(&student.name, names.clone()))
            .collect();
        if signers.is_empty() {
            return members
                .into_iter()
                .map(|member| (member, Tie::Hint))
                .collect();
        }
        return signers
            .into_iter()
            .map(|signer| (members[signer], Tie::Name))
            .collect();
    }
    let tie = if groups.len() == 1 {
        Tie::Group
    } else {
        Tie::Hint
    };
    members.into_iter().map(|member| (member, tie)).collect()
}

/// Those whom a record names beside the `sure` ones, as when one student hands in for three.
fn by_record(entry: &Identified, sure: &[usize], directory: &Directory) -> Vec<(usize, Tie)> {
    let participant = |index: usize| &directory.participants[index];
    let group = sure.first().map_or("", |&first| &participant(first).group);
    let mut ties = Vec::new();
    for student in entry.submission.students() {
        let is_known = directory
            .named(&student.name)
            .iter()
            .any(|namesake| sure.contains(namesake));
        if !is_known {
            ties.extend(by_name(&student.name, directory, |index| {
                participant(index).group == group
            }));
        }
    }
    ties
}

/// The one participant of this name for whom `is_near` holds. Failing that, all of this name are hints.
fn by_name(
    name: &str,
    directory: &Directory,
    is_near: impl Fn(usize) -> bool,
) -> Vec<(usize, Tie)> {
    let namesakes = directory.named(name);
    let near: Vec<usize> = namesakes
        .iter()
        .copied()
        .filter(|&index| is_near(index))
        .collect();
    let names = near
        .iter()
        .map(|&index| directory.participants[index].name.as_str());
    match only_match(name, names) {
        Some(found) => vec![(near[found], Tie::Name)],
        None => namesakes
            .iter()
            .map(|&namesake| (namesake, Tie::Hint))
            .collect(),
    }
}
