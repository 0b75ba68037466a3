//! Fills in Moodle's offline grading worksheet, and leaves all else in it as it is.

mod sheet;

use checks::round_points;
use text::{printable, tr};

pub use self::sheet::Sheet;
use super::feedback;
use super::graded::Graded;
use super::participants::Blank;

pub const FILE: &str = "worksheet.csv";
/// How our part of a comment starts. What comes before it is the instructor's, and stays.
const SUMMARY_STARTS: [&str; 2] = ["Mark: ", "Note : "];

pub struct Filled {
    pub csv: String,
    /// Whose marks were not written, and why.
    pub remarks: Vec<String>,
}

pub fn fill(mut sheet: Sheet, graded: &Graded) -> anyhow::Result<Filled> {
    let mut blanks = Vec::new();
    for (row, result) in graded.participants.iter().enumerate() {
        let participant = result.participant;
        let why = match (&result.mark, participant.maximum) {
            (Err(Blank::Absent), _) => continue,
            (Err(blank), _) => blank.explain(),
            _ if participant.is_locked => tr!(
                "Moodle has locked this grade",
                "Moodle a verrouillé cette note"
            ),
            (_, None) => tr!(
                "the maximum is not a number",
                "le maximum n'est pas un nombre"
            ),
            (&Ok(mark), Some(maximum)) => {
                sheet.set_mark(row, round_points(mark * maximum / graded.weights.out_of()));
                let grade = result.grade.map(|grade| &graded.grades[grade]);
                if let Some((comment, grade)) = sheet.comment_mut(row).zip(grade)
                    && let Some(student) = grade.student_of(row)
                {
                    let summary = feedback::summary(grade, student, graded.weights);
                    *comment = with_summary(comment, &summary);
                }
                continue;
            }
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
    for grade in graded.grades.iter().filter(|grade| !grade.has_participants) {
        let name = &grade.submission.name;
        remarks.push(tr!(
            "Worksheet: no participant matches {name}",
            "Formulaire : aucun participant ne correspond à {name}"
        ));
    }
    Ok(Filled {
        csv: sheet.into_csv()?,
        remarks,
    })
}

/// A comment with `summary` in place of any earlier one. Moodle reads it as HTML.
fn with_summary(comment: &str, summary: &str) -> String {
    let is_ours = |line: &&str| SUMMARY_STARTS.iter().any(|start| line.starts_with(start));
    let lines = comment.split("<br>").filter(|line| !line.is_empty());
    let mut lines: Vec<String> = lines
        .take_while(|line| !is_ours(line))
        .map(str::to_owned)
        .collect();
    let escaped = printable(summary)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    lines.extend(escaped.lines().map(str::to_owned));
    lines.join("<br>")
}
