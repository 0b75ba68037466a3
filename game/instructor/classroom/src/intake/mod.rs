//! Finds the submissions, and the answers in each, in whatever was handed in. It never changes them.
//!
//! ```text
//! folders and archives --scan--> the files that matter --split--> one heap each --pick--> submissions
//!                         |
//!           a file --document--> its text --cut--> each exercise's part
//! ```

mod allowance;
mod archive;
mod attachment;
mod candidates;
mod contents;
mod copy;
mod cut;
mod document;
mod fork;
mod found;
mod ignore;
mod layout;
mod naming;
mod paths;
mod pick;
mod platform;
mod recency;
mod recognise;
mod rivalry;
mod scan;
mod skipped;
mod split;
mod stored;
mod submission;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail};
use text::tr;

pub use self::allowance::Limits;
pub use self::copy::cannot_write_in;
pub use self::submission::{Answer, Attachment, Platform, Sender, Submission};

pub struct Intake {
    /// One for each heap, in any order. Copies are not merged, and namesakes keep their name.
    pub submissions: Vec<Submission>,
    /// What was passed over at the top of the class, so that nothing vanishes.
    pub remarks: Vec<String>,
}

/// Reads the submissions at `path`, and fails if there is none. `attachments` is an existing folder
/// in which to store the PDFs and photos.
pub fn read(path: &Path, attachments: Option<&Path>, limits: Limits) -> Result<Intake> {
    let mut found = scan::scan(path, &BTreeSet::new(), attachments, limits)?;
    // Only now is it known where the class starts, and so which `target` or `Bob~` may be a student.
    let spared = layout::worth_opening(&found);
    if !spared.is_empty() {
        found = scan::scan(path, &spared, attachments, limits)?;
        ignore::ignore_again_if_empty(&mut found, &spared);
    }
    let (heaps, remarks) = split::split(path, found);
    if heaps.is_empty() {
        let place = cli::show_path(path);
        bail!(tr!(
            "{place} holds no submission. Give one group's work, a folder of them, or Moodle's zip.",
            "{place} ne contient aucun rendu. Indiquez le travail d'un groupe, un dossier de rendus, ou le zip de Moodle."
        ));
    }
    let submissions = heaps.into_iter().map(pick::pick);
    Ok(Intake {
        submissions: submissions.collect::<Result<_, _>>()?,
        remarks,
    })
}

#[cfg(test)]
mod tests;
