//! `feedback.zip`, for Moodle's "Upload multiple feedback files in a zip".
//!
//! Moodle reads the number in a folder's name as a participant's or as a group's, according to the
//! assignment and to its own version. So the only safe names are those that it gave.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};

use anyhow::Result;
use text::{Text, printable, tr};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::feedback;
use super::graded::Graded;
use super::participants::Blank;

pub const FILE: &str = "feedback.zip";

/// The archive, unless there is nobody to send it to. It has only marks that are final.
pub fn archive(graded: &Graded) -> Result<Option<Vec<u8>>> {
    let folders = folders(graded);
    if folders.is_empty() {
        return Ok(None);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let file = Text("feedback.txt", "retour.txt");
    for (name, folder) in folders {
        zip.start_file(format!("{name}/{file}"), SimpleFileOptions::DEFAULT)?;
        zip.write_all(feedback::text(&graded.grades[folder.grade], graded.weights).as_bytes())?;
    }
    Ok(Some(zip.finish()?.into_inner()))
}

/// What to upload and in which order, and whose feedback has to be passed on by hand.
pub fn upload_advice(graded: &Graded) -> Option<String> {
    graded.settled.sheet.as_ref()?;
    let folders = folders(graded);
    let mut advice = if folders.is_empty() {
        tr!(
            "In Moodle, upload worksheet.csv, with no box ticked.",
            "Dans Moodle, déposez worksheet.csv, sans cocher aucune case."
        )
    } else {
        tr!(
            "In Moodle, upload worksheet.csv first, with no box ticked, and feedback.zip after it.",
            "Dans Moodle, déposez d'abord worksheet.csv, sans cocher aucune case, puis feedback.zip."
        )
    };
    advice += &tr!(
        "\nBefore another upload, download the worksheet again and grade with it.",
        "\nAvant un nouveau dépôt, téléchargez de nouveau le formulaire et relancez la notation avec lui."
    );
    let reached: BTreeSet<&usize> = folders
        .values()
        .flat_map(|folder| &folder.readers)
        .collect();
    let mut others = Vec::new();
    for (index, result) in graded.participants.iter().enumerate() {
        if result.mark.is_ok() && !reached.contains(&index) {
            others.push(result.participant.title());
        }
    }
    if !others.is_empty() {
        let others = printable(&others.join(", "));
        advice += &tr!(
            "\nThese get a mark and no file, so pass theirs on from the folder feedback/: {others}",
            "\nIls reçoivent une note sans fichier ; transmettez le leur depuis le dossier feedback/ : {others}"
        );
    }
    Some(advice)
}

struct Folder {
    /// The index of the grade whose feedback it holds.
    grade: usize,
    /// The participants to whom Moodle gives it.
    readers: Vec<usize>,
}

/// Each folder that gets a file, by its name. It gets none if that could reach somebody whose work it is not,
/// or who has another mark.
fn folders(graded: &Graded) -> BTreeMap<String, Folder> {
    let mut folders = BTreeMap::new();
    for (index, grade) in graded.grades.iter().enumerate() {
        if grade.is_provisional() || grade.is_stray() {
            continue;
        }
        let may_read = |&reader: &usize| {
            let result = &graded.participants[reader];
            result.grade == Some(index) && !matches!(result.mark, Err(Blank::AlreadyMarked { .. }))
        };
        for sender in &grade.submission.senders {
            let readers = graded.settled.directory.behind(sender);
            if let Some(name) = sender.moodle_folder()
                && readers.iter().all(may_read)
            {
                folders.insert(
                    name,
                    Folder {
                        grade: index,
                        readers,
                    },
                );
            }
        }
    }
    folders
}
