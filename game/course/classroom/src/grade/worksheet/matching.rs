//! Which submission is a participant's, and which of its marks.

use super::sheet::Participant;
use crate::grade::marks::Grade;
use crate::grade::names::{is_part_of, is_same_person, letters};
use crate::intake::{Sender, Submission};

/// What ties a participant to a submission, from the surest down. Students write the record, so a name
/// never outranks what Moodle knows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    Number,
    Group,
    Name,
}

/// Everyone in the worksheet.
pub struct Participants(pub Vec<Participant>);

impl Participants {
    /// The participants who are tied to this submission in any way.
    pub fn of<'a>(&'a self, submission: &'a Submission) -> impl Iterator<Item = &'a Participant> {
        self.0
            .iter()
            .filter(move |participant| self.tie(participant, submission).is_some())
    }

    /// The indexes of the grades that are most surely this participant's.
    pub fn best_matches(&self, participant: &Participant, grades: &[Grade]) -> Vec<usize> {
        let ties: Vec<Option<Tie>> = grades
            .iter()
            .map(|grade| self.tie(participant, grade.submission))
            .collect();
        let Some(&surest) = ties.iter().flatten().min() else {
            return Vec::new();
        };
        (0..grades.len())
            .filter(|&index| ties[index] == Some(surest))
            .collect()
    }

    /// The mark under this participant's name, or under a part of it that fits no other member.
    pub fn own_mark(&self, participant: &Participant, grade: &Grade) -> Option<f64> {
        if let Some(student) = grade
            .students
            .iter()
            .find(|student| is_same_person(&student.name, &participant.name))
        {
            return Some(student.mark);
        }
        let members_who_fit = |part: &str| {
            self.of(grade.submission)
                .filter(|member| is_part_of(part, &member.name))
                .count()
        };
        let mut marks = Vec::new();
        for student in &grade.students {
            if is_part_of(&student.name, &participant.name) && members_who_fit(&student.name) == 1 {
                marks.push(student.mark);
            }
        }
        if let [only] = marks[..] {
            Some(only)
        } else {
            None
        }
    }

    fn tie(&self, participant: &Participant, submission: &Submission) -> Option<Tie> {
        if submission
            .senders
            .iter()
            .any(|sender| self.is_sender(participant, sender, submission))
        {
            Some(Tie::Number)
        } else if is_in_its_group(participant, submission) {
            Some(Tie::Group)
        } else if is_named_in(participant, submission) {
            Some(Tie::Name)
        } else {
            None
        }
    }

    /// Whether Moodle filed the submission under this participant. A group's number may equal a
    /// participant's by chance, so the name has to agree too.
    fn is_sender(
        &self,
        participant: &Participant,
        sender: &Sender,
        submission: &Submission,
    ) -> bool {
        if sender.number.is_none() || participant.number != sender.number {
            return false;
        }
        if participant.name.is_empty() {
            // Blind marking hides the names. Trust the number, unless the submission is named after
            // a group.
            return !self
                .0
                .iter()
                .any(|anyone| is_group_named(anyone, &submission.name));
        }
        // Older versions of Moodle write `Group-Student`.
        letters(&sender.name).ends_with(&letters(&participant.name))
            || is_same_person(&sender.name, &participant.name)
    }
}

fn is_in_its_group(participant: &Participant, submission: &Submission) -> bool {
    is_group_named(participant, &submission.name)
        || submission
            .senders
            .iter()
            .any(|sender| is_group_named(participant, &sender.name))
}

fn is_group_named(participant: &Participant, name: &str) -> bool {
    !participant.group.is_empty() && letters(&participant.group) == letters(name)
}

fn is_named_in(participant: &Participant, submission: &Submission) -> bool {
    if participant.name.is_empty() {
        return false;
    }
    is_same_person(&submission.name, &participant.name)
        || submission
            .students()
            .iter()
            .any(|student| is_same_person(&student.name, &participant.name))
}
