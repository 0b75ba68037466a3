//! `grades.csv`: a row for each student, as Excel opens it in the current language.

use anyhow::Result;
use checks::{Weights, show_points};
use csv::Terminator;
use text::{Language, tr};

use super::cells::{as_text, write};
use super::graded::Graded;
use super::marks::Grade;
use super::participants::Blank;
use crate::roster::Participant;

pub const FILE: &str = "grades.csv";

/// The text of the spreadsheet. The class must not be empty.
pub fn csv(graded: &Graded) -> Result<String> {
    let heading = heading(&graded.grades[0], graded.weights);
    let mut rows = Vec::new();
    for grade in &graded.grades {
        for student in &grade.students {
            let result = student.participant.map(|index| &graded.participants[index]);
            rows.push(
                match result.map(|result| (result.participant, &result.mark)) {
                    Some((participant, Err(blank @ Blank::AlreadyMarked { .. }))) => {
                        blank_row(heading.len(), Some(grade), participant, blank)
                    }
                    _ => row(grade, &student.name, &student.id, student.mark),
                },
            );
        }
        // With no list of its members, whoever is in the group has the submission's mark.
        if grade.submission.record.is_none() && !grade.has_participants {
            rows.push(row(grade, "", "", grade.mark));
        }
    }
    for (index, result) in graded.participants.iter().enumerate() {
        let grade = result.grade.map(|grade| &graded.grades[grade]);
        if let Err(blank) = &result.mark
            && grade.is_none_or(|grade| grade.student_of(index).is_none())
        {
            rows.push(blank_row(heading.len(), grade, result.participant, blank));
        }
    }
    rows.insert(0, heading);
    let delimiter = match Language::current() {
        Language::English => b',',
        Language::French => b';',
    };
    write(&rows, delimiter, Terminator::CRLF)
}

fn heading(any_grade: &Grade, weights: &Weights) -> Vec<String> {
    let out_of = show_points(weights.out_of());
    let mut heading = vec![
        tr!("Submission", "Rendu"),
        tr!("Student", "Étudiant"),
        tr!("Own mark / {out_of}", "Note individuelle / {out_of}"),
        tr!("Submission's mark / {out_of}", "Note du rendu / {out_of}"),
    ];
    for step in &any_grade.steps {
        heading.push(format!("{} / {}", step.title(), show_points(step.out_of)));
    }
    heading.push(tr!("To review", "À revoir"));
    heading.push(tr!("Comment", "Commentaire"));
    heading.push(tr!("Late", "Retard"));
    heading.push(tr!("Submission's id", "Identifiant du rendu"));
    heading.push(tr!("Student's id", "Identifiant de l'étudiant"));
    heading
}

fn row(grade: &Grade, student: &str, id: &str, own_mark: f64) -> Vec<String> {
    let mut row = vec![
        as_text(&grade.submission.name),
        as_text(student),
        show_points(own_mark),
        show_points(grade.mark),
    ];
    row.extend(grade.steps.iter().map(|step| show_points(step.points)));
    row.push(as_text(&grade.to_review.join("\n")));
    row.push(as_text(
        grade.decided.comment.as_deref().unwrap_or_default(),
    ));
    row.push(as_text(grade.lateness.as_deref().unwrap_or_default()));
    row.extend([&grade.entry.id, id].map(as_text));
    row
}

/// The row of a participant who has no mark, with the reason.
fn blank_row(
    width: usize,
    grade: Option<&Grade>,
    participant: &Participant,
    blank: &Blank,
) -> Vec<String> {
    let start = [
        grade.map_or("", |grade| &grade.submission.name),
        participant.title(),
    ];
    let reason = blank.explain();
    let id = grade.map_or("", |grade| &grade.entry.id);
    let end = [&reason, "", "", id, &participant.identifier];
    let mut row = Vec::from(start.map(as_text));
    row.resize(width - end.len(), String::new());
    row.extend(end.map(as_text));
    row
}
