//! A whole class, marked. Every output is written from this, so that they all agree.

use checks::Weights;
use text::tr;

use super::class::Class;
use super::judge::Judgements;
use super::known_mistakes::{self, KnownMistake};
use super::likeness::Likenesses;
use super::marks::Grade;
use super::participants::ParticipantResult;
use super::settled::{Settled, default_group_remark};
use crate::roster::is_default_group;

/// The most submissions that a remark names.
const MOST_NAMED: usize = 5;

pub struct Graded<'a> {
    pub settled: &'a Settled,
    pub weights: &'a Weights,
    pub grades: Vec<Grade<'a>>,
    /// One for each row of the worksheet.
    pub participants: Vec<ParticipantResult<'a>>,
    pub likenesses: Likenesses,
    pub mistakes: Vec<KnownMistake>,
    pub judgements: &'a Judgements,
}

impl<'a> Graded<'a> {
    pub fn new(class: &'a Class, settled: &'a Settled) -> Self {
        let grade = |index| Grade::new(settled, index, &class.judgements);
        let grades: Vec<Grade> = (0..settled.entries.len()).map(grade).collect();
        let participant = |index| ParticipantResult::new(settled, index, &grades);
        Self {
            settled,
            weights: &settled.weights,
            participants: (0..settled.directory.participants.len())
                .map(participant)
                .collect(),
            likenesses: Likenesses::new(&grades),
            mistakes: known_mistakes::of(&grades),
            judgements: &class.judgements,
            grades,
        }
    }

    /// What the instructor should know of a submission, though it changes no mark. Students never read it.
    pub fn remarks(&self, index: usize) -> Vec<String> {
        let grade = &self.grades[index];
        let mut remarks = Vec::from_iter(
            grade
                .lateness
                .as_ref()
                .map(|late| tr!("Handed in: {late}", "Remise : {late}")),
        );
        if is_default_group(&grade.entry.given_name) && grade.has_participants {
            remarks.push(default_group_remark());
        }
        if !grade.submission.unread.is_empty() && !grade.is_provisional() {
            let files = grade.submission.unread.join(" ; ");
            remarks.push(tr!("Not read: {files}", "Non lu : {files}"));
        }
        if self.had_other_weights(index) {
            remarks.push(tr!(
                "Its handout had other weights.",
                "Son sujet avait un autre barème."
            ));
        }
        let twins = self.likenesses.of_whole(index);
        if twins.len() > 1 {
            let names = self.names_of_others(twins, index);
            let is_identical = |&twin: &usize| {
                let sources = |grade: &'_ Grade<'a>| {
                    grade
                        .submission
                        .answers
                        .values()
                        .map(|answer| &answer.source)
                };
                sources(grade).eq(sources(&self.grades[twin]))
            };
            remarks.push(if twins.iter().take(MOST_NAMED).all(is_identical) {
                tr!("Its work is identical to that of: {names}", "Son travail est identique à celui de : {names}")
            } else {
                tr!(
                    "Its work is the same, but for names and layout, as that of: {names}",
                    "Son travail est le même, aux noms et à la présentation près, que celui de : {names}"
                )
            });
            return remarks;
        }
        for (position, step) in grade.steps.iter().enumerate() {
            let twins = self.likenesses.of_step(index, position);
            if twins.len() > 1 {
                let title = step.title();
                let names = self.names_of_others(twins, index);
                remarks.push(tr!(
                    "{title}: the same wrong answer, but for names and layout, as: {names}",
                    "{title} : la même réponse fausse, aux noms et à la présentation près, que : {names}"
                ));
            }
        }
        remarks
    }

    pub fn had_other_weights(&self, index: usize) -> bool {
        let own = self.grades[index].submission.weights.as_ref();
        own.is_some_and(|own| *own != self.weights.to_toml())
    }

    fn names_of_others(&self, indexes: &[usize], own: usize) -> String {
        self.names_of(indexes.iter().copied().filter(|&index| index != own))
    }

    /// The names of the first few of these submissions.
    pub fn names_of(&self, indexes: impl IntoIterator<Item = usize>) -> String {
        let names = indexes
            .into_iter()
            .map(|index| self.grades[index].submission.name.as_str());
        let mut names: Vec<&str> = names.take(MOST_NAMED + 1).collect();
        if let Some(last) = names.get_mut(MOST_NAMED) {
            *last = "…";
        }
        names.join(", ")
    }
}
