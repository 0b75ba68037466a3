//! The names in Moodle's "Download all submissions".

use text::{fold, tr};

use super::Submission;

/// Whom Moodle files a submission under.
#[derive(Clone, Debug, PartialEq)]
pub struct Sender {
    /// A student's, a group's, or in older versions `Group-Student`.
    pub name: String,
    /// A participant's number, or a group's.
    pub number: u64,
}

impl Sender {
    /// Reads `Name_123_assignsubmission_file`, and gives what follows: a file's name, if there are no folders.
    pub(super) fn read(name: &str) -> Option<(Self, &str)> {
        let (who, rest) = name.split_once("_assignsubmission_")?;
        let (name, number) = who.rsplit_once('_')?;
        Some((
            Self { name: name.to_owned(), number: number.parse().ok()? },
            rest.split_once('_').map_or("", |(_, file)| file),
        ))
    }
}

/// Where Moodle puts every student who has no group.
pub fn is_default_group(name: &str) -> bool {
    ["groupe par defaut", "default group"].iter().any(|default| fold(name).replace('_', " ").starts_with(default))
}

/// Makes one submission of the copies that older versions give, one for each member of a group.
pub(super) fn merge_copies(submissions: Vec<Submission>) -> Vec<Submission> {
    let mut merged: Vec<Submission> = Vec::new();
    for mut submission in submissions {
        if is_default_group(&submission.name) {
            submission.doubts.push(tr!(
                "Moodle's default group is shared by all the students who have none: this may not be everyone's work.",
                "Le groupe par défaut de Moodle réunit tous les étudiants sans groupe : ce travail n'est peut-être pas celui de tous."
            ));
        } else if let Some((name, group)) =
            merged.iter_mut().find_map(|earlier| Some((shared_group(earlier, &submission)?, earlier)))
        {
            group.name = name;
            group.senders.append(&mut submission.senders);
            continue;
        }
        merged.push(submission);
    }
    merged
}

/// The group's name, if both are its members' copies of the same files.
fn shared_group(group: &Submission, copy: &Submission) -> Option<String> {
    let (first, own) = (&group.senders.first()?.name, &copy.senders.first()?.name);
    let dashes = first.match_indices('-').map(|(at, _)| at).filter(|&at| at <= group.name.len());
    let shared = dashes.rev().find(|&at| own.starts_with(&first[..=at]))?;
    let files = |submission: &'_ Submission| {
        submission.answers.values().map(|answer| (answer.file.clone(), answer.text.clone())).collect::<Vec<_>>()
    };
    let is_same = files(group) == files(copy) && group.record == copy.record && group.unread == copy.unread;
    (is_same && !is_default_group(first) && !copy.answers.is_empty()).then(|| first[..shared].to_owned())
}
