//! The worksheet as a file: its rows, and which column holds what.

use std::path::Path;

use anyhow::{Result, anyhow};
use csv::Terminator;
use text::{fold, tr};

use crate::course::read_bytes;
use crate::grade::cells;
use crate::roster::{Participant, letters};

const FILE_BYTES: u64 = 32 << 20;
/// The delimiters to try: Moodle's own, then those that Excel may have saved the file with.
const DELIMITERS: [u8; 3] = *b",;\t";

/// The columns' titles, as [`letters`] gives them.
const IDENTIFIER: &[&str] = &["identifier", "identifiant"];
const STATUS: &[&str] = &["status", "statut"];
const NAME: &[&str] = &[
    "fullname",
    "nomcomplet",
    "vollstandigername",
    "nombrecompleto",
    "nomecompleto",
];
const GROUP: &[&str] = &["group", "groupe", "gruppe", "grupo", "gruppo", "groep"];
const GRADE: &[&str] = &["grade", "note"];
const MAXIMUM: &[&str] = &["maximumgrade", "notemaximale", "notemaximum"];
const CAN_CHANGE: &[&str] = &["gradecanbechanged", "lanotepeutetremodifiee"];
const MODIFIED: &[&str] = &["lastmodifiedgrade", "dernieremodificationnote"];

type Row = Vec<String>;

#[derive(Clone)]
pub struct Sheet {
    heading: Row,
    /// The participants' rows, each as wide as the heading.
    rows: Vec<Row>,
    columns: Columns,
    delimiter: u8,
    terminator: Terminator,
}

#[derive(Clone)]
struct Columns {
    identifier: usize,
    status: Option<usize>,
    name: Option<usize>,
    group: Option<usize>,
    grade: usize,
    maximum: usize,
    can_change: Option<usize>,
    /// When the grade was last changed.
    modified: Option<usize>,
}

enum Flaw {
    TooLarge,
    NotText(String),
    NotAWorksheet,
    RowTooLong { identifier: String },
}

impl Sheet {
    /// The text of the file at `path`, once it is known to be a worksheet.
    pub fn text_of(path: &Path) -> Result<String> {
        let refuse = |flaw: Flaw| {
            anyhow!(tr!(
                "{}: {}",
                "{} : {}",
                cli::show_path(path),
                flaw.advice()
            ))
        };
        if path.metadata().map_err(cli::about(path))?.len() > FILE_BYTES {
            return Err(refuse(Flaw::TooLarge));
        }
        let text = text::decode_exactly(&read_bytes(path)?);
        Self::read(&text).map_err(refuse)?;
        Ok(text)
    }

    pub fn of_text(text: &str) -> Result<Self> {
        Self::read(text).map_err(|flaw| anyhow!(flaw.advice()))
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        if let Some(advice) = text::why_not_text(text) {
            return Err(Flaw::NotText(advice));
        }
        let sheet = DELIMITERS
            .into_iter()
            .find_map(|delimiter| Self::read_with(text, delimiter));
        let mut sheet = sheet.ok_or(Flaw::NotAWorksheet)?;
        let width = sheet.heading.len();
        for row in &mut sheet.rows {
            if !is_blank(row.get(width..).unwrap_or_default()) {
                return Err(Flaw::RowTooLong {
                    identifier: row[sheet.columns.identifier].clone(),
                });
            }
            row.resize(width, String::new());
        }
        Ok(sheet)
    }

    /// Reads the sheet with this delimiter. Excel may add a `sep=` line, empty rows or a row of
    /// notes. Moodle accepts none of them, so they are left out.
    fn read_with(text: &str, delimiter: u8) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut above: Vec<Row> = reader.deserialize().map_while(Result::ok).collect();
        above.retain(|row| !is_blank(row));

        let mut titles = above.iter().flat_map(|row| row.iter().enumerate());
        let titled = titles.find(|(_, cell)| IDENTIFIER.contains(&letters(cell).as_str()));
        let identifier = titled.map_or(0, |(column, _)| column);
        let has_number = |row: &Row| {
            row.get(identifier)
                .and_then(|cell| participant_number(cell))
                .is_some()
        };
        let first_participant = above
            .iter()
            .position(|row| row.len() > 2 && has_number(row))?;
        let rows = above.split_off(first_participant);
        let heading = above.into_iter().rfind(|row| {
            row.get(identifier)
                .is_some_and(|title| !title.trim().is_empty())
        })?;
        let columns = Columns::find(identifier, &heading, &rows)?;
        let terminator = if text.contains("\r\n") {
            Terminator::CRLF
        } else {
            Terminator::Any(b'\n')
        };
        Some(Self {
            heading,
            rows,
            columns,
            delimiter,
            terminator,
        })
    }

    /// The participants, in the order of the rows.
    pub fn participants(&self) -> Vec<Participant> {
        self.rows
            .iter()
            .map(|row| self.columns.participant(row))
            .collect()
    }

    /// The file to upload, with each of these rows and its mark. Moodle would replace a comment by
    /// whatever its column holds, so only the columns that are known to be harmless are written.
    ///
    /// It leaves alone a grade that has changed since `downloaded`.
    pub fn filled(&self, marks: &[(usize, f64)], downloaded: Option<&str>) -> Result<String> {
        let columns = &self.columns;
        let mut kept = vec![columns.identifier, columns.grade, columns.maximum];
        kept.extend(columns.name.iter().chain(&columns.group));
        kept.sort_unstable();

        let mut heading: Row = kept.iter().map(|&at| self.heading[at].clone()).collect();
        heading.push(self.title_of_modified().to_owned());
        let mut rows = vec![heading];
        for &(index, mark) in marks {
            let given = &self.rows[index];
            let cell = |&column: &usize| {
                if column == columns.grade {
                    // Moodle accepts a decimal dot whatever its language, and a comma only in some.
                    format!("{mark:.2}")
                } else {
                    cells::as_text(&given[column])
                }
            };
            let mut row: Row = kept.iter().map(cell).collect();
            let as_given = columns.modified.map_or("", |column| &given[column]);
            row.push(downloaded.unwrap_or(as_given).to_owned());
            rows.push(row);
        }
        cells::write(&rows, self.delimiter, self.terminator)
    }

    /// Moodle refuses a file without this column, which an instructor may have taken out.
    fn title_of_modified(&self) -> &str {
        match self.columns.modified {
            Some(column) => &self.heading[column],
            None if letters(&self.heading[self.columns.grade]) == "note" => {
                "Dernière modification (note)"
            }
            None => "Last modified (grade)",
        }
    }
}

