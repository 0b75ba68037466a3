//! `grades.csv`: a row for each student, as Excel opens it in the current language.

use std::io;

use text::{Language, printable, tr};

use super::marks::{Grade, shown};
use crate::weights::Weights;

pub fn csv(grades: &[Grade], weights: &Weights) -> io::Result<String> {
    let out_of = shown(weights.out_of);
    let mut heading = vec![
        tr!("Submission", "Rendu"),
        tr!("Student", "Étudiant"),
        tr!("Own mark / {out_of}", "Note individuelle / {out_of}"),
        tr!("Submission's mark / {out_of}", "Note du rendu / {out_of}"),
    ];
    heading.extend(grades[0].steps.iter().map(|step| format!("{} / {}", step.title(), shown(step.out_of))));
    heading.extend([tr!("To review", "À revoir"), tr!("Comment", "Commentaire")]);

    let mut rows = vec![heading];
    for grade in grades {
        let students = grade.students.iter().map(|student| (student.name.as_str(), student.mark));
        for (student, mark) in students.chain(grade.submission.record.is_none().then_some(("", grade.mark))) {
            let mut row = vec![as_text(&grade.submission.name), as_text(student), shown(mark), shown(grade.mark)];
            row.extend(grade.steps.iter().map(|step| shown(step.points)));
            row.extend([
                as_text(&grade.to_review.join("\n")),
                as_text(grade.decided.comment.as_deref().unwrap_or_default()),
            ]);
            rows.push(row);
        }
    }
    // Without the byte order mark, Excel reads accents as Windows-1252.
    Ok("\u{feff}".to_owned()
        + &write(&rows, if Language::current() == Language::French { b';' } else { b',' }, csv::Terminator::CRLF)?)
}

pub fn write(rows: &[Vec<String>], delimiter: u8, terminator: csv::Terminator) -> io::Result<String> {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).terminator(terminator).from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    String::from_utf8(writer.into_inner().map_err(|error| error.into_error())?).map_err(io::Error::other)
}

/// Keeps a spreadsheet from taking it for a formula.
pub fn as_text(text: &str) -> String {
    let text = printable(text);
    if text.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\n']) { format!("'{text}") } else { text }
}
