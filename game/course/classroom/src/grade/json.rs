//! `grades.json`, for programs.

use std::path::Path;

use serde_json::{Value, json};

use super::feedback;
use super::marks::{Grade, StepGrade, round};
use crate::weights::Weights;

pub const FILE: &str = "grades.json";
const FORMAT: u32 = 1;

/// `feedback` has the name of each grade's feedback file.
pub fn document(grades: &[Grade], weights: &Weights, feedback: &[(String, String)]) -> String {
    let submission = |(grade, (feedback, _)): (&Grade, &(String, String))| {
        let mut exercises = json!({});
        for step in &grade.steps {
            exercises[step.exercise.name()][step.step.name()] = step_object(step);
        }
        let students = grade.students.iter().map(|student| {
            let exercises: Vec<&str> = student.exercises.iter().map(|exercise| exercise.name()).collect();
            json!({ "name": student.name, "exercises": exercises, "mark": student.mark })
        });
        json!({
            "name": grade.submission.name,
            "mark": grade.mark,
            "out_of": weights.out_of,
            "exercises": exercises,
            "students": students.collect::<Vec<_>>(),
            "alone": grade.alone.map(|exercise| exercise.name()),
            "to_review": grade.to_review,
            "overridden": grade.decided.mark.is_some(),
            "comment": grade.decided.comment,
            "feedback": feedback,
        })
    };
    format!(
        "{:#}\n",
        json!({ "format": FORMAT, "submissions": grades.iter().zip(feedback).map(submission).collect::<Vec<_>>() })
    )
}

fn step_object(step: &StepGrade) -> Value {
    json!({
        "status": step.status.key(),
        "points": round(step.points),
        "out_of": step.out_of,
        "checks": step.answer.map_or(&[][..], |(_, judgement)| &judgement.checks),
        "file": step.answer.map(|(answer, _)| &answer.file),
        "reason": step.reason,
        "overridden": step.is_overridden,
    })
}

/// Those that an earlier run wrote, which are the only ones that may be removed.
pub fn feedback_files(earlier: &Path) -> Vec<String> {
    let document: Value =
        std::fs::read(earlier).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    let names = document["submissions"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|submission| submission["feedback"].as_str());
    names.filter(|name| Path::new(name).parent() == Some(Path::new(feedback::FOLDER))).map(str::to_owned).collect()
}
