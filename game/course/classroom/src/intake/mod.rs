//! Finds the submissions, and the answers in each, in whatever was handed in. It only ever reads.
//!
//! ```text
//! folders and archives --scan--> the files that matter --split--> one heap each --pick--> submissions
//! ```

mod allowance;
mod archive;
mod found;
mod moodle;
mod pick;
mod recognise;
mod scan;
mod split;
mod submission;

use std::path::Path;

use anyhow::{Result, bail};
use text::{fold, tr};

pub use self::moodle::is_default_group;
pub use self::submission::{Answer, Sender, Submission};

/// Reads the submissions at `path`, sorted by name. It fails if there is none.
pub fn read(path: &Path) -> Result<Vec<Submission>> {
    let heaps = split::split(path, scan::scan(path)?);
    let mut submissions = moodle::merge_copies(heaps.into_iter().map(pick::pick).collect());
    if submissions.is_empty() {
        let place = cli::show_path(path);
        bail!(tr!(
            "{place} holds no submission. Give one group's work, a folder of them, or Moodle's zip.",
            "{place} ne contient aucun rendu. Indiquez le travail d'un groupe, un dossier de rendus, ou le zip de Moodle."
        ));
    }
    submissions.sort_by_cached_key(|submission| {
        (natural_order(&submission.name), moodle_number(submission))
    });
    tell_namesakes_apart(&mut submissions);
    Ok(submissions)
}

fn moodle_number(submission: &Submission) -> Option<u64> {
    submission.senders.first().map(|sender| sender.number)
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
