//! Whose work each submission is. It is settled here, once, before anything is marked.
//!
//! ```text
//! submissions --entries--> one identity each --+
//! worksheet --directory--> participants -------+--ties--> places --members--> who is who in each record
//! the instructor's answers --------------------+
//! ```
//!
//! A number from the platform beats a name. A group's name is matched whole. A person's name counts
//! only inside their group, and only when it is unique there. The rest is asked, never guessed.

mod directory;
mod entries;
mod members;
mod names;
mod ties;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

pub use self::directory::{Directory, Participant};
pub use self::entries::{Identified, entries};
pub use self::members::Member;
pub use self::names::{has_group_word, is_default_group, letters, only_match};
pub use self::ties::Place;

/// What the instructor says of a participant, in the section of one submission.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    NotTheirs,
    Theirs,
    /// It is theirs, and they are the student of this name in its record.
    Student(String),
}

/// As it is typed in `overrides.toml`.
impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotTheirs => f.write_str("false"),
            Self::Theirs => f.write_str("true"),
            Self::Student(name) => write!(f, "{name:?}"),
        }
    }
}

/// The instructor's rulings for one submission, by the index of the participant.
pub type Rulings = BTreeMap<usize, Ruling>;

pub struct Roster {
    /// Where each participant stands.
    pub places: Vec<Place>,
    /// The participants behind each entry.
    pub members: Vec<Vec<Member>>,
    /// Whether each entry is a group's work, rather than one student's.
    pub is_group: Vec<bool>,
}

impl Roster {
    /// `rulings` has one item for each entry.
    pub fn settle(entries: &[Identified], directory: &Directory, rulings: &[Rulings]) -> Self {
        let places = ties::places(entries, directory, rulings);
        let mut behind = vec![Vec::new(); entries.len()];
        for (participant, place) in places.iter().enumerate() {
            if let Place::In(entry) = place {
                behind[*entry].push(participant);
            }
        }
        let mut roster = Self {
            places,
            members: Vec::new(),
            is_group: Vec::new(),
        };
        for ((entry, participants), rulings) in entries.iter().zip(behind).zip(rulings) {
            roster
                .is_group
                .push(participants.len() > 1 || is_group(entry, directory));
            roster
                .members
                .push(members::members(entry, &participants, directory, rulings));
        }
        roster
    }
}

/// All that says who is behind a submission: names, and the platform's numbers.
pub type Team = BTreeSet<String>;

/// The team of each entry, as the files alone give it.
pub fn teams(entries: &[Identified], directory: &Directory) -> Vec<Team> {
    let roster = Roster::settle(entries, directory, &vec![Rulings::new(); entries.len()]);
    let team = |(entry, members): (&Identified, Vec<Member>)| {
        let submission = &entry.submission;
        let recorded = submission.students().iter().map(|student| &student.name);
        let listed = members
            .iter()
            .map(|member| &directory.participants[member.participant].name);
        let names = recorded.chain(listed).filter(|name| !name.is_empty());
        let numbers = submission.senders.iter().filter_map(|sender| sender.number);
        names
            .map(|name| names::person_key(name).join(" "))
            .chain(numbers.map(|number| format!("#{number}")))
            .collect()
    };
    entries.iter().zip(roster.members).map(team).collect()
}

fn is_group(entry: &Identified, directory: &Directory) -> bool {
    let submission = &entry.submission;
    let recorded = submission.students().len();
    if recorded > 1 || submission.senders.len() > 1 {
        return true;
    }
    if is_default_group(&entry.given_name) {
        return false;
    }
    if !directory.groups_named(&entry.given_name).is_empty() {
        return true;
    }
    let is_a_participant = submission
        .senders
        .iter()
        .any(|sender| directory.sender(sender).is_some());
    // A record of one student outweighs the name of a folder, but not the one that a platform gave.
    let name_counts = recorded <= submission.senders.len();
    !is_a_participant && name_counts && has_group_word(&entry.given_name)
}
