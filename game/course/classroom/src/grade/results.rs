//! Writes the folder of results. Its files change together or not at all, and none is left stale.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use cli::Staging;

use super::graded::Graded;
use super::overrides::Ledger;
use super::{feedback, feedback_zip, json, page, spreadsheet, worksheet};

/// The folder of the PDFs and photos that students handed in.
pub const ATTACHMENTS: &str = "attachments";

/// Refuses at once a folder whose files could not be replaced, as when Excel holds one open.
pub fn check_writable(staging: &Staging) -> Result<()> {
    for file in [
        json::FILE,
        spreadsheet::FILE,
        page::FILE,
        worksheet::FILE,
        feedback_zip::FILE,
    ] {
        staging.check_replaceable(file)?;
    }
    Ok(())
}

/// Adds the results to `staging`, and commits it. Gives the remarks on the worksheet.
pub fn write(out: &Path, mut staging: Staging, graded: &Graded) -> Result<Vec<String>> {
    let feedback_names = feedback::file_names(&graded.grades);
    for (grade, name) in graded.grades.iter().zip(&feedback_names) {
        staging.write(name, feedback::text(grade, graded.weights))?;
    }
    staging.write(json::FILE, json::document(graded, &feedback_names)?)?;
    staging.write(spreadsheet::FILE, spreadsheet::csv(graded)?)?;
    staging.write(page::FILE, page::html(graded)?)?;
    staging.write(Ledger::FILE, serde_json::to_vec(&graded.settled.ledger)?)?;
    match feedback_zip::archive(graded)? {
        Some(archive) => staging.write(feedback_zip::FILE, archive)?,
        None => staging.remove(feedback_zip::FILE),
    }
    let mut remarks = Vec::new();
    match graded.settled.sheet.clone() {
        Some(sheet) => {
            let filled = worksheet::fill(sheet, graded)?;
            staging.write(worksheet::FILE, filled.csv)?;
            remarks = filled.remarks;
        }
        // Only a file that a run of ours has left there is ours to remove.
        None if out.join(json::FILE).exists() => staging.remove(worksheet::FILE),
        None => {}
    }
    for stale in stale_files(out, graded, &feedback_names) {
        staging.remove(stale);
    }
    staging.commit()?;
    Ok(remarks)
}

/// The feedback and the attachments of submissions that have gone.
fn stale_files(out: &Path, graded: &Graded, feedback_names: &[String]) -> Vec<String> {
    let attachments = graded
        .grades
        .iter()
        .flat_map(|grade| &grade.submission.attachments);
    let attachments = attachments.map(|attachment| format!("{ATTACHMENTS}/{}", attachment.stored));
    let current: HashSet<String> = attachments.chain(feedback_names.iter().cloned()).collect();

    let mut earlier = json::feedback_files(&out.join(json::FILE));
    for file in fs::read_dir(out.join(ATTACHMENTS))
        .into_iter()
        .flatten()
        .flatten()
    {
        let name = file.file_name().to_string_lossy().into_owned();
        if is_attachment(&name) {
            earlier.push(format!("{ATTACHMENTS}/{name}"));
        }
    }
    earlier.retain(|name| !current.contains(name));
    earlier
}

/// Whether a name is one that we give to attachments: a SHA-256 and an extension.
pub fn is_attachment(name: &str) -> bool {
    let is_digest =
        |stem: &str| stem.len() == 64 && stem.bytes().all(|digit| digit.is_ascii_hexdigit());
    name.split_once('.')
        .is_some_and(|(stem, _)| is_digest(stem))
}
