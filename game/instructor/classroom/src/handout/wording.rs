//! The words of a handout that are in no page: each exercise's `handout.toml`, and the French of the
//! comments in `handout/wording.toml`.

use std::collections::BTreeMap;

use anyhow::Result;
use checks::{Exercise, FileError};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use text::{Language, tr};

use super::edition::Edition;
use crate::course::Course;

const SHARED_FILE: &str = "game/instructor/classroom/handout/wording.toml";

/// An exercise's `handout.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ExerciseWording {
    /// Who does the exercise, for the table in the handout's README.
    pub who: Bilingual,
    pub task: Bilingual,
    /// What stands in place of the Rust solution.
    pub todo: Bilingual,
    #[serde(default)]
    comments: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a text, or { en = \"…\", fr = \"…\" }")]
pub(super) enum Bilingual {
    Both { en: String, fr: String },
    English { en: String },
    French { fr: String },
    One(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SharedWording {
    comments: BTreeMap<String, String>,
}

pub(super) struct Wording {
    pub exercises: BTreeMap<Exercise, ExerciseWording>,
    /// The French of each English comment.
    comments: BTreeMap<String, String>,
}

impl Bilingual {
    pub fn get(&self) -> &str {
        match self {
            Self::Both { en, .. } if Language::current() == Language::English => en,
            Self::Both { fr, .. } | Self::French { fr } => fr,
            Self::English { en: only } | Self::One(only) => only,
        }
    }
}

impl Wording {
    pub fn open(course: &Course, edition: &Edition) -> Result<Self> {
        let mut comments = read::<SharedWording>(course, SHARED_FILE)?.comments;
        let mut exercises = BTreeMap::new();
        for exercise in Exercise::ALL {
            let mut wording: ExerciseWording = read(course, &format!("{exercise}/handout.toml"))?;
            comments.append(&mut wording.comments);
            exercises.insert(exercise, wording);
        }
        let select = |comment: &str| {
            Ok::<_, anyhow::Error>(
                edition
                    .select("handout.toml", comment)?
                    .trim_end()
                    .to_owned(),
            )
        };
        let selected = comments
            .iter()
            .map(|(english, french)| Ok((select(english)?, select(french)?)));
        Ok(Self {
            exercises,
            comments: selected.collect::<Result<_>>()?,
        })
    }

    /// `source` with its comments and its tests' names in the current language. One that has no French stays, with a remark.
    pub fn translate(&self, file: &str, source: &str, remarks: &mut Vec<String>) -> String {
        if Language::current() == Language::English {
            return source.to_owned();
        }
        let lines: Vec<&str> = source.lines().collect();
        let mut translated = String::new();
        for block in lines.chunk_by(|one, next| comment_start(one) == comment_start(next)) {
            if let Some(start) = comment_start(block[0]) {
                let english = block
                    .iter()
                    .map(|line| line[start.len()..].trim())
                    .collect::<Vec<_>>()
                    .join(" ");
                if let Some(french) = self.comments.get(&english) {
                    translated.extend(french.lines().map(|line| format!("{start} {line}\n")));
                    continue;
                }
                remarks.push(tr!(
                    "{file}: add the French of this comment to the exercise's handout.toml, or to {SHARED_FILE}: {english}",
                    "{file} : ajoutez le français de ce commentaire au handout.toml de l'exercice, ou à {SHARED_FILE} : {english}"
                ));
            }
            for line in block {
                let test = line
                    .strip_prefix("fn ")
                    .and_then(|rest| rest.strip_suffix("() {"));
                translated += &match test.and_then(|name| self.comments.get(name)) {
                    Some(french) => format!("fn {french}() {{\n"),
                    None => format!("{line}\n"),
                };
            }
        }
        translated
    }
}

fn read<T: DeserializeOwned>(course: &Course, file: &str) -> Result<T> {
    let text = course.read(file)?;
    let refuse = |error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        FileError::at(file, &text, offset, error.message().to_owned())
    };
    Ok(toml::from_str(&text).map_err(refuse)?)
}

/// The indent and the slashes of a line that is only a comment.
fn comment_start(line: &str) -> Option<&str> {
    let marker = ["//!", "///", "//"]
        .into_iter()
        .find(|marker| line.trim_start().starts_with(marker))?;
    Some(&line[..line.len() - line.trim_start().len() + marker.len()])
}
