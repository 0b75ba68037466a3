//! Fills in Moodle's offline grading worksheet, and leaves all else in it as it is.

mod matching;
mod sheet;

use std::collections::BTreeSet;
use std::path::Path;

use checks::{Weights, round_points};
use text::tr;

use self::matching::Participants;
use self::sheet::{Participant, Sheet};
use super::marks::Grade;
use super::names::is_same_person;
use crate::intake::Submission;
use crate::roster::is_default_group;

pub const FILE: &str = "worksheet.csv";

pub struct Worksheet {
    sheet: Sheet,
    participants: Participants,
}

pub struct Filled {
    pub csv: String,
    /// Whose marks were not written, and why.
    pub remarks: Vec<String>,
}

/// Why a participant who has a submission gets no mark.
enum Obstacle<'a> {
    SeveralSubmissions,
    Locked,
    NoMaximum,
    Provisional(&'a Submission),
    /// The group's marks differ, and none is under this participant's name.
    NotInRecord(&'a Submission),
}

impl Worksheet {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let sheet = Sheet::open(path)?;
        Ok(Self {
            participants: Participants(sheet.participants()),
            sheet,
        })
    }

    pub fn names(&self) -> Vec<&str> {
        let names = self
            .participants
            .0
            .iter()
            .map(|participant| participant.name.as_str());
        names.filter(|name| !name.is_empty()).collect()
    }

    /// Whether several participants share this submission.
    pub fn is_group(&self, submission: &Submission) -> bool {
        self.participants.of(submission).count() > 1
    }

    pub fn fill(mut self, grades: &[Grade], weights: &Weights) -> anyhow::Result<Filled> {
        let mut remarks = Vec::new();
        let mut matched = BTreeSet::new();
        for (row, participant) in self.participants.0.iter().enumerate() {
            let matches = self.participants.best_matches(participant, grades);
            matched.extend(matches.iter().copied());
            let grade = match matches[..] {
                [] => continue,
                [only] => &grades[only],
                _ => {
                    remarks.push(Obstacle::SeveralSubmissions.remark(participant));
                    continue;
                }
            };
            match self.scaled_mark(participant, grade, weights) {
                Ok(mark) => {
                    self.sheet.set_mark(row, mark);
                    if let Some(comment) = &grade.decided.comment {
                        self.sheet.set_comment(row, comment);
                    }
                }
                Err(obstacle) => remarks.push(obstacle.remark(participant)),
            }
        }

        for index in (0..grades.len()).filter(|index| !matched.contains(index)) {
            let name = &grades[index].submission.name;
            remarks.push(tr!(
                "Worksheet: no participant matches {name}",
                "Formulaire : aucun participant ne correspond à {name}"
            ));
        }
        Ok(Filled {
            csv: self.sheet.into_csv()?,
            remarks,
        })
    }

    /// A participant's own mark, on the worksheet's scale.
    fn scaled_mark<'a>(
        &self,
        participant: &Participant,
        grade: &Grade<'a>,
        weights: &Weights,
    ) -> Result<f64, Obstacle<'a>> {
        if participant.is_locked {
            return Err(Obstacle::Locked);
        }
        let maximum = participant.maximum.ok_or(Obstacle::NoMaximum)?;
        let is_decided = grade
            .decided
            .students
            .keys()
            .any(|name| is_same_person(name, &participant.name));
        if grade.is_provisional() && !is_decided {
            return Err(Obstacle::Provisional(grade.submission));
        }
        let mark = self
            .participants
            .own_mark(participant, grade)
            .or_else(|| self.common_mark(grade));
        let mark = mark.ok_or(Obstacle::NotInRecord(grade.submission))?;
        Ok(round_points(mark * maximum / weights.out_of()))
    }

    /// The mark of whoever is behind a submission, if that does not depend on which of them it is.
    fn common_mark(&self, grade: &Grade) -> Option<f64> {
        // Moodle's default group holds every student who has no group. They did not work together,
        // so one member's mark must not go to the others.
        if is_default_group(&grade.submission.name) {
            return None;
        }
        let recorded = grade
            .students
            .iter()
            .filter(|student| !student.exercises.is_empty());
        let marks: Vec<f64> = recorded.map(|student| student.mark).collect();
        match marks[..] {
            [only] if !self.is_group(grade.submission) => Some(only),
            _ if marks.iter().all(|&mark| mark == grade.mark) => Some(grade.mark),
            _ => None,
        }
    }
}

impl Obstacle<'_> {
    fn remark(&self, participant: &Participant) -> String {
        let name = &participant.name;
        let why = match self {
            Self::SeveralSubmissions => tr!(
                "several submissions match",
                "plusieurs rendus correspondent"
            ),
            Self::Locked => tr!(
                "Moodle has locked this grade",
                "Moodle a verrouillé cette note"
            ),
            Self::NoMaximum => tr!(
                "the maximum is not a number",
                "le maximum n'est pas un nombre"
            ),
            Self::Provisional(submission) => tr!(
                "{} is still to review",
                "{} est encore à revoir",
                submission.name
            ),
            Self::NotInRecord(submission) => tr!(
                "the record of {} does not have this name. Add to its overrides: students.\"{name}\" = …",
                "la fiche de {} ne contient pas ce nom. Ajoutez à vos décisions : students.\"{name}\" = …",
                submission.name
            ),
        };
        let who = if name.is_empty() {
            &participant.identifier
        } else {
            name
        };
        tr!(
            "Worksheet: no mark for {who}: {why}",
            "Formulaire : pas de note pour {who} : {why}"
        )
    }
}
