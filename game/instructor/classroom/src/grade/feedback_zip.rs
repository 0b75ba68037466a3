//! `feedback.zip`, for Moodle's "Upload multiple feedback files in a zip".
//!
//! Moodle reads the number in a folder's name as a participant's or as a group's, according to the
//! assignment and to its own version. So the only safe names are those that it gave.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use anyhow::Result;
use text::Text;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::feedback;
use super::graded::Graded;
use super::participants::Blank;
use crate::intake::Sender;
use crate::roster::Place;

pub const FILE: &str = "feedback.zip";

/// The archive, unless there is nobody to send it to. It has only marks that are final.
pub fn archive(graded: &Graded) -> Result<Option<Vec<u8>>> {
    let folders = folders(graded);
    if folders.is_empty() {
        return Ok(None);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let file = Text("feedback.txt", "retour.txt");
    for (folder, index) in folders {
        zip.start_file(format!("{folder}/{file}"), SimpleFileOptions::DEFAULT)?;
        zip.write_all(feedback::text(&graded.grades[index], graded.weights).as_bytes())?;
    }
    Ok(Some(zip.finish()?.into_inner()))
}

/// Each folder that gets a file, with the index of its grade.
fn folders(graded: &Graded) -> BTreeMap<String, usize> {
    let roster = &graded.settled.roster;
    let mut folders = BTreeMap::new();
    for (index, grade) in graded.grades.iter().enumerate() {
        let has_another_mark = roster.members[index].iter().any(|member| {
            let mark = &graded.participants[member.participant].mark;
            matches!(mark, Err(Blank::AlreadyMarked { .. }))
        });
        if grade.is_provisional() || has_another_mark {
            continue;
        }
        // The instructor may have said that it is not the work of the student who sent it.
        let is_theirs = |sender: &&Sender| {
            let participant = graded.settled.directory.sender(sender);
            participant.is_none_or(|participant| roster.places[participant] == Place::In(index))
        };
        let senders = grade.submission.senders.iter().filter(is_theirs);
        folders.extend(senders.filter_map(|sender| Some((sender.moodle_folder()?, index))));
    }
    folders
}
