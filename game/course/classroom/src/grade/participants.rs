//! The mark of each participant of the worksheet, or why they have none.

use text::tr;

use super::marks::Grade;
use super::settled::Settled;
use crate::roster::{Participant, Place};

pub struct ParticipantResult<'a> {
    pub participant: &'a Participant,
    /// The index of their submission's grade.
    pub grade: Option<usize>,
    /// Their final mark, on the scale of the weights.
    pub mark: Result<f64, Blank<'a>>,
}

pub enum Blank<'a> {
    Absent,
    /// The names of the submissions that may be theirs.
    Unsure(Vec<&'a str>),
    Provisional(&'a str),
    /// The marks of this submission's students differ, and none is surely theirs.
    NotInRecord(&'a str),
}

impl<'a> ParticipantResult<'a> {
    pub fn new(settled: &'a Settled, index: usize, grades: &[Grade<'a>]) -> Self {
        let name = |&entry: &usize| settled.entries[entry].name();
        let place = &settled.roster.places[index];
        let mark = match place {
            Place::Absent => Err(Blank::Absent),
            Place::Unsure(entries) => Err(Blank::Unsure(entries.iter().map(name).collect())),
            Place::In(entry) => {
                let grade = &grades[*entry];
                match grade.student_of(index) {
                    Some(student) if student.is_set || !grade.is_provisional() => Ok(student.mark),
                    _ if grade.is_provisional() => Err(Blank::Provisional(name(entry))),
                    _ => Err(Blank::NotInRecord(name(entry))),
                }
            }
        };
        Self {
            participant: &settled.directory.participants[index],
            grade: match place {
                Place::In(entry) => Some(*entry),
                _ => None,
            },
            mark,
        }
    }

    /// Whether the instructor has to say who they are.
    pub fn is_asked(&self) -> bool {
        matches!(self.mark, Err(Blank::Unsure(_) | Blank::NotInRecord(_)))
    }
}

impl Blank<'_> {
    pub fn explain(&self) -> String {
        match self {
            Self::Absent => tr!(
                "no submission is known to be theirs",
                "aucun rendu connu n'est le sien"
            ),
            Self::Unsure(names) => tr!(
                "you have to say whether {} is theirs",
                "il vous reste à dire si {} est le sien",
                names.join(&tr!(" or ", " ou "))
            ),
            Self::Provisional(name) => {
                tr!(
                    "{name} is still to review",
                    "le rendu {name} est encore à revoir"
                )
            }
            Self::NotInRecord(name) => tr!(
                "you have to say who is who in the record of {name}",
                "il vous reste à dire qui est qui sur la fiche de {name}"
            ),
        }
    }
}
