//! What there is to look at in a class.

use checks::show_points;
use text::{Text, printable, tr};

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
    /// A known mistake, for all who make it.
    Mistake(usize),
    /// A participant: their work, their signature and their mark.
    Who(usize),
    /// Which participant handed in this submission?
    Owner(usize),
    /// Does this participant keep the mark that they have in Moodle?
    Marked(usize),
    /// What does a student in no group owe?
    Alone,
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
        items.extend((0..graded.mistakes.len()).map(Self::Mistake));
        for (index, result) in graded.participants.iter().enumerate() {
            items.push(Self::Who(index));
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
            Self::Mistake(index) => {
                let mistake = &graded.mistakes[index];
                Digest::of(mistake.exercise.name()).and(&mistake.key)
            }
            Self::Who(index) => of_participant(index).and("who"),
            Self::Marked(index) => of_participant(index).and("marked"),
            Self::Alone => Digest::default(),
        };
        digest.short()
    }

    pub fn submission(self) -> Option<usize> {
        match self {
            Self::Step(index, _) | Self::Whole(index) | Self::Owner(index) => Some(index),
            Self::Mistake(_) | Self::Who(_) | Self::Marked(_) | Self::Alone => None,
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
        if self
            .submission()
            .is_some_and(|index| graded.grades[index].is_stray())
        {
            return false;
        }
        match self {
            Self::Mistake(_) => false,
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
                let may_be_somebodys = graded
                    .participants
                    .iter()
                    .any(|result| result.grade.is_none());
                !is_asked_elsewhere && (may_be_somebodys || graded.grades[index].is_provisional())
            }
        }
    }

    /// The other answers that nothing explains either, that give the same values, and that have had no decision.
    pub fn alike(self, graded: &Graded) -> Vec<Self> {
        let Self::Step(own, position) = self else {
            return Vec::new();
        };
        let values = |index: usize| values_of(&graded.grades[index].steps[position]);
        let Some(own_values) = values(own) else {
            return Vec::new();
        };
        let is_alike = |&index: &usize| {
            index != own
                && !graded.grades[index].steps[position].is_overridden
                && values(index).as_ref() == Some(&own_values)
        };
        (0..graded.grades.len())
            .filter(is_alike)
            .map(|index| Self::Step(index, position))
            .collect()
    }

    /// The heading under which it is listed with its like.
    pub fn topic(self, graded: &Graded) -> String {
        let Some(step) = self.step(graded) else {
            return match self {
                Self::Whole(_) => tr!("Whole submissions", "Rendus entiers"),
                Self::Mistake(index) => graded.mistakes[index].exercise.to_string(),
                Self::Marked(_) => tr!("Already marked in Moodle", "Déjà notés dans Moodle"),
                Self::Alone => tr!("The whole class", "Toute la classe"),
                _ => tr!("Who is who", "Qui est qui"),
            };
        };
        let known = step
            .marking
            .iter()
            .flat_map(|marking| marking.known.values());
        let mut what = Vec::from_iter(known.cloned()).join(" ; ");
        if what.is_empty() {
            what = step.label().to_string();
        }
        format!("{} · {what}", step.title())
    }

    /// The name of its submission, its participant or its mistake.
    pub fn name(self, graded: &Graded) -> String {
        printable(match self {
            Self::Who(index) | Self::Marked(index) => {
                graded.participants[index].participant.title()
            }
            Self::Mistake(index) => &graded.mistakes[index].sentence,
            Self::Alone => Text("Students in no group", "Étudiants sans groupe").get(),
            Self::Step(index, _) | Self::Whole(index) | Self::Owner(index) => {
                &graded.grades[index].submission.name
            }
        })
    }

    pub fn what(self, graded: &Graded) -> String {
        match self {
            Self::Step(index, position) => graded.grades[index].steps[position].title(),
            Self::Whole(_) => tr!("the whole", "l'ensemble"),
            Self::Mistake(index) => graded.mistakes[index].exercise.to_string(),
            Self::Who(_) => tr!("their work and their mark", "son travail et sa note"),
            Self::Owner(_) => tr!("whose is it?", "à qui est-il ?"),
            Self::Marked(_) => tr!("which mark stands?", "quelle note garder ?"),
            Self::Alone => tr!("what do they owe?", "que doivent-ils rendre ?"),
        }
    }

    pub fn title(self, graded: &Graded) -> String {
        format!("{} · {}", self.name(graded), self.what(graded))
    }

    /// Its points, its mark or its number of answers.
    pub fn figure(self, graded: &Graded) -> Option<String> {
        match self {
            Self::Step(..) => self
                .step(graded)
                .filter(|step| !step.is_unseen)
                .map(|step| show_points(step.points)),
            Self::Whole(index) => Some(&graded.grades[index])
                .filter(|grade| !grade.is_unseen())
                .map(|grade| show_points(grade.mark)),
            Self::Mistake(index) => Some(format!("× {}", graded.mistakes[index].answers.len())),
            Self::Who(index) => graded.participants[index]
                .mark
                .as_ref()
                .ok()
                .map(|&mark| show_points(mark)),
            Self::Owner(_) | Self::Marked(_) | Self::Alone => None,
        }
    }
}

/// What unexplained answers must share to be decided together: their values or, if they give none, all
/// their text but for names.
fn values_of(step: &StepGrade) -> Option<String> {
    let judged = step.judged.filter(|judged| judged.answer.doubt.is_none())?;
    let marking = &judged.judgement.marking;
    marking.doubt.as_ref()?;
    Some(
        marking
            .values
            .map_or(judged.judgement.shape.clone(), |values| values.to_string()),
    )
}
