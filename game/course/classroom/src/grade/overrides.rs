//! `overrides.toml`, the instructor's own decisions. It is created once, and never written again.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use checks::{Exercise, FileError, Step, TomlFile, Weights};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use text::{closest, fold, tr};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::names::is_same_person;
use crate::course::read_bytes;
use crate::intake::Submission;

pub const FILE: &str = "overrides.toml";

/// What the instructor has decided about one submission.
#[derive(Default)]
pub struct Override {
    pub mark: Option<f64>,
    pub comment: Option<String>,
    pub is_reviewed: bool,
    pub alone: Option<bool>,
    pub points: BTreeMap<(Exercise, Step), f64>,
    /// Each named student's own mark.
    pub students: BTreeMap<String, f64>,
}

#[derive(Default)]
pub struct Overrides {
    by_submission: BTreeMap<String, Override>,
    nothing_decided: Override,
}

/// A section as it is typed. It also has a key for each exercise.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Section {
    mark: Option<Spanned<Number>>,
    #[serde(deserialize_with = "quoted_text")]
    comment: Option<String>,
    #[serde(deserialize_with = "true_or_false")]
    reviewed: Option<bool>,
    #[serde(deserialize_with = "true_or_false")]
    alone: Option<bool>,
    #[serde(deserialize_with = "marks_by_name")]
    students: BTreeMap<String, Spanned<Number>>,
}

const SECTION_KEYS: [&str; 5] = ["mark", "comment", "reviewed", "alone", "students"];

/// A mark as it is typed. What is not a number is treated as one that is out of range, and so gets
/// the same advice.
#[derive(Deserialize)]
#[serde(untagged)]
enum Number {
    Valid(f64),
    Other(serde::de::IgnoredAny),
}

impl Overrides {
    /// Reads the file, if it exists. `participants` are the names in the worksheet, if there is
    /// one.
    pub fn open(
        path: &Path,
        submissions: &[Submission],
        participants: &[&str],
        weights: &Weights,
    ) -> anyhow::Result<Self> {
        let mut overrides = Self::default();
        if !path.exists() {
            return Ok(overrides);
        }
        let file = TomlFile::new(&cli::show_path(path), &read_bytes(path)?);
        let reader = Reader {
            file: &file,
            weights,
        };
        for (name, section) in file.contents()? {
            let refuse = |mismatch: Mismatch| file.error_at(name.span(), mismatch.advice());
            let submission = submission_named(name.get_ref(), submissions).map_err(refuse)?;
            let decided = reader.section(section)?;
            check_students(&decided, submission, participants).map_err(refuse)?;
            if overrides
                .by_submission
                .insert(submission.name.clone(), decided)
                .is_some()
            {
                return Err(refuse(Mismatch::TwoSections(&submission.name)).into());
            }
        }
        Ok(overrides)
    }

    pub fn of(&self, submission: &Submission) -> &Override {
        self.by_submission
            .get(&submission.name)
            .unwrap_or(&self.nothing_decided)
    }
}

struct Reader<'a> {
    file: &'a TomlFile,
    weights: &'a Weights,
}

impl Reader<'_> {
    fn section(&self, value: Spanned<DeValue>) -> Result<Override, FileError> {
        let table = self.file.section(&value)?;
        self.file.allow_only(
            table,
            &[&SECTION_KEYS[..], &Exercise::ALL.map(Exercise::name)].concat(),
        )?;
        let points = self.points(table)?;
        let section: Section = self.deserialize(value)?;

        let mut students = BTreeMap::new();
        for (name, mark) in section.students {
            students.insert(name, self.mark(mark)?);
        }
        Ok(Override {
            mark: section.mark.map(|mark| self.mark(mark)).transpose()?,
            comment: section.comment,
            is_reviewed: section.reviewed.unwrap_or(false),
            alone: section.alone,
            points,
            students,
        })
    }

    /// Reads the points that a section sets for steps. Their keys come from the table of exercises,
    /// and so cannot be fields of [`Section`].
    fn points(&self, section: &DeTable) -> Result<BTreeMap<(Exercise, Step), f64>, FileError> {
        let mut points = BTreeMap::new();
        for (exercise, step) in checks::steps() {
            let Some(steps) = section.get(exercise.name()) else {
                continue;
            };
            let steps = self.file.section(steps)?;
            self.file.allow_only(steps, &Step::ALL.map(Step::name))?;
            if let Some(value) = steps.get(step.name()) {
                points.insert(
                    (exercise, step),
                    self.file
                        .number(value, 0.0..=self.weights.points(exercise, step))?,
                );
            }
        }
        Ok(points)
    }

    fn mark(&self, typed: Spanned<Number>) -> Result<f64, FileError> {
        let number = match typed.get_ref() {
            Number::Valid(number) => *number,
            Number::Other(_) => f64::NAN,
        };
        self.file.in_range(
            Spanned::new(typed.span(), number),
            0.0..=self.weights.out_of(),
        )
    }

    fn deserialize<T: DeserializeOwned>(&self, value: Spanned<DeValue>) -> Result<T, FileError> {
        let whole: Range<usize> = value.span();
        T::deserialize(ValueDeserializer::from(value)).map_err(|error| {
            self.file
                .error_at(error.span().unwrap_or(whole), error.message().to_owned())
        })
    }
}

