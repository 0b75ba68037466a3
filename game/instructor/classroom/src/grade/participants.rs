//! The mark of each participant of the worksheet, or why they have none.

use checks::{Weights, round_points, show_points};
use text::tr;

use super::marks::{Grade, StudentGrade};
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
    /// The worksheet has another mark for them, which did not come from here.
    AlreadyMarked {
        number: u64,
        /// The worksheet's mark and ours, both on the worksheet's scale.
        theirs: f64,
        ours: f64,
    },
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
                    Some(student) if student.is_set || !grade.is_provisional() => {
                        already_marked(settled, index, grade, student).map_or(Ok(student.mark), Err)
                    }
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

    /// What goes in their row of the worksheet, if anything.
    pub fn to_upload(&self, weights: &Weights) -> Option<f64> {
        on_worksheet(self.participant, *self.mark.as_ref().ok()?, weights)
    }
}

/// A mark on the worksheet's scale, if the participant's row can take one.
fn on_worksheet(participant: &Participant, mark: f64, weights: &Weights) -> Option<f64> {
    let maximum = participant.maximum.filter(|_| !participant.is_locked)?;
    Some(round_points(mark * maximum / weights.out_of()))
}

/// The question to ask, if this student's mark would replace one that somebody gave in Moodle.
fn already_marked(
    settled: &Settled,
    index: usize,
    grade: &Grade,
    student: &StudentGrade,
) -> Option<Blank<'static>> {
    let participant = &settled.directory.participants[index];
    let number = participant.number?;
    let theirs = round_points(participant.mark?);
    let ours = on_worksheet(participant, student.mark, &settled.weights)?;
    let is_dealt_with = |mark| settled.ledger.has_dealt_with(participant, mark);
    // To give this very student a new mark is to answer the question.
    let is_answered = grade.decided.replaces.get(&number) == Some(&theirs)
        || (student.is_set && !is_dealt_with(ours));
    let may_replace = ours == theirs || is_dealt_with(theirs) || is_answered;
    (!may_replace).then_some(Blank::AlreadyMarked {
        number,
        theirs,
        ours,
    })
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
            &Self::AlreadyMarked {
                number,
                theirs,
                ours,
            } => {
                let line = format!("replaces.{number} = {theirs}");
                let theirs = show_points(theirs);
                let ours = show_points(ours);
                tr!(
                    "Moodle already has {theirs}, which stays until you choose between it and {ours}, \
                     in the review or with {line}",
                    "Moodle a déjà {theirs}, qui reste tant que vous n'avez pas choisi entre cette note et {ours}, \
                     dans la relecture ou avec {line}"
                )
            }
        }
    }
}
