//! Fills in Moodle's offline grading worksheet, and leaves all else in it as it is.

use std::io;
use std::path::Path;

use text::{fold, tr};

use super::marks::{Grade, name_words, round};
use super::spreadsheet;
use crate::intake::{Submission, is_default_group};
use crate::weights::Weights;

const FILE_BYTES: u64 = 32 << 20;

pub struct Worksheet {
    /// The heading, then the participants.
    rows: Vec<Vec<String>>,
    columns: Columns,
    delimiter: u8,
    has_crlf: bool,
}

struct Columns {
    name: Option<usize>,
    group: Option<usize>,
    grade: usize,
    maximum: usize,
    can_change: Option<usize>,
    comments: Option<usize>,
}

pub struct Filled {
    pub csv: String,
    /// Whose marks were not written, and why.
    pub remarks: Vec<String>,
}

impl Worksheet {
    pub const FILE: &str = "worksheet.csv";

    pub fn open(path: &Path) -> io::Result<Self> {
        let refuse = |cause: String| {
            let advice = tr!(
                "Download it again with \"Download grading worksheet\".",
                "Téléchargez-le de nouveau avec « Télécharger le formulaire d'évaluation »."
            );
            cli::about(path)(io::Error::other(format!("{cause} {advice}")))
        };
        if path.metadata().map_err(cli::about(path))?.len() > FILE_BYTES {
            return Err(refuse(tr!(
                "it is larger than the limit of {} MB.",
                "il dépasse la limite de {} Mo.",
                FILE_BYTES >> 20
            )));
        }
        let text = text::decode_exactly(&std::fs::read(path).map_err(cli::about(path))?);
        let read = |delimiter| {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let rows: Vec<Vec<String>> =
                reader.records().map_while(Result::ok).map(|row| row.iter().map(str::to_owned).collect()).collect();
            // Excel may add a `sep=` line or empty rows, and Moodle takes neither.
            let rows: Vec<_> = rows.into_iter().filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).collect();
            let first = rows.iter().position(|row| participant(&row[0]).is_some() && row.len() > 2)?;
            // A row of notes under the heading has no identifier, and is left out too.
            let heading = rows[..first].iter().rposition(|row| !row[0].trim().is_empty())?;
            let kept = [&rows[heading..=heading], &rows[first..]].concat();
            Some((Columns::find(&kept[0], &kept[1..])?, kept, delimiter))
        };
        let (columns, mut rows, delimiter) = [b',', b';', b'\t'].into_iter().find_map(read).ok_or_else(|| {
            refuse(tr!(
                "this is not a Moodle worksheet with participants, a grade column and a maximum in points.",
                "ce n'est pas un formulaire Moodle avec des participants, une colonne de notes et un maximum en points."
            ))
        })?;
        let width = rows[0].len();
        for row in &mut rows {
            if row.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
                return Err(refuse(tr!(
                    "the row of {} has more cells than the heading.",
                    "la ligne de {} a plus de cases que l'en-tête.",
                    row[0]
                )));
            }
            row.resize(width, String::new());
        }
        Ok(Self { rows, columns, delimiter, has_crlf: text.contains("\r\n") })
    }

    pub fn names(&self) -> Vec<&str> {
        self.rows[1..].iter().map(|row| self.cell(row, self.columns.name)).filter(|name| !name.is_empty()).collect()
    }

    /// Whether several participants share this submission.
    pub fn is_group(&self, submission: &Submission) -> bool {
        self.rows[1..].iter().filter(|row| self.closeness(row, submission).is_some()).count() > 1
    }

    pub fn fill(mut self, grades: &[Grade], weights: &Weights) -> io::Result<Filled> {
        let (mut remarks, mut is_used) = (Vec::new(), vec![false; grades.len()]);
        for index in 1..self.rows.len() {
            let row = &self.rows[index];
            let closeness: Vec<Option<u8>> = grades.iter().map(|grade| self.closeness(row, grade.submission)).collect();
            let Some(best) = closeness.iter().flatten().min() else { continue };
            let matches: Vec<usize> = (0..grades.len()).filter(|&grade| closeness[grade] == Some(*best)).collect();
            matches.iter().for_each(|&grade| is_used[grade] = true);
            let grade = &grades[matches[0]];
            let mark = if matches.len() > 1 {
                Err(tr!("several submissions match", "plusieurs rendus correspondent"))
            } else {
                self.mark(row, grade, weights)
            };
            match mark {
                Ok(mark) => {
                    let row = &mut self.rows[index];
                    // A dot is read rightly in every language.
                    row[self.columns.grade] = format!("{mark:.2}");
                    if let Some((column, comment)) = self.columns.comments.zip(grade.decided.comment.as_ref()) {
                        row[column] = spreadsheet::as_text(&comment.replace('&', "&amp;").replace('<', "&lt;"));
                    }
                }
                Err(why) => remarks.push(tr!(
                    "Worksheet: no mark for {}: {why}",
                    "Formulaire : pas de note pour {} : {why}",
                    self.cell(row, self.columns.name.or(Some(0)))
                )),
            }
        }
        let unused =
            grades.iter().zip(is_used).filter(|(_, is_used)| !is_used).map(|(grade, _)| &grade.submission.name);
        remarks.extend(unused.map(|name| {
            tr!("Worksheet: no participant matches {name}", "Formulaire : aucun participant ne correspond à {name}")
        }));
        let terminator = if self.has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        Ok(Filled {
            csv: "\u{feff}".to_owned() + &spreadsheet::write(&self.rows, self.delimiter, terminator)?,
            remarks,
        })
    }

    /// How surely a submission is this participant's: the lower, the surer.
    fn closeness(&self, row: &[String], submission: &Submission) -> Option<u8> {
        let (name, group) = (self.cell(row, self.columns.name), self.cell(row, self.columns.group));
        // A group's number may equal a participant's by chance. Under blind marking there is no name to tell.
        let is_named_after_a_group =
            || self.rows[1..].iter().any(|row| is_same(self.cell(row, self.columns.group), &submission.name));
        let is_sender = submission.senders.iter().any(|sender| {
            let has_name =
                || letters(&sender.name).ends_with(&letters(name)) || name_words(&sender.name) == name_words(name);
            Some(sender.number) == participant(&row[0])
                && if name.is_empty() { !is_named_after_a_group() } else { has_name() }
        });
        let students = submission.record.iter().flat_map(|record| record.students());
        let is_named = || {
            !name.is_empty()
                && students
                    .map(|student| &student.name)
                    .chain([&submission.name])
                    .any(|other| name_words(other) == name_words(name))
        };
        // Students write the record, so it never outranks what Moodle knows.
        if is_sender {
            Some(0)
        } else if is_same(group, &submission.name)
            || submission.senders.iter().any(|sender| is_same(group, &sender.name))
        {
            Some(1)
        } else {
            is_named().then_some(2)
        }
    }

    fn mark(&self, row: &[String], grade: &Grade, weights: &Weights) -> Result<f64, String> {
        let (submission, name) = (&grade.submission.name, self.cell(row, self.columns.name));
        if ["no", "non"].contains(&fold(self.cell(row, self.columns.can_change)).as_str()) {
            return Err(tr!("Moodle has locked this grade", "Moodle a verrouillé cette note"));
        }
        let maximum = number(&row[self.columns.maximum])
            .ok_or_else(|| tr!("the maximum is not a number", "le maximum n'est pas un nombre"))?;
        let own = self.own_mark(row, grade);
        let is_set = grade.decided.students.iter().any(|(student, _)| name_words(student) == name_words(name));
        let is_shared_by_chance = is_default_group(submission) && own.is_none();
        if !grade.to_review.is_empty() && !is_set {
            return Err(tr!("{submission} is still to review", "{submission} est encore à revoir"));
        }
        let recorded = grade.students.iter().filter(|student| !student.exercises.is_empty());
        let is_same_for_all = recorded.clone().count() <= 1 && !self.is_group(grade.submission)
            || recorded.clone().all(|student| student.mark == grade.mark);
        let shared = recorded.map(|student| student.mark).next().unwrap_or(grade.mark);
        let mark = own.or((is_same_for_all && !is_shared_by_chance).then_some(shared)).ok_or_else(|| {
            tr!(
                "the record of {submission} does not have this name. Add to its overrides: students.\"{name}\" = …",
                "la fiche de {submission} ne contient pas ce nom. Ajoutez à vos décisions : students.\"{name}\" = …"
            )
        })?;
        Ok(round(mark * maximum / weights.out_of))
    }

    /// The mark under this participant's name, or under a part of it that fits no other member.
    fn own_mark(&self, row: &[String], grade: &Grade) -> Option<f64> {
        let words = |row: &[String]| name_words(self.cell(row, self.columns.name));
        let fits = |student: &str, row: &[String]| name_words(student).iter().all(|word| words(row).contains(word));
        let members = || self.rows[1..].iter().filter(|row| self.closeness(row, grade.submission).is_some());
        let exact = grade.students.iter().find(|student| name_words(&student.name) == words(row));
        let mut partial = grade.students.iter().filter(|student| {
            fits(&student.name, row) && members().filter(|row| fits(&student.name, row)).count() == 1
        });
        exact.or_else(|| partial.next().filter(|_| partial.next().is_none())).map(|student| student.mark)
    }

    fn cell<'a>(&self, row: &'a [String], column: Option<usize>) -> &'a str {
        column.map_or("", |column| row[column].trim())
    }
}

