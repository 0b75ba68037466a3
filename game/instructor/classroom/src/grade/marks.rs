//! From points to a mark for the submission, and one for each student. Each rule of "How marks are
//! made", in `docs/grading.md`, has its function here.

use checks::{Exercise, Weights, show_points};
use text::tr;

use super::account::own_mark;
use super::basis::{Basis, alone_question};
use super::decisions::{Decisions, Person};
use super::judge::Judgements;
use super::overrides::{Override, Stale};
use super::settled::Settled;
use super::step_grade::StepGrade;
use crate::intake::Submission;
use crate::roster::{Identified, Member, Participant};

pub struct Grade<'a> {
    pub entry: &'a Identified,
    pub submission: &'a Submission,
    /// The grade of each step, in the order of [`checks::steps`].
    pub steps: Vec<StepGrade<'a>>,
    pub basis: Basis,
    /// Whether it is a group's work, where each student has a mark of their own.
    pub is_group: bool,
    /// Whether the mark waits for the instructor to say what a student in no group owes.
    pub waits_on_alone: bool,
    /// Why the own marks cannot rest on the record, whether or not the instructor has settled them.
    pub signing_flaws: Vec<String>,
    pub mark: f64,
    pub students: Vec<StudentGrade>,
    /// Whether any participant of the worksheet is behind it.
    pub has_participants: bool,
    /// How late it was, in the platform's words.
    pub lateness: Option<String>,
    /// The doubts that are about the whole submission, rather than about one answer.
    pub doubts: Vec<String>,
    /// Why the mark is provisional. Empty once it is final.
    pub to_review: Vec<String>,
    pub decided: &'a Override,
}

pub struct StudentGrade {
    /// What every output knows them by.
    pub id: String,
    pub name: String,
    /// Their index in the worksheet.
    pub participant: Option<usize>,
    /// The exercises that the student signed. There are none for one who is not in the record.
    pub exercises: Vec<Exercise>,
    pub mark: f64,
    /// Whether the instructor has set this very mark.
    pub is_set: bool,
}

impl<'a> Grade<'a> {
    pub fn new(settled: &'a Settled, index: usize, judgements: &'a Judgements) -> Self {
        let entry = &settled.entries[index];
        let submission = &entry.submission;
        let decisions = &settled.decisions[index];
        let decided = &decisions.decided;
        let weights = &settled.weights;
        let grade_step = |step| StepGrade::new(submission, step, judgements, settled, decisions);
        let steps: Vec<StepGrade> = checks::steps().map(grade_step).collect();
        let members = &settled.roster.members[index];
        let participants = members
            .iter()
            .map(|member| &settled.directory.participants[member.participant]);

        let is_group = settled.roster.is_group[index];
        let owes_one_exercise = match decided.alone {
            None if is_group => Some(false),
            None if settled.raises_alone => settled.alone,
            said => said.or(settled.alone).or(Some(false)),
        };
        let when_alone = Basis::when_alone(submission, &steps, weights);
        let mark_on = |basis: &Basis| basis.mark(&steps, weights);
        let record = submission.record.as_ref().filter(|_| is_group);

        let mut grade = Self {
            entry,
            submission,
            is_group,
            waits_on_alone: owes_one_exercise.is_none()
                && decided.mark.is_none()
                && mark_on(&when_alone) != mark_on(&Basis::WholeLab),
            basis: match owes_one_exercise {
                Some(true) => when_alone,
                _ => Basis::WholeLab,
            },
            signing_flaws: match record {
                Some(record) if owes_one_exercise != Some(true) => record.signing_flaws(weights),
                _ => Vec::new(),
            },
            steps,
            mark: 0.0,
            students: Vec::new(),
            has_participants: !members.is_empty(),
            lateness: lateness(submission, participants),
            doubts: Vec::new(),
            to_review: Vec::new(),
            decided,
        };
        let earned = grade.basis.mark(&grade.steps, weights);
        grade.mark = decided.mark.unwrap_or(grade.released(earned, weights));
        grade.add_recorded_students(weights);
        grade.add_participants(settled, index);
        grade.doubt_unknown_signers(members);
        grade.add_reasons_to_review(decisions);
        grade
    }

