//! From points to a mark for the submission, and one for each student. Each rule of "How marks are
//! made", in `docs/grading.md`, has its function here.

use std::collections::BTreeSet;

use checks::{Exercise, Weights};
use coach::Student;
use text::{fold, tr};

use super::judge::Judgements;
use super::names::is_same_person;
use super::overrides::Override;
use super::step_grade::StepGrade;
use crate::intake::Submission;

/// A submission whose name has one of these is a group's, unless its record says otherwise.
const GROUP_WORDS: [&str; 5] = ["group", "equipe", "team", "binome", "trinome"];

pub struct Grade<'a> {
    pub submission: &'a Submission,
    /// The grade of each step, in the order of [`checks::steps`].
    pub steps: Vec<StepGrade<'a>>,
    /// The one exercise that the mark is on, for a student who hands in alone.
    pub alone: Option<Exercise>,
    pub mark: f64,
    pub students: Vec<StudentGrade>,
    /// Why the mark is provisional. Empty once it is final.
    pub to_review: Vec<String>,
    pub decided: &'a Override,
}

pub struct StudentGrade {
    pub name: String,
    /// The exercises that the student signed. There are none for a student whom only the instructor
    /// names.
    pub exercises: Vec<Exercise>,
    pub mark: f64,
}

impl<'a> Grade<'a> {
    /// Grades a submission. `is_group` is true when something besides the submission says that
    /// several students share it.
    pub fn new(
        submission: &'a Submission,
        judgements: &'a Judgements,
        weights: &Weights,
        decided: &'a Override,
        is_group: bool,
    ) -> Self {
        let grade_step = |step| StepGrade::new(submission, step, judgements, weights, decided);
        let steps: Vec<StepGrade> = checks::steps().map(grade_step).collect();

        let alone = exercise_handed_in_alone(submission, decided, is_group, &steps);
        let marked = match alone {
            Some(exercise) => vec![exercise],
            None => Exercise::ALL.to_vec(),
        };
        let earned = weights.mark(share_earned(&steps, &marked).unwrap_or(0.0));
        let mark = decided.mark.unwrap_or(earned);

        let is_one_mark_for_all = alone.is_some() || decided.mark.is_some();
        let mut students = Vec::new();
        for student in submission.students() {
            let own = if is_one_mark_for_all {
                None
            } else {
                own_mark(student, &steps, weights)
            };
            students.push(StudentGrade {
                name: student.name.clone(),
                exercises: student.exercises.clone(),
                mark: own.unwrap_or(mark),
            });
        }
        apply_students_overrides(&mut students, decided);

        let is_final = decided.is_reviewed || decided.mark.is_some();
        let to_review = if is_final {
            Vec::new()
        } else {
            reasons_to_review(submission, &steps, &marked)
        };
        Self {
            submission,
            steps,
            alone,
            mark,
            students,
            to_review,
            decided,
        }
    }

    pub fn is_provisional(&self) -> bool {
        !self.to_review.is_empty()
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
                "noté sur {exercise} seul"
            ));
        }
        if !self.decided.points.is_empty() || !self.decided.students.is_empty() {
            remarks.push(tr!(
                "partly set by the instructor",
                "en partie fixée par l'enseignant"
            ));
        }
        if remarks.is_empty() {
            None
        } else {
            Some(remarks.join(", "))
        }
    }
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
    let is_alone = decided
        .alone
        .unwrap_or(!is_group && !looks_like_a_group(submission));
    if !is_alone {
        return None;
    }
    let exercises = Vec::from_iter(exercises_handed_in(submission, decided));
    match exercises[..] {
        [only] if share_earned(steps, &[only]).is_some() => Some(only),
        _ => None,
    }
}

/// The exercises that the record signs or, with no record, those that have a file.
fn exercises_handed_in(submission: &Submission, decided: &Override) -> BTreeSet<Exercise> {
    if submission.record.is_some() {
        return submission
            .students()
            .iter()
            .flat_map(|student| student.exercises.clone())
            .collect();
    }
    // A whole workspace with one exercise started is rather a group that did little. So its stubs count,
    // unless the instructor has said that it is one student's.
    let counts_stubs = decided.alone.is_none();
    let answers = submission
        .answers
        .iter()
        .filter(|(_, answer)| counts_stubs || !answer.is_untouched);
    answers.map(|(&(exercise, _), _)| exercise).collect()
}

fn looks_like_a_group(submission: &Submission) -> bool {
    let recorded = submission.students().len();
    let senders = submission.senders.len();
    if recorded > 1 || senders > 1 {
        return true;
    }
    // A word such as "group" in the name is ignored when a record lists one student, unless the
    // name comes from Moodle.
    let name_counts = recorded <= senders;
    let name = fold(&submission.name);
    name_counts && GROUP_WORDS.iter().any(|word| name.contains(word))
}

fn apply_students_overrides(students: &mut Vec<StudentGrade>, decided: &Override) {
    for (name, &mark) in &decided.students {
        match students
            .iter_mut()
            .find(|student| is_same_person(&student.name, name))
        {
            Some(student) => student.mark = mark,
            None => students.push(StudentGrade {
                name: name.clone(),
                exercises: Vec::new(),
                mark,
            }),
        }
    }
}

/// A mark is provisional while there is a doubt on the submission, or on a step that counts in it.
fn reasons_to_review(
    submission: &Submission,
    steps: &[StepGrade],
    marked: &[Exercise],
) -> Vec<String> {
    let mut reasons = submission.doubts.clone();
    for step in steps {
        let counts = step.out_of > 0.0 && marked.contains(&step.exercise);
        if !counts || step.is_overridden {
            continue;
        }
        let reason = match (&step.reason, step.judged) {
            (None, _) => continue,
            (Some(reason), Some(_)) => tr!("{}: {reason}", "{} : {reason}", step.title()),
            // With no answer, the reason is about the whole submission. It gets no step's title, so
            // that it is listed only once.
            (Some(reason), None) => reason.clone(),
        };
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    reasons
}
