//! What the page sends, and what that changes in `overrides.toml`.

use anyhow::{Context, Result, anyhow};
use checks::{round_points, show_points};
use serde::Deserialize;
use text::tr;
use toml_edit::{Array, Value};

use super::choices::{self, Effect};
use super::document::Document;
use super::items::Item;
use crate::grade::graded::Graded;
use crate::grade::overrides::Scope;
use crate::roster::Ruling;

/// The fields of a card's form, as they were typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Decision {
    /// The key of the card's item.
    pub item: String,
    /// The position of the choice that was picked. The other fields then do not count.
    choice: Option<usize>,
    /// Whether it also serves for the answers that have the same mistake.
    for_all: bool,
    points: String,
    comment: String,
    mark: String,
    penalty: String,
    /// The own mark of each of the submission's students.
    own_marks: Vec<String>,
    accepts: bool,
    is_group: bool,
}

impl Decision {
    pub fn apply(&self, graded: &Graded, document: &mut Document) -> Result<()> {
        let unknown = || {
            tr!(
                "This card no longer exists. Reload the page.",
                "Cet élément n'existe plus. Rechargez la page."
            )
        };
        let item = Item::find(graded, &self.item).with_context(unknown)?;
        match (item, self.choice) {
            (_, Some(position)) => {
                let choices = choices::of(graded, item);
                choose(
                    &choices.get(position).with_context(unknown)?.effect,
                    graded,
                    document,
                )
            }
            (Item::Step(..), None) => {
                let others = if self.for_all {
                    item.alike(graded)
                } else {
                    Vec::new()
                };
                std::iter::once(item)
                    .chain(others)
                    .try_for_each(|item| self.on_step(item, graded, document))
            }
            (Item::Whole(index), None) => self.on_whole(index, graded, document),
            (Item::Who(_) | Item::Owner(_), None) => Err(anyhow!(unknown())),
        }
    }

    /// An empty field takes back the decision on the points.
    fn on_step(&self, item: Item, graded: &Graded, document: &mut Document) -> Result<()> {
        let (index, step) = item
            .submission()
            .zip(item.step(graded))
            .context("not an answer")?;
        let path = [step.exercise.name(), step.step.name()];
        let mut points = number(&self.points, step.out_of)?;
        // To agree with points that are final anyway is no decision.
        if step.reason.is_none()
            && points.as_ref().and_then(Value::as_float) == Some(round_points(step.earned))
        {
            points = None;
        }
        stamp(
            Scope::Step(step.exercise, step.step),
            points.is_some(),
            index,
            graded,
            document,
        )?;
        document.set(index, &path, points)?;
        document.set(
            index,
            &[&["comments"], &path[..]].concat(),
            text(&self.comment),
        )
    }

    fn on_whole(&self, index: usize, graded: &Graded, document: &mut Document) -> Result<()> {
        let grade = &graded.grades[index];
        let out_of = graded.weights.out_of();
        let mark = number(&self.mark, out_of)?;
        let mut has_decided = self.accepts || mark.is_some();
        document.set(index, &["mark"], mark)?;
        document.set(index, &["reviewed"], self.accepts.then(|| true.into()))?;
        document.set(index, &["penalty"], number(&self.penalty, out_of)?)?;
        document.set(index, &["comment"], text(&self.comment))?;
        if self.is_group || grade.decided.alone == Some(false) {
            document.set(index, &["alone"], self.is_group.then(|| false.into()))?;
        }

        for name in graded.settled.sections[index].decided.students.keys() {
            document.set(index, &["students", name], None)?;
        }
        for (student, typed) in grade.students.iter().zip(&self.own_marks) {
            let mark = number(typed, out_of)?;
            has_decided |= mark.is_some();
            let has_namesake = grade
                .students
                .iter()
                .filter(|other| other.name == student.name)
                .count()
                > 1;
            let is_by_id =
                student.participant.is_some() && (has_namesake || student.exercises.is_empty());
            document.set(
                index,
                &[
                    "students",
                    if is_by_id { &student.id } else { &student.name },
                ],
                mark,
            )?;
        }
        if has_stale_versions(graded, index) {
            document.set(index, &["use"], None)?;
        }
        stamp(Scope::Whole, has_decided, index, graded, document)
    }
}

fn choose(effect: &Effect, graded: &Graded, document: &mut Document) -> Result<()> {
    match effect {
        Effect::Rule(number, rulings) => rulings.iter().try_for_each(|(index, ruling)| {
            let value = match ruling {
                Ruling::NotTheirs => false.into(),
                Ruling::Theirs => true.into(),
                Ruling::Student(name) => name.into(),
            };
            document.set(*index, &["participants", &number.to_string()], Some(value))
        }),
        Effect::Use(index, name) => {
            let earlier = graded.grades[*index]
                .decided
                .versions
                .iter()
                .filter(|earlier| *earlier != name);
            let names: Array = earlier.chain([name]).collect();
            document.set(*index, &["use"], Some(names.into()))?;
            stamp(Scope::Versions, true, *index, graded, document)
        }
    }
}

fn has_stale_versions(graded: &Graded, index: usize) -> bool {
    let mut stale = graded.settled.decisions[index].stale.iter();
    stale.any(|stale| stale.scope == Scope::Versions)
}

/// Notes the work that a decision is made on, or takes that note away with the decision.
fn stamp(
    scope: Scope,
    is_decided: bool,
    index: usize,
    graded: &Graded,
    document: &mut Document,
) -> Result<()> {
    let fingerprint = is_decided.then(|| scope.fingerprint(graded.grades[index].submission).into());
    document.set(index, &["made_on", &scope.key()], fingerprint)
}

/// A number from 0 to `most`, with a point or a comma. An empty field gives none.
fn number(typed: &str, most: f64) -> Result<Option<Value>> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    match typed.trim().replace(',', ".").parse::<f64>() {
        Ok(number) if (0.0..=most).contains(&number) => {
            Ok(Some(round_points(number).min(most).into()))
        }
        _ => {
            let most = show_points(most);
            Err(anyhow!(tr!(
                "Type a number from 0 to {most}.",
                "Saisissez un nombre de 0 à {most}."
            )))
        }
    }
}

fn text(typed: &str) -> Option<Value> {
    Some(typed.trim())
        .filter(|text| !text.is_empty())
        .map(Value::from)
}
