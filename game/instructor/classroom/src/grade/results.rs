//! Which files make up the results. None is left stale.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use anyhow::Result;

use super::class::Class;
use super::folder::{self, Contents, Edited, Update};
use super::graded::Graded;
use super::overrides::{self, Ledger};
use super::{feedback, feedback_zip, json, page, spreadsheet, worksheet};

/// The folder of the PDFs, photos and documents that students handed in.
pub const ATTACHMENTS: &str = "attachments";
const FILES: [&str; 5] = [
    json::FILE,
    spreadsheet::FILE,
    page::FILE,
    worksheet::FILE,
    feedback_zip::FILE,
];

/// What has the results written.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// `attachments` is the folder that intake has copied them to.
    Grading {
        class: &'a Class,
        attachments: &'a Path,
    },
    Review,
}

/// Refuses at once a folder whose files could not be replaced, as when Excel holds one open.
pub fn check_writable(out: &Path) -> io::Result<()> {
    FILES
        .iter()
        .try_for_each(|file| cli::check_replaceable(&out.join(file)))
}

fn hide_from_git(out: &Path) -> io::Result<()> {
    let others = [
        feedback::FOLDER,
        ATTACHMENTS,
        overrides::FILE,
        Ledger::FILE,
        Class::FILE,
        folder::KEPT,
        folder::WRITTEN,
        folder::LOCK,
    ];
    folder::hide_from_git(out, &[&FILES[..], &others].concat())
}

/// Writes the results. The caller holds the [lock](folder::lock). It gives what to say of the
/// instructor's files that had to make way.
pub fn write(out: &Path, graded: &Graded, origin: Origin) -> Result<Option<String>> {
    check_writable(out)?;
    hide_from_git(out)?;
    let edited = match origin {
        Origin::Grading { .. } => Edited::IsWrittenAgain,
        Origin::Review => Edited::Stays,
    };
    let mut update = Update::new(out, edited);
    let settled = graded.settled;
    let marks = worksheet::marks(graded);
    let mut ledger = settled.ledger.clone();
    for &(row, mark) in &marks {
        ledger.note_mark(&settled.directory.participants[row], mark);
    }
    // The ledger comes first: beside an older class, it only sends decisions back to review.
    update.write_unlisted(Ledger::FILE, Contents::Bytes(serde_json::to_vec(&ledger)?));
    if let Origin::Grading { class, attachments } = origin {
        update.write_unlisted(Class::FILE, Contents::Bytes(serde_json::to_vec(class)?));
        if !out.join(overrides::FILE).exists() {
            update.write_unlisted(
                overrides::FILE,
                Contents::Bytes(overrides::template().into()),
            );
        }
        replace_attachments(out, graded, attachments, &mut update)?;
    }

    let feedback_names = feedback::file_names(&graded.grades);
    for (grade, name) in graded.grades.iter().zip(&feedback_names) {
        update.write(name, feedback::text(grade, graded.weights))?;
    }
    update.write(json::FILE, json::document(graded, &feedback_names)?)?;
    update.write(spreadsheet::FILE, spreadsheet::csv(graded)?)?;
    update.write(page::FILE, page::html(graded)?)?;
    if let Some(archive) = feedback_zip::archive(graded)? {
        update.write(feedback_zip::FILE, archive)?;
    }
    if let Some(sheet) = &settled.sheet {
        let filled = sheet.filled(&marks, settled.downloaded.as_deref())?;
        update.write(worksheet::FILE, filled)?;
    }
    if !update.knows_its_files() && out.join(Ledger::FILE).exists() {
        remove_unlisted_results(out, &mut update)?;
    }
    update.commit()
}

/// Earlier results may come with no list of their files, and may hold a mark that is now withheld.
fn remove_unlisted_results(out: &Path, update: &mut Update) -> io::Result<()> {
    let texts = names_in(&out.join(feedback::FOLDER)).filter(|name| name.ends_with(".txt"));
    let texts = texts.map(|name| format!("{}/{name}", feedback::FOLDER));
    for name in texts.chain(FILES.map(str::to_owned)) {
        if !update.has_written(&name) {
            update.remove(&name, &[])?;
        }
    }
    Ok(())
}

/// An attachment's name is its fingerprint. The instructor may have written on one.
fn replace_attachments(
    out: &Path,
    graded: &Graded,
    new: &Path,
    update: &mut Update,
) -> io::Result<()> {
    for stored in names_in(&out.join(ATTACHMENTS)).filter(|name| is_attachment(name)) {
        let (fingerprint, _) = stored.split_once('.').unwrap_or_default();
        update.remove(&format!("{ATTACHMENTS}/{stored}"), &[fingerprint])?;
    }
    let submissions = graded.grades.iter().map(|grade| grade.submission);
    let current: HashSet<&str> = submissions
        .flat_map(|submission| submission.attachments.iter().chain(&submission.documents))
        .map(|attachment| attachment.stored.as_str())
        .collect();
    for stored in current {
        update.write_unlisted(
            &format!("{ATTACHMENTS}/{stored}"),
            Contents::CopyOf(new.join(stored)),
        );
    }
    Ok(())
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.map(|file| file.file_name().to_string_lossy().into_owned())
}

/// Whether a name is one that we give to attachments: a SHA-256 and an extension.
pub fn is_attachment(name: &str) -> bool {
    let is_digest =
        |stem: &str| stem.len() == 64 && stem.bytes().all(|digit| digit.is_ascii_hexdigit());
    name.split_once('.')
        .is_some_and(|(stem, _)| is_digest(stem))
}
