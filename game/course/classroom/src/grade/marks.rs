//! From points to a mark for the submission, and one for each student. Each rule of "How marks are
//! made", in `docs/grading.md`, has its function here.

use std::collections::BTreeSet;

use checks::{Exercise, Weights, round_points, show_points};
use coach::Student;
use text::tr;

use super::judge::Judgements;
use super::overrides::{Override, Scope};
use super::settled::{Decisions, Person, Settled};
use super::step_grade::StepGrade;
use crate::intake::Submission;
use crate::roster::{Entry, Participant};

pub struct Grade<'a> {
    pub entry: &'a Entry,
    pub submission: &'a Submission,
    /// The grade of each step, in the order of [`checks::steps`].
    pub steps: Vec<StepGrade<'a>>,
    /// The one exercise that the mark is on, for a student who hands in alone.
    pub alone: Option<Exercise>,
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
        let grade_step = |step| StepGrade::new(submission, step, judgements, weights, decisions);
        let steps: Vec<StepGrade> = checks::steps().map(grade_step).collect();
        let members = &settled.roster.members[index];
        let participants = members
            .iter()
            .map(|member| &settled.directory.participants[member.participant]);

        let mut grade = Self {
            entry,
            submission,
            alone: exercise_handed_in_alone(
                submission,
                decided,
                settled.roster.is_group[index],
                &steps,
            ),
            steps,
            mark: 0.0,
            students: Vec::new(),
            has_participants: !members.is_empty(),
            lateness: lateness(submission, participants),
            doubts: Vec::new(),
            to_review: Vec::new(),
            decided,
        };
        let earned =
            weights.mark(share_earned(&grade.steps, &grade.marked_exercises()).unwrap_or(0.0));
        grade.mark = decided.mark.unwrap_or(grade.less_penalty(earned));
        grade.add_recorded_students(weights);
        grade.add_participants(settled, index);
        grade.add_reasons_to_review(decisions);
        grade
    }

    /// The student who is the participant at this index of the worksheet, if that is known.
    pub fn student_of(&self, participant: usize) -> Option<&StudentGrade> {
        let mut students = self.students.iter();
        students.find(|student| student.participant == Some(participant))
    }

    pub fn is_provisional(&self) -> bool {
        !self.to_review.is_empty()
    }

    /// Whether a step counts in the mark.
    pub fn counts(&self, step: &StepGrade) -> bool {
        step.out_of > 0.0 && self.alone.is_none_or(|only| only == step.exercise)
    }

    /// Whether the mark waits for a decision on this step.
    pub fn waits_on(&self, step: &StepGrade) -> bool {
        let is_settled = self.decided.mark.is_some() || step.is_overridden;
        self.counts(step) && step.reason.is_some() && !is_settled
    }

    fn marked_exercises(&self) -> Vec<Exercise> {
        match self.alone {
            Some(exercise) => vec![exercise],
            None => Exercise::ALL.to_vec(),
        }
    }

    /// A penalty comes off every mark that is worked out, but not off one that the instructor sets.
    fn less_penalty(&self, mark: f64) -> f64 {
        round_points((mark - self.decided.penalty.unwrap_or(0.0)).max(0.0))
    }

    fn add_recorded_students(&mut self, weights: &Weights) {
        let is_one_mark_for_all = self.alone.is_some() || self.decided.mark.is_some();
        for student in self.submission.students() {
            let mark = match own_mark(student, &self.steps, weights) {
                Some(own) if !is_one_mark_for_all => self.less_penalty(own),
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
            self.students[position].participant = Some(member.participant);
            self.students[position]
                .id
                .clone_from(&participant.identifier);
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

    /// A mark is provisional while there is a doubt on the submission, or on a step that counts in it.
    fn add_reasons_to_review(&mut self, decisions: &Decisions) {
        let stale = decisions
            .stale
            .iter()
            .filter(|stale| !matches!(stale.scope, Scope::Step(..)));
        self.doubts.extend(stale.map(|stale| stale.explain()));
        if !self.decided.is_reviewed && self.decided.mark.is_none() {
            self.doubts.extend(self.submission.doubts.iter().cloned());
        }
        let mut reasons = self.doubts.clone();
        for step in self.steps.iter().filter(|step| self.waits_on(step)) {
            let reason = step.reason.clone().unwrap_or_default();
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

    /// How a student's own mark came about, where it is not simply the submission's.
    pub fn own_remark(&self, student: &StudentGrade, weights: &Weights) -> Option<String> {
        if student.is_set {
            return Some(tr!(
                "own mark set by the instructor",
                "note individuelle fixée par l'enseignant"
            ));
        }
        if student.mark == self.mark {
            return None;
        }
        let names = |is_shared: bool, exercises: &[Exercise]| {
            let chosen = exercises
                .iter()
                .filter(|exercise| exercise.is_shared() == is_shared);
            Vec::from_iter(chosen.map(|exercise| exercise.name())).join(", ")
        };
        let signed = names(false, &student.exercises);
        let shared = names(true, &Exercise::ALL);
        if signed.is_empty() {
            return Some(tr!(
                "own mark, from {shared}",
                "note individuelle, d'après {shared}"
            ));
        }
        let own = show_points(100.0 * weights.own_share());
        Some(tr!(
            "own mark: {own}% from {signed}, the rest from {shared}",
            "note individuelle : {own} % pour {signed}, le reste pour {shared}"
        ))
    }

    /// How the mark came about, where that is not the usual way.
    pub fn remark(&self) -> Option<String> {
        if self.decided.mark.is_some() {
            return Some(tr!(
                "mark set by the instructor",
                "note fixée par l'enseignant"
            ));
        }
        let mut remarks = Vec::new();
        if let Some(exercise) = self.alone {
            remarks.push(tr!(
                "marked on {exercise} alone",
                "notée sur {exercise} seul"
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

fn lateness<'p>(
    submission: &Submission,
    mut participants: impl Iterator<Item = &'p Participant>,
) -> Option<String> {
    let by_canvas = || tr!("after the deadline", "après la date limite");
    let by_moodle = participants.find_map(|participant| participant.lateness.clone());
    by_moodle.or(submission.is_late.then(by_canvas))
}

/// The share of these exercises' points that was earned, unless they carry none.
fn share_earned(steps: &[StepGrade], exercises: &[Exercise]) -> Option<f64> {
    let mut points = 0.0;
    let mut out_of = 0.0;
    for step in steps
        .iter()
        .filter(|step| exercises.contains(&step.exercise))
    {
        points += step.points;
        out_of += step.out_of;
    }
    if out_of > 0.0 {
        Some(points / out_of)
    } else {
        None
    }
}

/// A student's own mark: the mean of the exercises that they signed, and for the rest the group's.
/// `None` if neither carries points.
fn own_mark(student: &Student, steps: &[StepGrade], weights: &Weights) -> Option<f64> {
    let signed = student
        .exercises
        .iter()
        .filter(|exercise| !exercise.is_shared());
    let signed_shares: Vec<f64> = signed
        .filter_map(|&exercise| share_earned(steps, &[exercise]))
        .collect();
    let shared: Vec<Exercise> = Exercise::ALL
        .into_iter()
        .filter(|exercise| exercise.is_shared())
        .collect();

    let share = match (mean(&signed_shares), share_earned(steps, &shared)) {
        (Some(own), Some(groups)) => {
            weights.own_share() * own + (1.0 - weights.own_share()) * groups
        }
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => return None,
    };
    Some(weights.mark(share))
}

pub fn mean(numbers: &[f64]) -> Option<f64> {
    if numbers.is_empty() {
        None
    } else {
        Some(numbers.iter().sum::<f64>() / numbers.len() as f64)
    }
}

/// A student who hands in alone is marked on their one exercise, if it carries points.
fn exercise_handed_in_alone(
    submission: &Submission,
    decided: &Override,
    is_group: bool,
    steps: &[StepGrade],
) -> Option<Exercise> {
    if !decided.alone.unwrap_or(!is_group) {
        return None;
    }
    match Vec::from_iter(exercises_taken_on(submission, decided))[..] {
        [only] if share_earned(steps, &[only]).is_some() => Some(only),
        _ => None,
    }
}

/// The exercises that the record signs or, with no record, those that were started. Which stubs were
/// sent with them changes nothing.
fn exercises_taken_on(submission: &Submission, decided: &Override) -> BTreeSet<Exercise> {
    if submission.record.is_some() {
        return submission
            .students()
            .iter()
            .flat_map(|student| student.exercises.clone())
            .collect();
    }
    let started = submission
        .answers
        .iter()
        .filter(|(_, answer)| !answer.is_untouched);
    // The instructor may have found an answer where the tool found none, as on a photo.
    let given_points = decided.points.iter().filter(|(_, points)| **points > 0.0);
    let steps = started
        .map(|(step, _)| step)
        .chain(given_points.map(|(step, _)| step));
    steps.map(|&(exercise, _)| exercise).collect()
}
