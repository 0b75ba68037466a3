//! The names in Moodle's "Download all submissions".

use text::{fold, tr};

use super::submission::{Sender, Submission};

const DEFAULT_GROUPS: [&str; 2] = ["groupe par defaut", "default group"];

/// A name such as `Name_123_assignsubmission_file_lib.rs`.
pub(super) struct MoodleName<'a> {
    pub sender: Sender,
    /// The name of the file that was sent. It is empty when the whole names a folder.
    pub file: &'a str,
}

impl<'a> MoodleName<'a> {
    pub fn read(name: &'a str) -> Option<Self> {
        let (who, rest) = name.split_once("_assignsubmission_")?;
        let (name, number) = who.rsplit_once('_')?;
        let sender = Sender {
            name: name.to_owned(),
            number: number.parse().ok()?,
        };
        let (_kind, file) = rest.split_once('_').unwrap_or_default();
        Some(Self { sender, file })
    }
}

/// Whether this names the group where Moodle puts every student who has none.
pub fn is_default_group(name: &str) -> bool {
    let name = fold(name).replace('_', " ");
    DEFAULT_GROUPS
        .iter()
        .any(|default| name.starts_with(default))
}

/// Makes one submission of the copies that older versions give, one for each member of a group.
pub(super) fn merge_copies(submissions: Vec<Submission>) -> Vec<Submission> {
    let mut merged: Vec<Submission> = Vec::new();
    for mut submission in submissions {
        if is_default_group(&submission.name) {
            submission.doubts.push(default_group_doubt());
            merged.push(submission);
            continue;
        }
        match merged
            .iter_mut()
            .find_map(|earlier| Some((shared_group(earlier, &submission)?, earlier)))
        {
            Some((name, group)) => {
                group.name = name;
                group.senders.append(&mut submission.senders);
            }
            None => merged.push(submission),
        }
    }
    merged
}

fn default_group_doubt() -> String {
    tr!(
        "Moodle's default group is shared by all the students who have none: this may not be everyone's work.",
        "Le groupe par défaut de Moodle réunit tous les étudiants sans groupe : \
         ce travail n'est peut-être pas celui de tous."
    )
}

/// The group's name, if both are its members' copies of the same files, each filed under `Group-Student`.
fn shared_group(group: &Submission, copy: &Submission) -> Option<String> {
    let first_member = &group.senders.first()?.name;
    let other_member = &copy.senders.first()?.name;
    // Either name may have dashes of its own. The group's ends at the last one that both share.
    let dashes = first_member.rmatch_indices('-').map(|(at, _)| at);
    let end = dashes
        .filter(|&at| at <= group.name.len())
        .find(|&at| other_member.starts_with(&first_member[..=at]))?;
    if is_default_group(first_member) || copy.answers.is_empty() || !has_same_files(group, copy) {
        return None;
    }
    Some(first_member[..end].to_owned())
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
