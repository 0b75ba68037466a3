//! `feedback.zip`, for Moodle's "Upload multiple feedback files in a zip".

use std::io::{Cursor, Write};

use anyhow::Result;
use text::Text;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::feedback;
use super::graded::Graded;
use crate::intake::{Platform, Sender};
use crate::roster::is_default_group;

pub const FILE: &str = "feedback.zip";

/// The archive, unless there is nobody to send it to. It has only marks that are final.
pub fn archive(graded: &Graded) -> Result<Option<Vec<u8>>> {
    let recipients = recipients(graded);
    if recipients.is_empty() {
        return Ok(None);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let file = Text("feedback.txt", "retour.txt");
    // Older releases end the folder's name with an underscore, and want it back.
    let mut senders = graded
        .grades
        .iter()
        .flat_map(|grade| &grade.submission.senders);
    let ending = if senders.any(|sender| sender.has_final_underscore) {
        "_"
    } else {
        ""
    };
    for (name, number, grade) in recipients {
        let name = name.replace(['_', '/', '\\'], " ");
        let path = format!("{name}_{number}_assignsubmission_file{ending}/{file}");
        zip.start_file(path, SimpleFileOptions::DEFAULT)?;
        zip.write_all(feedback::text(&graded.grades[grade], graded.weights).as_bytes())?;
    }
    Ok(Some(zip.finish()?.into_inner()))
}

/// The name, the number and the grade of each participant who gets a file. A group's own number is
/// never used: an older Moodle would take it for some participant's.
fn recipients<'g>(graded: &'g Graded) -> Vec<(&'g str, u64, usize)> {
    let is_final = |&grade: &usize| !graded.grades[grade].is_provisional();
    let mut recipients = Vec::new();
    if graded.settled.sheet.is_some() {
        for result in graded
            .participants
            .iter()
            .filter(|result| result.mark.is_ok())
        {
            let Some((number, grade)) =
                result.participant.number.zip(result.grade.filter(is_final))
            else {
                continue;
            };
            let is_theirs = |sender: &&Sender| {
                sender.number == Some(number) && graded.settled.directory.sender(sender).is_some()
            };
            let sender = graded.grades[grade]
                .submission
                .senders
                .iter()
                .find(is_theirs);
            let name = sender.map_or(result.participant.title(), |sender| &sender.name);
            recipients.push((name, number, grade));
        }
    } else {
        for grade in (0..graded.grades.len()).filter(is_final) {
            let senders = graded.grades[grade].submission.senders.iter();
            let people = senders.filter(|sender| {
                sender.platform == Platform::Moodle && is_a_person(graded, grade, sender)
            });
            recipients.extend(
                people.filter_map(|sender| Some((sender.name.as_str(), sender.number?, grade))),
            );
        }
    }
    recipients.sort_by_key(|&(_, number, _)| number);
    recipients.dedup_by_key(|&mut (_, number, _)| number);
    recipients
}

/// Without a worksheet, a sender is surely a person if they hand in alone, or have a copy of a group's work.
fn is_a_person(graded: &Graded, grade: usize, sender: &Sender) -> bool {
    let entry = graded.grades[grade].entry;
    let is_a_copy = sender.name != entry.given_name;
    let is_alone = graded.grades[grade].alone.is_some() && !graded.settled.roster.is_group[grade];
    is_a_copy || (is_alone && !is_default_group(&sender.name))
}