impl Columns {
    fn find(heading: &[String], participants: &[Vec<String>]) -> Option<Self> {
        let titled = |titles: &[&str]| heading.iter().position(|title| titles.contains(&letters(title).as_str()));
        // In any language, the maximum is the last column that holds one same number, and follows the grade.
        let holds_one_number = |&column: &usize| {
            let value = |row: &Vec<String>| row.get(column).and_then(|cell| number(cell));
            participants.iter().all(|row| value(row).is_some() && value(row) == value(&participants[0]))
        };
        let grade = titled(&["grade", "note"]);
        let maximum = titled(&["maximumgrade", "notemaximale", "notemaximum"])
            .or_else(|| (2..heading.len()).rfind(holds_one_number).filter(|_| grade.is_none()))?;
        Some(Self {
            name: titled(&["fullname", "nomcomplet", "vollstandigername", "nombrecompleto", "nomecompleto"]),
            group: titled(&["group", "groupe", "gruppe", "grupo", "gruppo", "groep"]),
            grade: grade.or(maximum.checked_sub(1))?,
            maximum,
            can_change: titled(&["gradecanbechanged", "lanotepeutetremodifiee"]),
            comments: titled(&["feedbackcomments", "feedbackparcommentaires"]),
        })
    }
}

/// The number in `Participant 123`.
fn participant(identifier: &str) -> Option<u64> {
    let word = identifier.trim().trim_end_matches(|c: char| c.is_ascii_digit());
    identifier.trim()[word.len()..]
        .parse()
        .ok()
        .filter(|_| !word.is_empty() && !word.contains(|c: char| c.is_ascii_digit()))
}

fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}

/// Moodle changes the punctuation of a name to make a file's name of it.
fn letters(name: &str) -> String {
    fold(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

fn is_same(one: &str, other: &str) -> bool {
    !one.is_empty() && letters(one) == letters(other)
}
