//! `grades.json`, for programs. `docs/grading.md` describes its keys.

use std::collections::BTreeMap;

use checks::round_points;
use serde::Serialize;

use super::graded::Graded;
use super::marks::StudentGrade;
use super::participants::{Blank, ParticipantResult};
use super::step_grade::StepGrade;
use repair::Deduction;

pub const FILE: &str = "grades.json";
const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    submissions: Vec<SubmissionEntry<'a>>,
    participants: Vec<ParticipantEntry<'a>>,
}

#[derive(Serialize)]
struct ParticipantEntry<'a> {
    id: &'a str,
    name: &'a str,
    group: &'a str,
    /// The id of their submission.
    submission: Option<&'a str>,
    mark: Option<f64>,
    reason: Option<String>,
}

#[derive(Serialize)]
struct SubmissionEntry<'a> {
    id: &'a str,
    name: &'a str,
    mark: f64,
    out_of: f64,
    students: Vec<StudentEntry<'a>>,
    alone: Option<String>,
    late: bool,
    penalty: f64,
    remarks: Vec<String>,
    to_review: &'a [String],
    overridden: bool,
    comment: Option<&'a str>,
    feedback: &'a str,
    /// The grade of each step, by the name of its exercise and then by its own.
    exercises: BTreeMap<&'a str, BTreeMap<&'a str, StepEntry<'a>>>,
}

#[derive(Serialize)]
struct StudentEntry<'a> {
    id: &'a str,
    name: &'a str,
    exercises: Vec<&'a str>,
    mark: f64,
}

#[derive(Serialize)]
struct StepEntry<'a> {
    status: &'a str,
    points: f64,
    out_of: f64,
    check_points: f64,
    mistakes: Vec<MistakeEntry<'a>>,
    checks: &'a [bool],
    file: Option<&'a str>,
    reason: Option<&'a str>,
    comment: Option<&'a str>,
    overridden: bool,
}

#[derive(Serialize)]
struct MistakeEntry<'a> {
    name: &'a str,
    sentence: &'a str,
    cost: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

/// The text of `grades.json`. `feedback_names` has the name of each grade's feedback file.
pub fn document(graded: &Graded, feedback_names: &[String]) -> serde_json::Result<String> {
    let submission = |(index, feedback)| submission_entry(graded, index, feedback);
    let participant = |result| participant_entry(graded, result);
    let document = Document {
        format: FORMAT,
        submissions: feedback_names
            .iter()
            .map(String::as_str)
            .enumerate()
            .map(submission)
            .collect(),
        participants: graded.participants.iter().map(participant).collect(),
    };
    Ok(serde_json::to_string_pretty(&document)? + "\n")
}

fn participant_entry<'a>(
    graded: &'a Graded,
    result: &'a ParticipantResult,
) -> ParticipantEntry<'a> {
    ParticipantEntry {
        id: &result.participant.identifier,
        name: &result.participant.name,
        group: &result.participant.group,
        submission: result
            .grade
            .map(|grade| graded.grades[grade].entry.id.as_str()),
        mark: result.mark.as_ref().ok().copied(),
        reason: result.mark.as_ref().err().map(Blank::explain),
    }
}

fn submission_entry<'a>(
    graded: &'a Graded,
    index: usize,
    feedback: &'a str,
) -> SubmissionEntry<'a> {
    let grade = &graded.grades[index];
    let mut exercises: BTreeMap<&str, BTreeMap<&str, StepEntry>> = BTreeMap::new();
    for step in &grade.steps {
        exercises
            .entry(step.exercise.name())
            .or_default()
            .insert(step.step.name(), step_entry(step));
    }
    SubmissionEntry {
        id: &grade.entry.id,
        late: grade.lateness.is_some(),
        penalty: grade.decided.penalty.unwrap_or(0.0),
        remarks: graded.remarks(index),
        name: &grade.submission.name,
        mark: grade.mark,
        out_of: graded.weights.out_of(),
        students: grade.students.iter().map(student_entry).collect(),
        alone: grade.basis.names(),
        to_review: &grade.to_review,
        overridden: grade.decided.mark.is_some(),
        comment: grade.decided.comment.as_deref(),
        feedback,
        exercises,
    }
}

fn student_entry(student: &StudentGrade) -> StudentEntry<'_> {
    StudentEntry {
        id: &student.id,
        name: &student.name,
        exercises: student
            .exercises
            .iter()
            .map(|exercise| exercise.name())
            .collect(),
        mark: student.mark,
    }
}

fn step_entry<'a>(step: &'a StepGrade) -> StepEntry<'a> {
    let mistake_entry = |(mistake, cost): (&'a Deduction, f64)| MistakeEntry {
        name: &mistake.name,
        sentence: &mistake.sentence,
        cost,
        line: mistake.changes.first().map(|change| change.line),
    };
    StepEntry {
        status: step.status_key(),
        points: round_points(step.points),
        out_of: step.out_of,
        check_points: step.check_points(),
        mistakes: step.mistakes().into_iter().map(mistake_entry).collect(),
        checks: step.judged.map_or(&[], |judged| &judged.judgement.checks),
        file: step.judged.map(|judged| judged.answer.file.as_str()),
        reason: step.reason.as_deref().filter(|_| step.is_proposed()),
        comment: step.comment,
        overridden: step.is_overridden,
    }
}
