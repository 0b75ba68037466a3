//! What there is to look at in a class, and the lists in which the page offers it.

use std::collections::HashSet;

use checks::Status;
use text::{Text, tr};

use crate::digest::Digest;
use crate::grade::graded::Graded;
use crate::grade::participants::Blank;
use crate::grade::step_grade::StepGrade;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    /// One answer, by the index of its submission and the position of its step.
    Step(usize, usize),
    /// A submission as a whole.
    Whole(usize),
    /// Whose work is this participant's?
    Who(usize),
    /// Which participant handed in this submission?
    Owner(usize),
    /// Does this participant keep the mark that they have in Moodle?
    Marked(usize),
    /// What does a student in no group owe?
    Alone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Queue,
    Submissions,
    Exercises,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Queue, Self::Submissions, Self::Exercises];

    /// Its part of an address.
    pub fn key(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Submissions => "submissions",
            Self::Exercises => "exercises",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Queue => Text("To decide", "À décider"),
            Self::Submissions => Text("By submission", "Par rendu"),
            Self::Exercises => Text("By exercise", "Par exercice"),
        }
    }

    /// Its items, each under a heading.
    pub fn items(self, graded: &Graded) -> Vec<(String, Item)> {
        let mut items = Item::all(graded);
        match self {
            Self::Submissions => {
                let named = |item: Item| match item.submission() {
                    Some(index) => (graded.grades[index].submission.name.clone(), item),
                    None => (item.topic(graded), item),
                };
                return items.into_iter().map(named).collect();
            }
            Self::Queue => items.retain(|item| item.waits(graded)),
            Self::Exercises => items.retain(|item| matches!(item, Item::Step(..))),
        }
        // A whole submission comes after the answers, since accepting it accepts them too.
        let rank = |item: &Item| match *item {
            // It says which answers count.
            Item::Alone => (0, 0, false),
            Item::Step(_, position) => (
                1,
                position,
                item.step(graded)
                    .is_some_and(|step| step.status == Status::Passed),
            ),
            Item::Whole(_) => (2, 0, false),
            Item::Who(_) | Item::Owner(_) => (3, 0, false),
            Item::Marked(_) => (4, 0, false),
        };
        let mut headed: Vec<(String, Item)> = items
            .into_iter()
            .map(|item| (item.topic(graded), item))
            .collect();
        headed.sort_by_cached_key(|(topic, item)| (rank(item), topic.clone()));
        headed
    }
}

impl Item {
    pub fn all(graded: &Graded) -> Vec<Self> {
        let mut items = Vec::new();
        for (index, grade) in graded.grades.iter().enumerate() {
            items.push(Self::Whole(index));
            if graded.settled.sheet.is_some() && !grade.has_participants {
                items.push(Self::Owner(index));
            }
            let shown = grade
                .steps
                .iter()
                .enumerate()
                .filter(|(_, step)| step.is_worth_showing());
            items.extend(shown.map(|(position, _)| Self::Step(index, position)));
        }
        let decisions = graded.settled.decisions.iter();
        let ruled: HashSet<u64> = decisions
            .flat_map(|decisions| decisions.decided.participants.keys())
            .copied()
            .collect();
        for (index, result) in graded.participants.iter().enumerate() {
            if result.is_asked()
                || result
                    .participant
                    .number
                    .is_some_and(|number| ruled.contains(&number))
            {
                items.push(Self::Who(index));
            }
            if matches!(result.mark, Err(Blank::AlreadyMarked { .. })) {
                items.push(Self::Marked(index));
            }
        }
        if graded.settled.raises_alone || graded.settled.alone.is_some() {
            items.push(Self::Alone);
        }
        items
    }

    pub fn find(graded: &Graded, key: &str) -> Option<Self> {
        Self::all(graded)
            .into_iter()
            .find(|item| item.key(graded) == key)
    }