    /// The student who is the participant at this index of the worksheet, if that is known.
    pub fn student_of(&self, participant: usize) -> Option<&StudentGrade> {
        let mut students = self.students.iter();
        students.find(|student| student.participant == Some(participant))
    }

    /// Whether the instructor has said that it is nobody's.
    pub fn is_stray(&self) -> bool {
        self.decided.is_stray && !self.has_participants
    }

    /// Whether all its work may be in files that only a person can read, and none has been marked.
    pub fn is_unseen(&self) -> bool {
        let is_marked = self.decided.mark.is_some() || !self.decided.points.is_empty();
        !is_marked
            && self.submission.answers.is_empty()
            && self.steps.iter().any(|step| step.is_unseen)
    }

    pub fn is_provisional(&self) -> bool {
        !self.to_review.is_empty()
    }

    /// Whether the mark, or the feedback, waits for a decision on this step.
    pub fn waits_on(&self, step: &StepGrade) -> bool {
        let counts = step.out_of > 0.0 && self.basis.depends_on(step.exercise, &self.steps);
        let is_settled = self.decided.mark.is_some() || step.is_overridden;
        step.stale_comment.is_some() || (counts && step.reason.is_some() && !is_settled)
    }

    /// Whether each student's own mark is worked out from what they signed.
    pub fn goes_by_signatures(&self) -> bool {
        let is_one_mark_for_all = self.decided.mark.is_some() || self.decided.has_same_mark;
        self.is_group
            && self.submission.record.is_some()
            && self.basis == Basis::WholeLab
            && !is_one_mark_for_all
    }

    /// Whether some own mark still rests on signatures that cannot be trusted.
    pub fn waits_on_signing(&self) -> bool {
        !self.signing_flaws.is_empty()
            && self.goes_by_signatures()
            && !self.decided.is_reviewed
            && self.students.iter().any(|student| !student.is_set)
    }

    /// A mark that is worked out loses the penalty, and is rounded. One that the instructor sets is not.
    fn released(&self, mark: f64, weights: &Weights) -> f64 {
        weights.rounded((mark - self.decided.penalty.unwrap_or(0.0)).max(0.0))
    }

    fn add_recorded_students(&mut self, weights: &Weights) {
        for student in self.submission.students() {
            let mark = match own_mark(&student.exercises, &self.steps, weights) {
                Some(own) if self.goes_by_signatures() => self.released(own, weights),
                _ => self.mark,
            };
            self.students.push(StudentGrade {
                exercises: student.exercises.clone(),
                mark,
                ..self.newcomer(&student.name)
            });
        }
    }

    /// Someone who has the submission's own mark.
    fn newcomer(&self, name: &str) -> StudentGrade {
        StudentGrade {
            id: format!("{}/{name}", self.entry.id),
            name: name.to_owned(),
            participant: None,
            exercises: Vec::new(),
            mark: self.mark,
            is_set: false,
        }
    }

    /// Ties the participants to the record's students, then gives those whom the instructor names their
    /// marks. One who is not in the record is left out, unless it makes no difference who they are.
    fn add_participants(&mut self, settled: &Settled, index: usize) {
        let own_marks = &settled.decisions[index].own_marks;
        let is_one_mark_for_all = self
            .students
            .iter()
            .all(|student| student.mark == self.mark);
        for member in &settled.roster.members[index] {
            let participant = &settled.directory.participants[member.participant];
            let is_named = own_marks
                .iter()
                .any(|(person, _)| *person == Person::Participant(member.participant));
            let position = match member.student {
                Some(position) => position,
                None if is_one_mark_for_all || member.is_ruled || is_named => {
                    self.students.push(self.newcomer(participant.title()));
                    self.students.len() - 1
                }
                None => continue,
            };
            let student = &mut self.students[position];
            student.participant = Some(member.participant);
            student.id.clone_from(&participant.identifier);
            // The name in the record may be somebody else's.
            if member.is_ruled && !participant.name.is_empty() {
                student.name.clone_from(&participant.name);
            }
        }
        for (person, mark) in own_marks {
            let position = match person {
                Person::Student(position) => Some(*position),
                Person::Participant(participant) => self
                    .students
                    .iter()
                    .position(|student| student.participant == Some(*participant)),
                Person::Named(name) => {
                    self.students.push(self.newcomer(name));
                    Some(self.students.len() - 1)
                }
            };
            if let Some(student) = position.map(|position| &mut self.students[position]) {
                student.mark = *mark;
                student.is_set = true;
            }
        }
    }

