//! What the page sends, and what that changes in `overrides.toml`.

use anyhow::{Context, Result, anyhow, bail};
use checks::{round_points, show_points};
use serde::Deserialize;
use text::tr;
use toml_edit::Value;

use super::choices;
use super::document::Document;
use super::effects::choose;
use super::items::Item;
use crate::grade::graded::Graded;
use crate::grade::overrides::Scope;

/// The fields of a card's form, as they were typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Decision {
    /// The key of the card's item.
    pub item: String,
    /// The position of the choice that was picked. The other fields then do not count.
    choice: Option<usize>,
    /// Whether it also serves for the answers that give the same values.
    pub for_all: bool,
    points: String,
    /// A percentage of a step.
    price: String,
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
                self.on_step(item, graded, document)?;
                if self.for_all {
                    for other in item.alike(graded) {
                        self.on_twin(other, graded, document)?;
                    }
                }
                Ok(())
            }
            (Item::Mistake(index), None) => {
                let mistake = &graded.mistakes[index];
                let path = |key| [mistake.exercise.name(), &mistake.key, key];
                let percentage = number(&self.price, 100.0)?.and_then(|value| value.as_float());
                let price = percentage.map(|percentage| (100.0 * percentage).round() / 10_000.0);
                document.set_on_mistake(&path("price"), price.map(Value::from))?;
                document.set_on_mistake(&path("comment"), text(&self.comment))
            }
            (Item::Whole(index), None) => self.on_whole(index, graded, document),
            (_, None) => Err(anyhow!(unknown())),
        }
    }

    /// An answer that is decided with another keeps the comment that it has.
    fn on_twin(&self, item: Item, graded: &Graded, document: &mut Document) -> Result<()> {
        let comment = item.step(graded).and_then(|step| step.comment);
        let decision = Self {
            points: self.points.clone(),
            comment: comment.unwrap_or(&self.comment).to_owned(),
            ..Self::default()
        };
        decision.on_step(item, graded, document)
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
        if self.accepts && mark.is_none() && grade.is_unseen() {
            bail!(tr!(
                "No answer could be read here, so there is nothing to accept. Type the mark.",
                "Aucune réponse n'a pu être lue ici : il n'y a rien à valider. Saisissez la note."
            ));
        }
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
                .any(|other| other.name == student.name && other.id != student.id);
            let is_by_id =
                student.participant.is_some() && (has_namesake || student.exercises.is_empty());
            let name = if is_by_id { &student.id } else { &student.name };
            document.set(index, &["students", name], mark)?;
        }
        if document.keep_stale(index, Scope::Versions) {
            document.set(index, &["use"], None)?;
        }
        document.renew(index, Scope::Whole);
        Ok(())
    }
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
