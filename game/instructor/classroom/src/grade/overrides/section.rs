//! Reads one section of `overrides.toml`.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use checks::{Exercise, FileError, Step, TomlFile, Weights};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use text::tr;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::decided::{ByStep, Override};
use super::scope::Scope;
use crate::roster::Ruling;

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
    same_mark: Option<bool>,
    #[serde(deserialize_with = "true_or_false")]
    alone: Option<bool>,
    #[serde(deserialize_with = "true_or_false")]
    stray: Option<bool>,
    #[serde(deserialize_with = "marks_by_number")]
    replaces: BTreeMap<u64, f64>,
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
const SECTION_KEYS: [&str; 14] = [
    "id", "mark", "penalty", "comment", "comments", "reviewed", "same_mark", "alone", "students",
    "participants", "replaces", "use", "stray", "made_on",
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
        let mut too_high = Vec::new();
        let points = self.by_step(table, |value, exercise, step| {
            let read = |range| self.file.number(value, range);
            self.points(Scope::Step(exercise, step), read, &mut too_high)
        })?;
        let comments = match table.get("comments") {
            Some(comments) => self.comments(self.file.section(comments)?)?,
            None => ByStep::new(),
        };
        let section: Section = self.deserialize(value)?;

        let mut read_mark = |scope, typed: Spanned<Number>| {
            let number = match typed.get_ref() {
                Number::Valid(number) => *number,
                Number::Other(_) => f64::NAN,
            };
            let number = Spanned::new(typed.span(), number);
            let read = |range| self.file.in_range(number.clone(), range);
            self.points(scope, read, &mut too_high)
        };
        let mut students = BTreeMap::new();
        for (name, mark) in section.students {
            students.insert(name, read_mark(Scope::Whole, mark)?);
        }
        let mark = section.mark.map(|mark| read_mark(Scope::Whole, mark));
        let penalty = section.penalty.map(|mark| read_mark(Scope::Penalty, mark));
        Ok(Override {
            id: section.id,
            mark: mark.transpose()?,
            penalty: penalty.transpose()?,
            comment: section.comment,
            is_reviewed: section.reviewed.unwrap_or(false),
            has_same_mark: section.same_mark.unwrap_or(false),
            alone: section.alone,
            is_stray: section.stray.unwrap_or(false),
            points,
            comments,
            students,
            participants: section.participants,
            replaces: section.replaces,
            versions: section.versions,
            made_on: section.made_on,
            too_high,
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
        mut read: impl FnMut(&Spanned<DeValue>, Exercise, Step) -> Result<T, FileError>,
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

    /// A number from 0 to the scope's scale. One that is higher is only noted, in `too_high`.
    fn points(
        &self,
        scope: Scope,
        read: impl Fn(RangeInclusive<f64>) -> Result<f64, FileError>,
        too_high: &mut Vec<(Scope, FileError)>,
    ) -> Result<f64, FileError> {
        let most = scope.scale(self.weights).unwrap_or(f64::MAX);
        read(0.0..=most).or_else(|error| {
            let number = read(0.0..=f64::MAX).map_err(|_| error.clone())?;
            too_high.push((scope, error));
            Ok(number)
        })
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

fn marks_by_number<'de, D: Deserializer<'de>>(value: D) -> Result<BTreeMap<u64, f64>, D::Error> {
    by_number(value, "replaces.12 = 0")
}

/// A table whose keys are the numbers of participants.
fn by_number<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    value: D,
    example: &str,
) -> Result<BTreeMap<u64, T>, D::Error> {
    let typed: BTreeMap<String, T> = expect(value, example.to_owned())?;
    let numbered = |(number, item): (String, T)| Some((number.parse().ok()?, item));
    let items: Option<_> = typed.into_iter().map(numbered).collect();
    items.ok_or_else(|| expected::<D>(example.to_owned()))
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
    let mut rulings = BTreeMap::new();
    for (number, typed) in by_number(value, "participants.12 = true")? {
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
