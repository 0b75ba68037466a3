//! `overrides.toml`, the instructor's own decisions. It is created once, and never written again.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use checks::{Exercise, Step};
use text::{closest, fold, tr};
use toml_edit::Item;

use super::marks::name_words;
use crate::intake::Submission;
use crate::settings::Settings;
use crate::weights::Weights;

/// What the instructor has decided about one submission.
#[derive(Default)]
pub struct Override {
    pub mark: Option<f64>,
    pub comment: Option<String>,
    pub is_reviewed: bool,
    pub alone: Option<bool>,
    pub points: BTreeMap<(Exercise, Step), f64>,
    pub students: Vec<(String, f64)>,
}

#[derive(Default)]
pub struct Overrides {
    by_name: BTreeMap<String, Override>,
    none: Override,
}

impl Overrides {
    pub const FILE: &str = "overrides.toml";

    /// `participants` are the names in the worksheet, if there is one.
    pub fn open(path: &Path, submissions: &[Submission], participants: &[&str], weights: &Weights) -> io::Result<Self> {
        let mut overrides = Self::default();
        if !path.exists() {
            return Ok(overrides);
        }
        let settings = Settings::open(path)?;
        for (name, item) in settings.top().iter().filter(|(key, item)| *key != "format" || item.is_table_like()) {
            let names = || submissions.iter().map(|submission| submission.name.as_str());
            let Some(submission) = submissions.iter().find(|submission| fold(&submission.name) == fold(name)) else {
                let near = closest(name, names())
                    .map(|near| tr!(" The nearest is \"{near}\".", " Le plus proche est \"{near}\"."))
                    .unwrap_or_default();
                return Err(settings.error(
                    item,
                    &tr!(
                        "No submission is named \"{name}\". Correct or remove this section.{near}",
                        "Aucun rendu ne s'appelle \"{name}\". Corrigez ou retirez cette section.{near}"
                    ),
                ));
            };
            let (known, decided) = (&submission.name, read(&settings, item, weights)?);
            let recorded =
                submission.record.iter().flat_map(|record| record.students()).map(|student| student.name.as_str());
            let people: Vec<&str> = recorded.chain(participants.iter().copied()).collect();
            let is_stranger = |student: &str| {
                !people.is_empty() && people.iter().all(|person| name_words(person) != name_words(student))
            };
            if let Some((student, _)) = decided.students.iter().find(|(student, _)| is_stranger(student)) {
                let near = closest(student, people.iter().copied())
                    .map(|near| tr!(" The nearest is \"{near}\".", " Le plus proche est \"{near}\"."))
                    .unwrap_or_default();
                return Err(settings.error(item, &tr!(
                    "\"{student}\" is neither in the record of {known} nor in the worksheet. Correct the name, or give --worksheet.{near}",
                    "\"{student}\" ne figure ni sur la fiche de {known} ni dans le formulaire. Corrigez le nom, ou indiquez --worksheet.{near}"
                )));
            }
            if overrides.by_name.insert(known.to_owned(), decided).is_some() {
                return Err(settings.error(
                    item,
                    &tr!("\"{known}\" has two sections. Merge them.", "\"{known}\" a deux sections. Réunissez-les."),
                ));
            }
        }
        Ok(overrides)
    }

    pub fn of(&self, submission: &Submission) -> &Override {
        self.by_name.get(&submission.name).unwrap_or(&self.none)
    }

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
}

fn read(settings: &Settings, item: &Item, weights: &Weights) -> io::Result<Override> {
    let keys: Vec<&str> = ["mark", "comment", "reviewed", "alone", "students"]
        .into_iter()
        .chain(Exercise::ALL.map(Exercise::name))
        .collect();
    let table = settings.table(item, &keys)?;
    let mark = |item| settings.number(item, 0.0..=weights.out_of);
    let expected = |item, what: String| settings.error(item, &tr!("Expected {what} here.", "Il faut ici {what}."));
    let truth = |key| {
        table
            .get(key)
            .map(|item| item.as_bool().ok_or_else(|| expected(item, tr!("true or false", "true ou false"))))
            .transpose()
    };
    let comment = table.get("comment").map(|item| {
        item.as_str().ok_or_else(|| expected(item, tr!("a text between quotes", "un texte entre guillemets")))
    });

    let mut points = BTreeMap::new();
    for (exercise, step) in checks::steps() {
        let steps =
            table.get(exercise.name()).map(|item| settings.table(item, &Step::ALL.map(Step::name))).transpose()?;
        if let Some(item) = steps.and_then(|steps| steps.get(step.name())) {
            points.insert((exercise, step), settings.number(item, 0.0..=weights.points(exercise, step))?);
        }
    }
    let students = table
        .get("students")
        .map(|item| item.as_table_like().ok_or_else(|| expected(item, "students.\"…\" = 14".to_owned())))
        .transpose()?;
    let students = students
        .into_iter()
        .flat_map(|students| students.iter())
        .map(|(name, item)| Ok((name.to_owned(), mark(item)?)));
    Ok(Override {
        mark: table.get("mark").map(mark).transpose()?,
        comment: comment.transpose()?.map(str::to_owned),
        is_reviewed: truth("reviewed")?.unwrap_or(false),
        alone: truth("alone")?,
        points,
        students: students.collect::<io::Result<_>>()?,
    })
}