impl Columns {
    fn find(identifier: usize, heading: &[String], rows: &[Row]) -> Option<Self> {
        let titled = |titles: &[&str]| {
            heading
                .iter()
                .position(|title| titles.contains(&letters(title).as_str()))
        };
        let grade = titled(GRADE);
        let maximum = match (titled(MAXIMUM), grade) {
            (Some(maximum), _) => maximum,
            // In any language, the maximum is the last column that holds one same number, and follows the grade.
            (None, None) => (2..heading.len()).rfind(|&column| holds_one_number(rows, column))?,
            (None, Some(_)) => return None,
        };
        Some(Self {
            identifier,
            status: titled(STATUS),
            name: titled(NAME),
            group: titled(GROUP),
            grade: grade.or(maximum.checked_sub(1))?,
            maximum,
            can_change: titled(CAN_CHANGE),
            modified: match grade {
                Some(_) => titled(MODIFIED),
                // In another language, it is the last title with a word in brackets.
                None => heading.iter().rposition(|title| title.ends_with(')')),
            },
        })
    }

    fn participant(&self, row: &Row) -> Participant {
        let cell = |column: Option<usize>| column.map_or("", |column| row[column].trim());
        Participant {
            identifier: row[self.identifier].trim().to_owned(),
            number: participant_number(&row[self.identifier]),
            lateness: lateness(cell(self.status)),
            name: cell(self.name).to_owned(),
            group: cell(self.group).to_owned(),
            email: row
                .iter()
                .find(|cell| cell.contains('@') && !cell.contains(' '))
                .cloned()
                .unwrap_or_default(),
            mark: number(&row[self.grade]),
            maximum: positive_number(&row[self.maximum]),
            is_locked: ["no", "non"].contains(&fold(cell(self.can_change)).as_str()),
        }
    }
}

impl Flaw {
    fn advice(&self) -> String {
        let cause = match self {
            Self::TooLarge => {
                let limit = FILE_BYTES >> 20;
                tr!(
                    "it is larger than the limit of {limit} MB.",
                    "il dépasse la limite de {limit} Mo."
                )
            }
            Self::NotText(advice) => return advice.clone(),
            Self::NotAWorksheet => tr!(
                "this is not a Moodle worksheet with participants, a grade column and a maximum in points.",
                "ce n'est pas un formulaire Moodle avec des participants, une colonne de notes et un maximum en points."
            ),
            Self::RowTooLong { identifier } => tr!(
                "the row of {identifier} has more cells than the heading.",
                "la ligne de {identifier} a plus de cases que l'en-tête."
            ),
        };
        tr!(
            "{cause} Download it again with \"Download grading worksheet\".",
            "{cause} Téléchargez-le de nouveau avec « Télécharger le formulaire d'évaluation »."
        )
    }
}

/// The part of a status that says how late the work was, as in "Submitted for grading - 2 days late".
fn lateness(status: &str) -> Option<String> {
    let says_late = |part: &&str| {
        fold(part)
            .split(' ')
            .any(|word| matches!(word, "late" | "retard"))
    };
    status.split(" - ").find(says_late).map(str::to_owned)
}

fn is_blank(cells: &[String]) -> bool {
    cells.iter().all(|cell| cell.trim().is_empty())
}

fn holds_one_number(rows: &[Row], column: usize) -> bool {
    let number_in = |row: &Row| positive_number(row.get(column)?);
    let first = number_in(&rows[0]);
    first.is_some() && rows.iter().all(|row| number_in(row) == first)
}

/// The number in `Participant 123`, in any language.
fn participant_number(identifier: &str) -> Option<u64> {
    let identifier = identifier.trim();
    let digits_start = identifier.find(|character: char| character.is_ascii_digit())?;
    let (word, digits) = identifier.split_at(digits_start);
    if word.is_empty() {
        None
    } else {
        digits.parse().ok()
    }
}

fn number(cell: &str) -> Option<f64> {
    let number: f64 = cell.trim().replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

fn positive_number(cell: &str) -> Option<f64> {
    number(cell).filter(|&number| number > 0.0)
}