fn quoted_text<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    expect(
        value,
        tr!("a text between quotes", "un texte entre guillemets"),
    )
}

fn true_or_false<'de, D: Deserializer<'de>>(value: D) -> Result<Option<bool>, D::Error> {
    expect(value, tr!("true or false", "true ou false"))
}

fn marks_by_name<'de, D: Deserializer<'de>>(
    value: D,
) -> Result<BTreeMap<String, Spanned<Number>>, D::Error> {
    expect(value, "students.\"…\" = 14".to_owned())
}

/// Deserializes a value, with our own error: serde's is in English, and speaks of Rust's types.
fn expect<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    value: D,
    what: String,
) -> Result<T, D::Error> {
    T::deserialize(value)
        .map_err(|_| D::Error::custom(tr!("Expected {what} here.", "Il faut ici {what}.")))
}

/// A name in the file that does not fit the class.
enum Mismatch<'a> {
    NoSubmission {
        name: &'a str,
        nearest: Option<&'a str>,
    },
    NoStudent {
        name: &'a str,
        submission: &'a str,
        nearest: Option<&'a str>,
    },
    TwoSections(&'a str),
}

fn submission_named<'a>(
    name: &'a str,
    submissions: &'a [Submission],
) -> Result<&'a Submission, Mismatch<'a>> {
    let found = submissions
        .iter()
        .find(|submission| fold(&submission.name) == fold(name));
    found.ok_or_else(|| {
        let names = submissions
            .iter()
            .map(|submission| submission.name.as_str());
        Mismatch::NoSubmission {
            name,
            nearest: closest(name, names),
        }
    })
}

/// Refuses a student's name that is neither in the record nor in the worksheet. If there is
/// neither, any name is accepted.
fn check_students<'a>(
    decided: &'a Override,
    submission: &'a Submission,
    participants: &[&'a str],
) -> Result<(), Mismatch<'a>> {
    let mut people: Vec<&str> = submission
        .students()
        .iter()
        .map(|student| student.name.as_str())
        .collect();
    people.extend(participants);
    for name in decided.students.keys() {
        if !people.is_empty() && !people.iter().any(|person| is_same_person(person, name)) {
            return Err(Mismatch::NoStudent {
                name,
                submission: &submission.name,
                nearest: closest(name, people),
            });
        }
    }
    Ok(())
}

impl Mismatch<'_> {
    fn advice(&self) -> String {
        let suggestion = |nearest: &Option<&str>| match nearest {
            Some(near) => tr!(
                " The nearest is \"{near}\".",
                " Le plus proche est \"{near}\"."
            ),
            None => String::new(),
        };
        match self {
            Self::NoSubmission { name, nearest } => tr!(
                "No submission is named \"{name}\". Correct or remove this section.{}",
                "Aucun rendu ne s'appelle \"{name}\". Corrigez ou retirez cette section.{}",
                suggestion(nearest)
            ),
            Self::NoStudent {
                name,
                submission,
                nearest,
            } => tr!(
                "\"{name}\" is neither in the record of {submission} nor in the worksheet. \
                 Correct the name, or give --worksheet.{}",
                "\"{name}\" ne figure ni sur la fiche de {submission} ni dans le formulaire. \
                 Corrigez le nom, ou indiquez --worksheet.{}",
                suggestion(nearest)
            ),
            Self::TwoSections(name) => {
                tr!(
                    "\"{name}\" has two sections. Merge them.",
                    "\"{name}\" a deux sections. Réunissez-les."
                )
            }
        }
    }
}

/// The file as it is first written.
pub fn template() -> String {
    tr!(
            "# Your decisions, one section for each submission. Grading again reads this file, and never changes it.
format = 1

# [\"Groupe 1\"]                  # its name in the table
# neighbours.pseudocode = 1.5   # the points of one step
# reviewed = true               # accept the provisional mark
# mark = 15                     # or set the whole mark
# students.\"Étudiant 1\" = 14    # one student's own mark
# alone = false                 # a group's work, though it has one exercise
# comment = \"Well explained.\"   # goes into the feedback
",
            "# Vos décisions, une section par rendu. Chaque notation lit ce fichier, sans jamais le modifier.
format = 1

# [\"Groupe 1\"]                  # son nom dans le tableau
# neighbours.pseudocode = 1.5   # les points d'une étape
# reviewed = true               # accepter la note provisoire
# mark = 15                     # ou fixer toute la note
# students.\"Étudiant 1\" = 14    # la note individuelle d'un étudiant
# alone = false                 # un travail de groupe, malgré un seul exercice
# comment = \"Bien expliqué.\"    # repris dans le retour aux étudiants
"
        )
}
