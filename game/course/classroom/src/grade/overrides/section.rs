//! One section of `overrides.toml`: what the instructor has decided about one submission.

use std::collections::BTreeMap;
use std::ops::Range;

use checks::{Exercise, FileError, Step, TomlFile, Weights};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use text::tr;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::roster::Ruling;

pub type ByStep<T> = BTreeMap<(Exercise, Step), T>;

#[derive(Clone, Default)]
pub struct Override {
    /// The id of its submission, which counts rather than the section's title.
    pub id: Option<String>,
    pub mark: Option<f64>,
    /// What is taken off the mark, for lateness say.
    pub penalty: Option<f64>,
    pub comment: Option<String>,
    pub is_reviewed: bool,
    pub alone: Option<bool>,
    pub points: ByStep<f64>,
    pub comments: ByStep<String>,
    /// Each named student's own mark.
    pub students: BTreeMap<String, f64>,
    /// Whether it is the work of each participant, by their number.
    pub participants: BTreeMap<u64, Ruling>,
    /// The files or archives to judge, where several answer one step. The last that fits counts.
    pub versions: Vec<String>,
    /// The fingerprint of the work that each decision was made on, by its key.
    pub made_on: BTreeMap<String, String>,
}

/// A section as it is typed. It also has a key for each exercise, and `comments`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Section {
    #[serde(deserialize_with = "quoted_text")]
    id: Option<String>,
    mark: Option<Spanned<Number>>,
    penalty: Option<Spanned<Number>>,
    #[serde(deserialize_with = "quoted_text")]
    comment: Option<String>,
    #[serde(deserialize_with = "true_or_false")]
    reviewed: Option<bool>,
    #[serde(deserialize_with = "true_or_false")]
    alone: Option<bool>,
    #[serde(deserialize_with = "marks_by_name")]
    students: BTreeMap<String, Spanned<Number>>,
    #[serde(deserialize_with = "rulings")]
    participants: BTreeMap<u64, Ruling>,
    #[serde(rename = "use", deserialize_with = "file_names")]
    versions: Vec<String>,
    #[serde(deserialize_with = "fingerprints")]
    made_on: BTreeMap<String, String>,
}

#[rustfmt::skip]
const SECTION_KEYS: [&str; 11] = [
    "id", "mark", "penalty", "comment", "comments", "reviewed", "alone", "students", "participants",
    "use", "made_on",
];

/// A mark as it is typed. What is not a number is treated as one that is out of range, and so gets
/// the same advice.
#[derive(Deserialize)]
#[serde(untagged)]
enum Number {
    Valid(f64),
    Other(serde::de::IgnoredAny),
}

pub struct Reader<'a> {
    pub file: &'a TomlFile,
    pub weights: &'a Weights,
}

impl Reader<'_> {
    pub fn section(&self, value: Spanned<DeValue>) -> Result<Override, FileError> {
        let table = self.file.section(&value)?;
        let exercises = Exercise::ALL.map(Exercise::name);
        self.file
            .allow_only(table, &[&SECTION_KEYS[..], &exercises].concat())?;
        let points = self.by_step(table, |value, exercise, step| {
            self.file
                .number(value, 0.0..=self.weights.points(exercise, step))
        })?;
        let comments = match table.get("comments") {
            Some(comments) => self.comments(self.file.section(comments)?)?,
            None => ByStep::new(),
        };
        let section: Section = self.deserialize(value)?;

        let mut students = BTreeMap::new();
        for (name, mark) in section.students {
            students.insert(name, self.mark(mark)?);
        }
        Ok(Override {
            id: section.id,
            mark: section.mark.map(|mark| self.mark(mark)).transpose()?,
            penalty: section.penalty.map(|mark| self.mark(mark)).transpose()?,
            comment: section.comment,
            is_reviewed: section.reviewed.unwrap_or(false),
            alone: section.alone,
            points,
            comments,
            students,
            participants: section.participants,
            versions: section.versions,
            made_on: section.made_on,
        })
    }

    fn comments(&self, table: &DeTable) -> Result<ByStep<String>, FileError> {
        self.file
            .allow_only(table, &Exercise::ALL.map(Exercise::name))?;
        self.by_step(table, |value, _, _| {
            let advice = || {
                tr!(
                    "Expected a text between quotes here.",
                    "Il faut ici un texte entre guillemets."
                )
            };
            let text = value.get_ref().as_str().map(str::to_owned);
            text.ok_or_else(|| self.file.error_at(value.span(), advice()))
        })
    }

    /// Reads what a table sets for steps. Their keys come from the table of exercises, and so cannot
    /// be fields of [`Section`].
    fn by_step<T>(
        &self,
        table: &DeTable,
        read: impl Fn(&Spanned<DeValue>, Exercise, Step) -> Result<T, FileError>,
    ) -> Result<ByStep<T>, FileError> {
        let mut values = ByStep::new();
        for (exercise, step) in checks::steps() {
            let Some(steps) = table.get(exercise.name()) else {
                continue;
            };
            let steps = self.file.section(steps)?;
            self.file.allow_only(steps, &Step::ALL.map(Step::name))?;
            if let Some(value) = steps.get(step.name()) {
                values.insert((exercise, step), read(value, exercise, step)?);
            }
        }
        Ok(values)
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

fn fingerprints<'de, D: Deserializer<'de>>(value: D) -> Result<BTreeMap<String, String>, D::Error> {
    expect(value, "made_on.\"grow.rust\" = \"…\"".to_owned())
}

fn file_names<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Names {
        One(String),
        Several(Vec<String>),
    }
    Ok(
        match expect(value, "use = \"submission.zip\"".to_owned())? {
            Names::One(name) => vec![name],
            Names::Several(names) => names,
        },
    )
}

fn rulings<'de, D: Deserializer<'de>>(value: D) -> Result<BTreeMap<u64, Ruling>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Typed {
        IsTheirs(bool),
        Student(String),
    }
    let example = || "participants.12 = true".to_owned();
    let typed: BTreeMap<String, Typed> = expect(value, example())?;
    let mut rulings = BTreeMap::new();
    for (number, typed) in typed {
        let number = number.parse().map_err(|_| expected::<D>(example()))?;
        let ruling = match typed {
            Typed::IsTheirs(true) => Ruling::Theirs,
            Typed::IsTheirs(false) => Ruling::NotTheirs,
            Typed::Student(name) => Ruling::Student(name),
        };
        rulings.insert(number, ruling);
    }
    Ok(rulings)
}

fn expected<'de, D: Deserializer<'de>>(what: String) -> D::Error {
    D::Error::custom(tr!("Expected {what} here.", "Il faut ici {what}."))
}

/// Deserializes a value, with our own error: serde's is in English, and speaks of Rust's types.
fn expect<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    value: D,
    what: String,
) -> Result<T, D::Error> {
    T::deserialize(value).map_err(|_| expected::<D>(what))
}
