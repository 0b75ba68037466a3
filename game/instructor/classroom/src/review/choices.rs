//! The questions that are answered by picking from a list: who is who, which version to judge, what a
//! student in no group owes, and which of two marks stands.

use std::collections::BTreeMap;

use checks::{Exercise, show_points};
use text::tr;

use super::items::Item;
use crate::grade::graded::Graded;
use crate::grade::participants::Blank;
use crate::grade::versions;
use crate::roster::{Place, Ruling, is_default_group};

pub struct Choice {
    pub label: String,
    pub effect: Effect,
    /// Whether it is among the many that are offered in a list, after the likely ones.
    pub is_far: bool,
}

impl Choice {
    fn new(label: String, effect: Effect) -> Self {
        Self {
            label,
            effect,
            is_far: false,
        }
    }
}

pub enum Effect {
    /// Gives each of these participants this submission and this place in it, or none.
    Place(Vec<usize>, Option<(usize, Ruling)>),
    /// Says that a submission is nobody's.
    Stray(usize),
    /// The name to add to a submission's `use`.
    Use(usize, String),
    /// Whether a student in no group owes only one exercise.
    Alone(bool),
    /// Our mark replaces the one that the participant of this number has in Moodle.
    Replace {
        index: usize,
        number: u64,
        theirs: f64,
    },
    /// The mark in Moodle becomes the participant's own here too. It is on the scale of the weights.
    Keep {
        index: usize,
        participant: usize,
        mark: f64,
    },
}

pub fn of(graded: &Graded, item: Item) -> Vec<Choice> {
    match item {
        Item::Who(participant) => for_participant(graded, participant),
        Item::Owner(index) => owners(graded, index),
        Item::Step(index, _) => {
            let judged = item.step(graded).and_then(|step| step.judged);
            let mut files = judged
                .map(|judged| versions::files(judged.answer))
                .unwrap_or_default();
            // Their numbers must not change with the one that is picked.
            files.sort_unstable();
            let choice = |file: &&str| {
                let name = versions::name_to_pick(file, &files);
                Choice {
                    is_far: false,
                    label: tr!("Judge {name}", "Évaluer {name}"),
                    effect: Effect::Use(index, name.to_owned()),
                }
            };
            files.iter().map(choice).collect()
        }
        Item::Whole(_) | Item::Mistake(_) => Vec::new(),
        Item::Marked(participant) => between_marks(graded, participant).unwrap_or_default(),
        Item::Alone => vec![
            Choice {
                is_far: false,
                label: tr!(
                    "One exercise: what they signed, or else their best",
                    "Un exercice : ce qu'il a signé, ou à défaut son meilleur"
                ),
                effect: Effect::Alone(true),
            },
            Choice {
                is_far: false,
                label: tr!("The whole lab", "Tout le TP"),
                effect: Effect::Alone(false),
            },
        ],
    }
}

fn between_marks(graded: &Graded, participant: usize) -> Option<Vec<Choice>> {
    let result = &graded.participants[participant];
    let index = result.grade?;
    let Err(Blank::AlreadyMarked {
        number,
        theirs,
        ours,
    }) = result.mark
    else {
        return None;
    };
    let keep = Choice {
        is_far: false,
        label: tr!("Keep {}", "Garder {}", show_points(theirs)),
        effect: Effect::Keep {
            index,
            participant,
            mark: theirs * graded.weights.out_of() / result.participant.maximum?,
        },
    };
    let replace = Choice {
        is_far: false,
        label: tr!("Replace it by {}", "La remplacer par {}", show_points(ours)),
        effect: Effect::Replace {
            index,
            number,
            theirs,
        },
    };
    Some(vec![keep, replace])
}

/// Every signature of every submission, since any may have been given to the wrong person.
fn for_participant(graded: &Graded, participant: usize) -> Vec<Choice> {
    let Some(number) = graded.participants[participant].participant.number else {
        return Vec::new();
    };
    let place = &graded.settled.roster.places[participant];
    let mut choices = Vec::new();
    for (index, grade) in graded.grades.iter().enumerate() {
        let is_near = place.may_be(index)
            || *place == Place::In(index)
            || grade.decided.participants.contains_key(&number);
        let mut offer = |label, ruling| {
            let effect = Effect::Place(vec![participant], Some((index, ruling)));
            choices.push(Choice {
                label,
                effect,
                is_far: !is_near,
            });
        };
        let name = &grade.submission.name;
        for (signed, student) in grade.submission.students().iter().zip(&grade.students) {
            let signer = &signed.name;
            let exercises = Exercise::list(&student.exercises);
            let mut label = tr!(
                "{name}: is \"{signer}\", who signed {exercises}",
                "{name} : est « {signer} », qui a signé {exercises}"
            );
            if let Some(other) = student.participant.filter(|&other| other != participant) {
                let other = graded.participants[other].participant.title();
                label += &tr!(" (in place of {other})", " (à la place de {other})");
            }
            offer(label, Ruling::Student(signer.clone()));
        }
        offer(
            tr!("{name}: gets its mark", "{name} : reçoit sa note"),
            Ruling::Theirs,
        );
    }
    choices.push(Choice::new(
        tr!("Handed in nothing", "N'a rien rendu"),
        Effect::Place(vec![participant], None),
    ));
    choices
}

/// Each group and each participant who has no submission, or nobody.
fn owners(graded: &Graded, index: usize) -> Vec<Choice> {
    let mut groups: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    let mut people = Vec::new();
    for (position, result) in graded.participants.iter().enumerate() {
        let participant = result.participant;
        if result.grade.is_some() || participant.number.is_none() {
            continue;
        }
        let is_in_a_group = !participant.group.is_empty() && !is_default_group(&participant.group);
        if is_in_a_group {
            groups.entry(&participant.group).or_default().push(position);
        }
        people.push(Choice {
            label: format!("{} · {}", participant.title(), participant.identifier),
            effect: Effect::Place(vec![position], Some((index, Ruling::Theirs))),
            is_far: is_in_a_group,
        });
    }
    let of_group = |(group, members): (&str, Vec<usize>)| {
        let names = members
            .iter()
            .map(|&member| graded.participants[member].participant.title());
        let names = Vec::from_iter(names).join(", ");
        let label = tr!(
            "{group}: {names}. Whoever is not in its record gets the group's mark",
            "{group} : {names}. Qui n'est pas sur sa fiche reçoit la note du groupe"
        );
        Choice::new(label, Effect::Place(members, Some((index, Ruling::Theirs))))
    };
    let nobody = Choice::new(
        tr!("Nobody's in this class", "À personne dans cette classe"),
        Effect::Stray(index),
    );
    groups
        .into_iter()
        .map(of_group)
        .chain(people)
        .chain([nobody])
        .collect()
}
