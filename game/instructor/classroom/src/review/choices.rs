//! The questions that are answered by picking from a list: who is who, which version to judge, what a
//! student in no group owes, and which of two marks stands.

use checks::show_points;
use text::tr;

use super::items::Item;
use crate::grade::graded::Graded;
use crate::grade::participants::Blank;
use crate::grade::versions;
use crate::roster::{Place, Ruling};

pub struct Choice {
    pub label: String,
    pub effect: Effect,
}

pub enum Effect {
    /// Rulings on one participant, by their number, each in the section of one submission.
    Rule(u64, Vec<(usize, Ruling)>),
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
        Item::Who(participant) => for_participant(graded, participant).unwrap_or_default(),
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
                    label: tr!("Judge {name}", "Évaluer {name}"),
                    effect: Effect::Use(index, name.to_owned()),
                }
            };
            files.iter().map(choice).collect()
        }
        Item::Whole(_) => Vec::new(),
        Item::Marked(participant) => between_marks(graded, participant).unwrap_or_default(),
        Item::Alone => vec![
            Choice {
                label: tr!(
                    "One exercise: what they signed, or else their best",
                    "Un exercice : ce qu'il a signé, ou à défaut son meilleur"
                ),
                effect: Effect::Alone(true),
            },
            Choice {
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
        label: tr!("Keep {}", "Garder {}", show_points(theirs)),
        effect: Effect::Keep {
            index,
            participant,
            mark: theirs * graded.weights.out_of() / result.participant.maximum?,
        },
    };
    let replace = Choice {
        label: tr!("Replace it by {}", "La remplacer par {}", show_points(ours)),
        effect: Effect::Replace {
            index,
            number,
            theirs,
        },
    };
    Some(vec![keep, replace])
}

fn for_participant(graded: &Graded, participant: usize) -> Option<Vec<Choice>> {
    let number = graded.participants[participant].participant.number?;
    let place = &graded.settled.roster.places[participant];
    let is_candidate = |&index: &usize| {
        let has_ruling = graded.settled.decisions[index]
            .decided
            .participants
            .contains_key(&number);
        has_ruling || place.may_be(index) || *place == Place::In(index)
    };
    let candidates: Vec<usize> = (0..graded.grades.len()).filter(is_candidate).collect();
    let refusals = || candidates.iter().map(|&index| (index, Ruling::NotTheirs));
    let mut choices = Vec::new();
    for &index in &candidates {
        let grade = &graded.grades[index];
        let name = &grade.submission.name;
        let choice = |label, ruling| Choice {
            label,
            effect: Effect::Rule(
                number,
                refusals()
                    .filter(|(other, _)| *other != index)
                    .chain([(index, ruling)])
                    .collect(),
            ),
        };
        let free = grade.students.iter().filter(|student| {
            student.participant.is_none_or(|other| other == participant)
                && !student.exercises.is_empty()
        });
        for student in free {
            let exercises =
                Vec::from_iter(student.exercises.iter().map(|exercise| exercise.name())).join(", ");
            let signer = &student.name;
            let label = tr!(
                "Is \"{signer}\" in {name}, who signed {exercises}",
                "Est « {signer} » dans {name}, qui a signé {exercises}"
            );
            choices.push(choice(label, Ruling::Student(signer.clone())));
        }
        choices.push(choice(
            tr!("Gets the mark of {name}", "Reçoit la note de {name}"),
            Ruling::Theirs,
        ));
    }
    choices.push(Choice {
        label: tr!("Handed in nothing", "N'a rien rendu"),
        effect: Effect::Rule(number, refusals().collect()),
    });
    Some(choices)
}

/// Each participant who has no submission, unless the instructor has said that this one is not theirs.
fn owners(graded: &Graded, index: usize) -> Vec<Choice> {
    let ruled = &graded.settled.decisions[index].decided.participants;
    let without_work = graded
        .participants
        .iter()
        .filter(|result| result.grade.is_none());
    let choices = without_work.filter_map(|result| {
        let participant = result.participant;
        let number = participant
            .number
            .filter(|number| !ruled.contains_key(number))?;
        let parts = [
            &participant.name,
            &participant.group,
            &participant.identifier,
        ];
        let parts: Vec<&str> = parts
            .into_iter()
            .map(String::as_str)
            .filter(|part| !part.is_empty())
            .collect();
        Some(Choice {
            label: parts.join(" · "),
            effect: Effect::Rule(number, vec![(index, Ruling::Theirs)]),
        })
    });
    choices.collect()
}
