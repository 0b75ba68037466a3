//! An instructor's own mistakes: wrong answers that they have named and priced. They hold working
//! algorithms, and so never go into a handout.

use anyhow::{Result, bail};
use checks::{Exercise, Gravity, Source, Step, Weights};
use repair::Known;
use text::{Language, closest, tr};

use crate::course::Course;

const FOLDER: &str = "game/instructor/answers/mistakes";

/// The file of one known mistake. It starts with three comments:
///
/// ```text
/// // the cell itself is counted among its neighbours
/// // fr: la cellule elle-même est comptée parmi ses voisines
/// // costs: oversight
/// ```
#[derive(Hash)]
pub struct MistakeFile {
    pub exercise: Exercise,
    pub step: Step,
    /// Its path from the top of the course.
    pub path: String,
    /// The file's name without its extension.
    pub name: String,
    pub source: Source,
    sentence: String,
    gravity: Gravity,
}

impl MistakeFile {
    /// The known mistakes of every exercise. An exercise need not have any.
    pub fn read_all(course: &Course) -> Result<Vec<Self>> {
        let mut files = Vec::new();
        for exercise in Exercise::ALL {
            let folder = format!("{FOLDER}/{exercise}");
            if course.path(&folder).is_dir() {
                for path in course.files_in(&folder)? {
                    files.extend(Self::read(course, exercise, path)?);
                }
            }
        }
        Ok(files)
    }

    /// Reads a file, unless it is hidden or of another kind, as an editor's backup is.
    fn read(course: &Course, exercise: Exercise, path: String) -> Result<Option<Self>> {
        let file_name = path.rsplit('/').next().unwrap_or_default();
        let (name, step) = match file_name.rsplit_once('.') {
            _ if file_name.starts_with('.') => return Ok(None),
            Some((name, "rs")) => (name.to_owned(), Step::Rust),
            Some((name, "txt")) => (name.to_owned(), Step::Pseudocode),
            _ => return Ok(None),
        };
        let text = course.read(&path)?;
        let Some((sentence, gravity)) = heading(&text) else {
            let gravities = Gravity::keys().collect::<Vec<_>>().join(", ");
            bail!(tr!(
                "{path} must start with two comments: what is wrong, then `// costs: ` and one of {gravities}.",
                "{path} doit commencer par deux commentaires : ce qui ne va pas, puis `// costs: ` et l'un de {gravities}."
            ));
        };
        Ok(Some(Self {
            exercise,
            step,
            name,
            sentence,
            gravity,
            source: Source::new(text.into_bytes()),
            path,
        }))
    }

    pub fn known(&self) -> Known {
        Known::new(
            (self.exercise, self.step),
            &self.source,
            self.name.clone(),
            self.sentence.clone(),
            self.gravity,
        )
    }
}

/// The sentence in the current language, and the gravity. The French is optional.
fn heading(text: &str) -> Option<(String, Gravity)> {
    let comments: Vec<&str> = text
        .trim_start()
        .lines()
        .map_while(|line| Some(line.trim().strip_prefix("//")?.trim()))
        .collect();
    let (&first, others) = comments.split_first()?;
    let value = |key: &str| {
        let mut entries = others.iter().filter_map(|comment| comment.split_once(':'));
        let (_, value) = entries.find(|(name, _)| name.trim() == key)?;
        Some(value.trim())
    };
    let sentence = match Language::current() {
        Language::French => value("fr").unwrap_or(first),
        Language::English => first,
    };
    Some((sentence.to_owned(), Gravity::from_key(value("costs")?)?))
}

/// Refuses a price for something that does not exist, which would otherwise be passed over.
pub fn check_prices(weights: &Weights, files: &[MistakeFile]) -> Result<()> {
    let mut names: Vec<&str> = Gravity::keys().collect();
    names.extend(repair::slip_names());
    names.extend(
        Exercise::ALL
            .into_iter()
            .flat_map(Exercise::mistakes)
            .map(|row| row.name),
    );
    names.extend(files.iter().map(|file| file.name.as_str()));
    let Some(unknown) = weights.priced_names().find(|name| !names.contains(name)) else {
        return Ok(());
    };
    let choice = closest(unknown, names).map_or_else(
        || Gravity::keys().collect::<Vec<_>>().join(", "),
        str::to_owned,
    );
    bail!(tr!(
        "The weights give a price to `{unknown}`, which is neither a mistake nor a gravity. Did you mean {choice}?",
        "Le barème donne un prix à `{unknown}`, qui n'est ni une erreur ni une gravité. Vouliez-vous écrire {choice} ?"
    ))
}