    /// An invented student could sign for the worst exercise. Until each participant has been placed, the
    /// name may be theirs.
    fn doubt_unknown_signers(&mut self, members: &[Member]) {
        let is_placed = |member: &Member| member.student.is_some() || member.is_ruled;
        let matters = self
            .students
            .iter()
            .any(|student| student.mark != self.mark);
        if members.is_empty() || !members.iter().all(is_placed) || !matters {
            return;
        }
        for student in &self.students {
            if student.participant.is_none() && !student.is_set {
                let name = &student.name;
                self.signing_flaws.push(tr!(
                    "{name} has signed, and is none of this submission's participants.",
                    "{name} a signé, et ne fait pas partie des participants de ce rendu."
                ));
            }
        }
    }

    /// A mark is provisional while there is a doubt on the submission, or on a step that counts in it.
    fn add_reasons_to_review(&mut self, decisions: &Decisions) {
        let stale = decisions
            .stale
            .iter()
            .filter(|stale| stale.scope.step().is_none());
        self.doubts.extend(stale.map(|stale| stale.explain()));
        if !self.decided.is_reviewed && self.decided.mark.is_none() {
            self.doubts.extend(self.submission.doubts.iter().cloned());
        }
        if self.waits_on_signing() {
            self.doubts.push(tr!(
                "{} Accept the own marks as they are, set them, or give everybody the submission's with same_mark = true.",
                "{} Acceptez les notes individuelles telles quelles, fixez-les, ou donnez à tous celle du rendu \
                 avec same_mark = true.",
                self.signing_flaws.join(" ")
            ));
        }
        let mut reasons = self.doubts.clone();
        reasons.extend(self.waits_on_alone.then(alone_question));
        for step in self.steps.iter().filter(|step| self.waits_on(step)) {
            let of_comment = step.stale_comment.map(Stale::explain);
            let reason = step.reason.clone().or(of_comment).unwrap_or_default();
            // With no answer, the reason is about the whole submission. It gets no step's title, so
            // that it is listed only once.
            let reason = match step.judged {
                Some(_) => tr!("{}: {reason}", "{} : {reason}", step.title()),
                None => reason,
            };
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
        }
        self.to_review = reasons;
    }

    /// How the mark came about, where that is not the usual way.
    pub fn remark(&self) -> Option<String> {
        if self.decided.mark.is_some() {
            return Some(set_by_the_instructor());
        }
        let mut remarks = Vec::new();
        if let Some(exercises) = self.basis.names() {
            remarks.push(tr!(
                "marked on {exercises} alone",
                "notée sur {exercises} seulement"
            ));
        }
        if self.steps.iter().any(|step| !step.keeps_its_points()) {
            remarks.push(tr!(
                "partly set by the instructor",
                "en partie fixée par l'enseignant"
            ));
        }
        if let Some(penalty) = self.decided.penalty.filter(|&penalty| penalty > 0.0) {
            let penalty = show_points(penalty);
            remarks.push(tr!("penalty of {penalty}", "pénalité de {penalty} pt"));
        }
        (!remarks.is_empty()).then(|| remarks.join(", "))
    }
}

pub fn set_by_the_instructor() -> String {
    tr!("mark set by the instructor", "note fixée par l'enseignant")
}

fn lateness<'p>(
    submission: &Submission,
    mut participants: impl Iterator<Item = &'p Participant>,
) -> Option<String> {
    let by_canvas = || tr!("after the deadline", "après la date limite");
    let by_moodle = participants.find_map(|participant| participant.lateness.clone());
    by_moodle.or(submission.is_late.then(by_canvas))
}

pub fn mean(numbers: &[f64]) -> Option<f64> {
    if numbers.is_empty() {
        None
    } else {
        Some(numbers.iter().sum::<f64>() / numbers.len() as f64)
    }
}