    /// Its part of an address, which stays the same when the class is graded again.
    pub fn key(self, graded: &Graded) -> String {
        let of_submission = |index: usize| Digest::of(&graded.grades[index].entry.id);
        let of_participant =
            |index: usize| Digest::of(&graded.participants[index].participant.identifier);
        let digest = match self {
            Self::Step(index, position) => of_submission(index).and(position.to_string()),
            Self::Whole(index) => of_submission(index),
            Self::Owner(index) => of_submission(index).and("owner"),
            Self::Who(index) => of_participant(index).and("who"),
            Self::Marked(index) => of_participant(index).and("marked"),
            Self::Alone => Digest::default(),
        };
        digest.short()
    }

    pub fn submission(self) -> Option<usize> {
        match self {
            Self::Step(index, _) | Self::Whole(index) | Self::Owner(index) => Some(index),
            Self::Who(_) | Self::Marked(_) | Self::Alone => None,
        }
    }

    pub fn step<'g>(self, graded: &'g Graded) -> Option<&'g StepGrade<'g>> {
        match self {
            Self::Step(index, position) => Some(&graded.grades[index].steps[position]),
            _ => None,
        }
    }

    /// Whether it needs a decision.
    pub fn waits(self, graded: &Graded) -> bool {
        match self {
            // Where no answer was found at all, one question about the whole is enough.
            Self::Step(index, position) => {
                let grade = &graded.grades[index];
                let step = &grade.steps[position];
                let has_answers = !grade.submission.answers.is_empty();
                grade.waits_on(step) && (has_answers || step.stale_comment.is_some())
            }
            Self::Whole(index) => {
                let grade = &graded.grades[index];
                !grade.doubts.is_empty()
                    || (grade.submission.answers.is_empty()
                        && grade.steps.iter().any(|step| grade.waits_on(step)))
            }
            Self::Who(index) => graded.participants[index].is_asked(),
            Self::Marked(_) => true,
            Self::Alone => graded.settled.alone.is_none(),
            Self::Owner(index) => {
                let places = &graded.settled.roster.places;
                let is_asked_elsewhere = places.iter().any(|place| place.may_be(index));
                !is_asked_elsewhere && !super::choices::of(graded, self).is_empty()
            }
        }
    }

    /// The other answers that have the same mistake, and that have had no decision.
    pub fn alike(self, graded: &Graded) -> Vec<Self> {
        let Self::Step(own, position) = self else {
            return Vec::new();
        };
        let mistake = |index: usize| mistake_of(&graded.grades[index].steps[position]);
        let Some(own_mistake) = mistake(own) else {
            return Vec::new();
        };
        let is_alike = |&index: &usize| {
            index != own
                && !graded.grades[index].steps[position].is_overridden
                && mistake(index).as_ref() == Some(&own_mistake)
        };
        (0..graded.grades.len())
            .filter(is_alike)
            .map(|index| Self::Step(index, position))
            .collect()
    }

    /// The heading under which it is listed with its like.
    fn topic(self, graded: &Graded) -> String {
        let Some(step) = self.step(graded) else {
            return match self {
                Self::Whole(_) => tr!("Whole submissions", "Rendus entiers"),
                Self::Marked(_) => tr!("Already marked in Moodle", "Déjà notés dans Moodle"),
                Self::Alone => tr!("The whole class", "Toute la classe"),
                _ => tr!("Who is who", "Qui est qui"),
            };
        };
        let what = match mistake_of(step) {
            Some((symptoms, _)) => symptoms
                .join(" ; ")
                .lines()
                .next()
                .unwrap_or_default()
                .to_owned(),
            None => step.status.label().to_string(),
        };
        format!("{} · {what}", step.title())
    }
}

/// What two answers have in common when they make the same mistake. Where the search found no account of
/// it, they must also fail the same checks, or be the same but for names if none could run.
fn mistake_of<'s>(step: &StepGrade<'s>) -> Option<(&'s [String], String)> {
    let judged = step.judged.filter(|judged| judged.answer.doubt.is_none())?;
    let judgement = judged.judgement;
    let evidence = match &judgement.marking.doubt {
        _ if judgement.symptoms.is_empty() => return None,
        None => String::new(),
        Some(_) if judgement.checks.contains(&true) => format!("{:?}", judgement.checks),
        Some(_) => judgement.shape.clone(),
    };
    Some((&judgement.symptoms, evidence))
}
