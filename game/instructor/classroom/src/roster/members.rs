//! Which student of a submission's record each of its participants is.

use super::directory::Directory;
use super::entries::Identified;
use super::names::{Likeness, only_match};
use super::{Ruling, Rulings};

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub participant: usize,
    /// Their index in the record, if they are surely one of its students.
    pub student: Option<usize>,
    /// Whether the instructor has said that the submission is theirs.
    pub is_ruled: bool,
}

pub fn members(
    entry: &Identified,
    participants: &[usize],
    directory: &Directory,
    rulings: &Rulings,
) -> Vec<Member> {
    let students = entry.submission.students();
    let recorded = students.iter().map(|student| student.name.as_str());
    let member = |&participant: &usize| Member {
        participant,
        student: match rulings.get(&participant) {
            Some(Ruling::Student(name)) => only_match(name, recorded.clone()),
            _ => None,
        },
        is_ruled: rulings.contains_key(&participant),
    };
    let mut members: Vec<Member> = participants.iter().map(member).collect();

    for likeness in [Likeness::Same, Likeness::Reordered, Likeness::Part] {
        let mut pairs = Vec::new();
        for (student, typed) in recorded.clone().enumerate() {
            let is_taken = members.iter().any(|member| member.student == Some(student));
            for (index, member) in members.iter().enumerate() {
                let full = &directory.participants[member.participant].name;
                if !is_taken && member.student.is_none() && likeness.holds(typed, full) {
                    pairs.push((index, student));
                }
            }
        }
        for &(member, student) in &pairs {
            let rivals = pairs
                .iter()
                .filter(|pair| pair.0 == member || pair.1 == student);
            if rivals.count() == 1 {
                members[member].student = Some(student);
            }
        }
    }
    // One who hands in alone is the student of their record, however they spell their name.
    if let ([only], [_]) = (&mut members[..], students) {
        only.student = Some(0);
    }
    members
}
