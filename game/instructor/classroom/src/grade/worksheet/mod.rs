//! Moodle's offline grading worksheet: the one that is given, and the one to upload.

mod sheet;

use std::path::Path;

use anyhow::Result;
use text::tr;

pub use self::sheet::Sheet;
use super::graded::Graded;
use super::participants::Blank;

pub const FILE: &str = "worksheet.csv";

/// The time of the download, which is the date of the file, as Moodle reads it in any language.
pub fn download_time(path: &Path) -> Result<String> {
    let date = path.metadata().and_then(|file| file.modified());
    let date = date.map_err(cli::about(path))?.max(std::time::UNIX_EPOCH);
    let time = humantime::format_rfc3339_seconds(date);
    Ok(time.to_string().replace('Z', "+00:00"))
}

/// Each row that gets a mark, and that mark on the worksheet's scale.
pub fn marks(graded: &Graded) -> Vec<(usize, f64)> {
    let rows = graded.participants.iter().enumerate();
    rows.filter_map(|(row, result)| Some((row, result.to_upload(graded.weights)?)))
        .collect()
}

/// Whose marks are not in the worksheet, and why.
pub fn remarks(graded: &Graded) -> Vec<String> {
    if graded.settled.sheet.is_none() {
        return Vec::new();
    }
    let mut blanks = Vec::new();
    for result in &graded.participants {
        let participant = result.participant;
        let why = match &result.mark {
            Err(Blank::Absent) => continue,
            Err(blank) => blank.explain(),
            Ok(_) if participant.is_locked => tr!(
                "Moodle has locked this grade",
                "Moodle a verrouillé cette note"
            ),
            Ok(_) if participant.maximum.is_none() => tr!(
                "the maximum is not a number",
                "le maximum n'est pas un nombre"
            ),
            Ok(_) => continue,
        };
        blanks.push((participant.title(), why));
    }
    let mut remarks = Vec::new();
    for alike in blanks.chunk_by(|(_, one), (_, next)| one == next) {
        let who = Vec::from_iter(alike.iter().map(|(who, _)| *who)).join(", ");
        let (_, why) = &alike[0];
        remarks.push(tr!(
            "Worksheet: no mark for {who}: {why}",
            "Formulaire : pas de note pour {who} : {why}"
        ));
    }
    for grade in graded
        .grades
        .iter()
        .filter(|grade| !grade.has_participants && !grade.is_stray())
    {
        let name = &grade.submission.name;
        remarks.push(tr!(
            "Worksheet: no participant matches {name}",
            "Formulaire : aucun participant ne correspond à {name}"
        ));
    }
    remarks
}
