//! Finds the submissions, and the answers in each, in whatever was handed in. It only ever reads.
//!
//! ```text
//! folders and archives --scan--> the files that matter --split--> one heap each --pick--> submissions
//! ```

mod archive;
mod moodle;
mod pick;
mod recognise;
mod scan;
mod split;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use checks::{Exercise, Step};
use coach::Record;
use text::tr;

pub use self::moodle::{Sender, is_default_group};

pub struct Submission {
    /// Unique in its class.
    pub name: String,
    /// From Moodle's file names: several when each member of a group has a copy.
    pub senders: Vec<Sender>,
    pub answers: BTreeMap<(Exercise, Step), Answer>,
    pub record: Option<Record>,
    /// What the instructor has to look at, whatever the answers are worth.
    pub doubts: Vec<String>,
    /// Why an answer that was not found may be there all the same.
    pub unread: Vec<String>,
}

pub struct Answer {
    /// Within the submission.
    pub file: String,
    pub text: Arc<str>,
    pub is_untouched: bool,
    /// Why it may not be the file that was meant.
    pub doubt: Option<String>,
}

/// Sorted by name. There is at least one.
pub fn read(path: &Path) -> io::Result<Vec<Submission>> {
    let heaps = split::split(path, scan::scan(path)?);
    let mut submissions = moodle::merge_copies(heaps.into_iter().map(pick::pick).collect());
    if submissions.is_empty() {
        return Err(io::Error::other(tr!(
            "{} holds no submission. Give one group's work, a folder of them, or Moodle's zip.",
            "{} ne contient aucun rendu. Indiquez le travail d'un groupe, un dossier de rendus, ou le zip de Moodle.",
            path.display()
        )));
    }
    submissions.sort_by_cached_key(|submission| {
        (natural_order(&submission.name), submission.senders.first().map(|sender| sender.number))
    });
    tell_namesakes_apart(&mut submissions);
    Ok(submissions)
}

/// "Groupe 2" comes before "Groupe 10".
fn natural_order(name: &str) -> Vec<String> {
    let characters: Vec<char> = text::fold(name).chars().collect();
    let runs = characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| format!("{:0>1$}", run.iter().collect::<String>(), if run[0].is_ascii_digit() { 12 } else { 0 }))
        .collect()
}

fn tell_namesakes_apart(submissions: &mut [Submission]) {
    for namesakes in submissions
        .chunk_by_mut(|one, next| text::fold(&one.name) == text::fold(&next.name))
        .filter(|run| run.len() > 1)
    {
        for (rank, submission) in (1..).zip(namesakes) {
            if submission.senders.is_empty() {
                submission
                    .doubts
                    .push(tr!("Another submission has the same name.", "Un autre rendu porte le même nom."));
            }
            submission.name += &format!(" ({})", submission.senders.first().map_or(rank, |sender| sender.number));
        }
    }
}
