//! Settles whose each submission is.

use text::{fold, tr};

use crate::intake::Submission;

const DEFAULT_GROUPS: [&str; 2] = ["groupe par defaut", "default group"];

/// Merges a group's copies, sorts by name, and tells namesakes apart.
pub fn settle(submissions: Vec<Submission>) -> Vec<Submission> {
    let mut submissions = merge_copies(submissions);
    submissions.sort_by_cached_key(|submission| {
        (natural_order(&submission.name), moodle_number(submission))
    });
    tell_namesakes_apart(&mut submissions);
    submissions
}

fn moodle_number(submission: &Submission) -> Option<u64> {
    submission.senders.first().and_then(|sender| sender.number)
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

/// Adds a number to the names that several submissions share. `submissions` must be sorted by name.
fn tell_namesakes_apart(submissions: &mut [Submission]) {
    let runs = submissions.chunk_by_mut(|one, next| fold(&one.name) == fold(&next.name));
    for namesakes in runs.filter(|run| run.len() > 1) {
        for (rank, submission) in (1..).zip(namesakes) {
            let number = moodle_number(submission);
            if number.is_none() {
                submission.doubts.push(tr!(
                    "Another submission has the same name.",
                    "Un autre rendu porte le même nom."
                ));
            }
            submission.name += &format!(" ({})", number.unwrap_or(rank));
        }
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
fn merge_copies(submissions: Vec<Submission>) -> Vec<Submission> {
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
