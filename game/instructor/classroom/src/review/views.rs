//! The lists in which the page offers a class's items.

use checks::Status;
use text::Text;

use super::items::Item;
use crate::grade::graded::Graded;
use crate::grade::participants::ParticipantResult;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Queue,
    Submissions,
    Exercises,
    Mistakes,
    People,
}

impl View {
    pub const ALL: [Self; 5] = [
        Self::Queue,
        Self::Submissions,
        Self::Exercises,
        Self::Mistakes,
        Self::People,
    ];

    /// Its part of an address.
    pub fn key(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Submissions => "submissions",
            Self::Exercises => "exercises",
            Self::Mistakes => "mistakes",
            Self::People => "participants",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Queue => Text("To decide", "À décider"),
            Self::Submissions => Text("By submission", "Par rendu"),
            Self::Exercises => Text("By exercise", "Par exercice"),
            Self::Mistakes => Text("Mistakes", "Erreurs"),
            Self::People => Text("Participants", "Participants"),
        }
    }

    /// Its items, each under a heading.
    pub fn items(self, graded: &Graded) -> Vec<(String, Item)> {
        let mut items = Item::all(graded);
        match self {
            Self::Submissions => {
                items.retain(|item| item.submission().is_some() || *item == Item::Alone);
                let named = |item: Item| match item.submission() {
                    Some(index) => (graded.grades[index].submission.name.clone(), item),
                    None => (item.topic(graded), item),
                };
                return items.into_iter().map(named).collect();
            }
            Self::People => {
                let of_group = |(index, result): (usize, &ParticipantResult)| {
                    (result.participant.group.clone(), Item::Who(index))
                };
                let mut people =
                    Vec::from_iter(graded.participants.iter().enumerate().map(of_group));
                // "Groupe 2" comes before "Groupe 10".
                people.sort_by_cached_key(|(group, _)| (group.len(), group.clone()));
                return people;
            }
            Self::Mistakes => items.retain(|item| matches!(item, Item::Mistake(_))),
            Self::Queue => items.retain(|item| item.waits(graded)),
            Self::Exercises => items.retain(|item| matches!(item, Item::Step(..))),
        }
        // A whole submission comes after the answers, since accepting it accepts them too.
        let rank = |item: &Item| match *item {
            // They say which answers count.
            Item::Alone | Item::Owner(_) => (0, 0, false),
            Item::Mistake(index) => (0, index, false),
            Item::Step(_, position) => (
                1,
                position,
                item.step(graded)
                    .is_some_and(|step| step.status == Status::Passed),
            ),
            Item::Whole(_) => (2, 0, false),
            Item::Who(_) => (3, 0, false),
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
