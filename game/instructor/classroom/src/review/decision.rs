//! What the page sends, and what that changes in `overrides.toml`.

use anyhow::{Context, Result, anyhow};
use checks::{round_points, show_points};
use serde::Deserialize;
use text::tr;
use toml_edit::{Array, Value};

use super::choices::{self, Effect};
use super::document::Document;
use super::items::Item;
use crate::grade::decisions::Person;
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
    same_mark: bool,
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
            (_, None) => Err(anyhow!(unknown())),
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
        let scope = Scope::Step(step.exercise, step.step);
        document.decide((index, scope), &path, points)?;
        let scope = Scope::StepComment(step.exercise, step.step);
        let path = [&["comments"], &path[..]].concat();
        document.decide((index, scope), &path, text(&self.comment))
    }

    fn on_whole(&self, index: usize, graded: &Graded, document: &mut Document) -> Result<()> {
        let grade = &graded.grades[index];
        let out_of = graded.weights.out_of();
        let mark = number(&self.mark, out_of)?;
        document.set(index, &["mark"], mark)?;
        document.set(index, &["reviewed"], self.accepts.then(|| true.into()))?;
        document.set(index, &["same_mark"], self.same_mark.then(|| true.into()))?;
        let penalty = number(&self.penalty, out_of)?;
        document.decide((index, Scope::Penalty), &["penalty"], penalty)?;
        document.decide((index, Scope::Comment), &["comment"], text(&self.comment))?;
        document.drop_stale_people(index)?;
        if self.is_group || grade.decided.alone == Some(false) {
            let alone = self.is_group.then(|| false.into());
            document.decide((index, Scope::People), &["alone"], alone)?;
        }

        for name in graded.settled.sections[index].decided.students.keys() {
            document.set(index, &["students", name], None)?;
        }
        for (student, typed) in grade.students.iter().zip(&self.own_marks) {
            let mark = number(typed, out_of)?;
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
        let decisions = &graded.settled.decisions[index];
        if decisions.stale(Scope::Versions).is_some() {
            document.set(index, &["use"], None)?;
        }
        document.renew(index, Scope::Whole);
        Ok(())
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
            document.drop_stale_people(*index)?;
            let path = ["participants", &number.to_string()];
            document.decide((*index, Scope::People), &path, Some(value))
        }),
        Effect::Use(index, name) => {
            let earlier = graded.grades[*index]
                .decided
                .versions
                .iter()
                .filter(|earlier| *earlier != name);
            let names: Array = earlier.chain([name]).collect();
            document.decide((*index, Scope::Versions), &["use"], Some(names.into()))
        }
        Effect::Alone(owes_one_exercise) => {
            document.set_alone(*owes_one_exercise);
            Ok(())
        }
        &Effect::Replace {
            index,
            number,
            theirs,
        } => {
            let path = ["replaces", &number.to_string()];
            document.decide((index, Scope::People), &path, Some(theirs.into()))
        }
        &Effect::Keep {
            index,
            participant,
            mark,
        } => set_own_mark((index, participant), mark, graded, document),
    }
}

/// Gives a participant this mark, in place of one that they had under any of their names.
fn set_own_mark(
    (index, participant): (usize, usize),
    mark: f64,
    graded: &Graded,
    document: &mut Document,
) -> Result<()> {
    let decisions = &graded.settled.decisions[index];
    let students = &graded.grades[index].students;
    for (name, (person, _)) in decisions.decided.students.keys().zip(&decisions.own_marks) {
        let named = match person {
            Person::Participant(named) => Some(*named),
            Person::Student(position) => students[*position].participant,
            Person::Named(_) => None,
        };
        if named == Some(participant) {
            document.set(index, &["students", name], None)?;
        }
    }
    let identifier = &graded.participants[participant].participant.identifier;
    let path = ["students", identifier];
    document.decide((index, Scope::Whole), &path, Some(mark.into()))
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
