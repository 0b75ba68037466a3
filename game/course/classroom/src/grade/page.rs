//! `report.html`: one page for the instructor, with no script and nothing to fetch.

use std::collections::BTreeMap;
use std::io;

use serde_json::{Value, json};
use text::{Language, printable, tr};

use super::judge::Status;
use super::marks::{Grade, StepGrade, shown};
use crate::weights::Weights;

const BARS: usize = 10;
const COMMON_MISTAKES: usize = 10;

pub fn html(grades: &[Grade], weights: &Weights) -> io::Result<String> {
    let mut marks: Vec<f64> = grades.iter().map(|grade| grade.mark).collect();
    marks.sort_by(f64::total_cmp);
    let context = json!({
        "language": Language::current().code(),
        "out_of": shown(weights.out_of),
        "mean": shown(marks.iter().sum::<f64>() / marks.len() as f64),
        "median": shown(f64::midpoint(marks[(marks.len() - 1) / 2], marks[marks.len() / 2])),
        "bars": spread(&marks, weights.out_of),
        "mistakes": common_mistakes(grades),
        "to_review": grades.iter().filter(|grade| !grade.to_review.is_empty()).count(),
        "submissions": grades.iter().map(submission).collect::<Vec<_>>(),
    });
    let mut templates = minijinja::Environment::new();
    templates.add_function(
        "tr",
        |english: String, french: String| if Language::current() == Language::French { french } else { english },
    );
    // The name's ending is what turns escaping on.
    templates
        .render_named_str("report.html", include_str!("report.html"), minijinja::value::Serde(&context))
        .map_err(io::Error::other)
}

fn spread(marks: &[f64], out_of: f64) -> Vec<Value> {
    let mut counts = [0_usize; BARS];
    for mark in marks {
        counts[((mark * BARS as f64 / out_of) as usize).min(BARS - 1)] += 1;
    }
    let (tallest, bound) = (counts.iter().max().unwrap_or(&1), |bar: usize| shown(out_of * bar as f64 / BARS as f64));
    (0..BARS).map(|bar| json!({ "range": format!("{}–{}", bound(bar), bound(bar + 1)), "count": counts[bar], "percent": 100 * counts[bar] / tallest })).collect()
}

/// A mistake that a submission makes in both steps counts once.
fn common_mistakes(grades: &[Grade]) -> Vec<Value> {
    let mut makers = BTreeMap::<_, Vec<usize>>::new();
    for (index, grade) in grades.iter().enumerate() {
        for (exercise, symptom) in
            grade.steps.iter().filter_map(|step| Some((step.exercise, step.answer?.1.symptom.as_ref()?)))
        {
            let makers = makers.entry((exercise, symptom)).or_default();
            makers.extend((makers.last() != Some(&index)).then_some(index));
        }
    }
    let mut mistakes: Vec<_> = makers.into_iter().collect();
    mistakes.sort_by_key(|(_, makers)| std::cmp::Reverse(makers.len()));
    let row = |((exercise, symptom), makers): ((checks::Exercise, &String), Vec<usize>)| json!({ "exercise": exercise.name(), "symptom": symptom, "makers": makers });
    mistakes.into_iter().take(COMMON_MISTAKES).map(row).collect()
}

fn submission(grade: &Grade) -> Value {
    let students =
        grade.students.iter().map(|student| printable(&tr!("{}: {}", "{} : {}", student.name, shown(student.mark))));
    json!({
        "name": grade.submission.name,
        "mark": shown(grade.mark),
        "remark": grade.remark(),
        "comment": grade.decided.comment,
        "to_review": grade.to_review.iter().map(|reason| printable(reason)).collect::<Vec<_>>(),
        "students": students.collect::<Vec<_>>(),
        "steps": grade.steps.iter().map(step).collect::<Vec<_>>(),
    })
}

fn step(step: &StepGrade) -> Value {
    let failed = step
        .answer
        .into_iter()
        .flat_map(|(_, judgement)| step.exercise.checks().iter().zip(&judgement.checks))
        .filter(|(_, passes)| !**passes);
    json!({
        "exercise": step.exercise.name(),
        "title": step.title(),
        "status": step.status.key(),
        "label": step.status.label().get(),
        "points": shown(step.points),
        "out_of": shown(step.out_of),
        "is_shown": step.is_worth_showing(),
        "is_open": !matches!(step.status, Status::Passed | Status::NotStarted | Status::Missing) && step.answer.is_some(),
        "file": step.answer.map(|(answer, _)| &answer.file),
        "lines": step.answer.map(|(answer, _)| printable(&answer.text.replace('\t', "    ")).lines().map(str::to_owned).collect::<Vec<_>>()),
        "explanation": step.answer.map(|(_, judgement)| printable(&judgement.explanation)),
        "failed": failed.map(|(check, _)| check.title.get()).collect::<Vec<_>>(),
    })
}
