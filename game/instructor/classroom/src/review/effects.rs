//! What picking a choice changes in `overrides.toml`.

use anyhow::{Context, Result};
use toml_edit::Array;

use super::choices::Effect;
use super::document::Document;
use crate::grade::decisions::Person;
use crate::grade::graded::Graded;
use crate::grade::overrides::Scope;
use crate::roster::{Place, Ruling};

pub fn choose(effect: &Effect, graded: &Graded, document: &mut Document) -> Result<()> {
    match effect {
        Effect::Place(participants, place) => participants
            .iter()
            .try_for_each(|&participant| move_to(participant, place.as_ref(), graded, document)),
        &Effect::Stray(index) => {
            document.drop_stale_people(index)?;
            document.decide((index, Scope::People), &["stray"], Some(true.into()))
        }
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
        } => {
            document.drop_stale_marks(index)?;
            drop_own_mark((index, participant), graded, document)?;
            let identifier = &graded.participants[participant].participant.identifier;
            document.decide(
                (index, Scope::Whole),
                &["students", identifier],
                Some(mark.into()),
            )
        }
    }
}

/// Gives a participant a place in one submission, or in none, and takes them out of any other.
fn move_to(
    participant: usize,
    place: Option<&(usize, Ruling)>,
    graded: &Graded,
    document: &mut Document,
) -> Result<()> {
    let number = graded.participants[participant]
        .participant
        .number
        .context("no number")?;
    let before = &graded.settled.roster.places[participant];
    for (index, grade) in graded.grades.iter().enumerate() {
        let rulings = &grade.decided.participants;
        let was_near =
            before.may_be(index) || *before == Place::In(index) || rulings.contains_key(&number);
        let ruling = match place {
            Some((chosen, ruling)) if *chosen == index => ruling,
            _ if was_near => &Ruling::NotTheirs,
            _ => continue,
        };
        document.drop_stale_people(index)?;
        let value = match ruling {
            Ruling::NotTheirs => {
                drop_own_mark((index, participant), graded, document)?;
                false.into()
            }
            Ruling::Theirs => true.into(),
            Ruling::Student(name) => {
                // Whoever had been given that signature is asked about again.
                for (other, _) in rulings
                    .iter()
                    .filter(|(other, theirs)| **other != number && *theirs == ruling)
                {
                    document.set(index, &["participants", &other.to_string()], None)?;
                }
                name.into()
            }
        };
        document.decide(
            (index, Scope::People),
            &["participants", &number.to_string()],
            Some(value),
        )?;
    }
    Ok(())
}

/// Takes out the mark that a participant had under any of their names.
fn drop_own_mark(
    (index, participant): (usize, usize),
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
    Ok(())
}
