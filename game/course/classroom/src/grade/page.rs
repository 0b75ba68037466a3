//! `report.html`: one page for the instructor, with no script and nothing to fetch. The structs here are
//! what its template reads.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use checks::{Exercise, Status, Weights, show_points};
use serde::Serialize;
use text::{Language, printable, tr};

use super::marking::Mistake;
use super::marks::{Grade, mean};
use super::step_grade::StepGrade;

pub const FILE: &str = "report.html";
const BARS: usize = 10;
const COMMON_MISTAKES: usize = 10;

#[derive(Serialize)]
struct Page<'a> {
    language: &'a str,
    out_of: String,
    mean: String,
    median: String,
    bars: Vec<Bar>,
    mistakes: Vec<CommonMistake<'a>>,
    /// The number of provisional marks.
    to_review: usize,
    submissions: Vec<SubmissionPart<'a>>,
}

#[derive(Serialize)]
struct Bar {
    range: String,
    count: usize,
    /// The bar's height, as a percentage of the tallest bar's.
    percent: usize,
}

#[derive(Serialize)]
struct CommonMistake<'a> {
    exercise: &'a str,
    symptom: &'a str,
    /// The indexes of the submissions that make this mistake.
    makers: Vec<usize>,
}

#[derive(Serialize)]
struct SubmissionPart<'a> {
    name: &'a str,
    mark: String,
    remark: Option<String>,
    comment: Option<&'a str>,
    to_review: Vec<String>,
    students: Vec<String>,
    steps: Vec<StepPart<'a>>,
}

#[derive(Serialize)]
struct StepPart<'a> {
    exercise: &'a str,
    title: String,
    status: &'a str,
    label: &'a str,
    points: String,
    out_of: String,
    is_shown: bool,
    /// Whether the answer is unfolded when the page opens.
    is_open: bool,
    file: Option<&'a str>,
    lines: Vec<String>,
    modules: Vec<Module<'a>>,
    mistakes: Vec<MistakePart>,
    /// Whether its points wait for the instructor.
    is_proposed: bool,
    explanation: Option<String>,
    /// The titles of the checks that do not pass.
    failed: Vec<&'a str>,
}

#[derive(Serialize)]
struct MistakePart {
    text: String,
    mended: Vec<String>,
}

#[derive(Serialize)]
struct Module<'a> {
    name: &'a str,
    lines: Vec<String>,
}

/// The text of the page. `grades` must not be empty.
pub fn html(grades: &[Grade], weights: &Weights) -> Result<String, minijinja::Error> {
    let mut marks: Vec<f64> = grades.iter().map(|grade| grade.mark).collect();
    marks.sort_by(f64::total_cmp);
    let page = Page {
        language: Language::current().code(),
        out_of: show_points(weights.out_of()),
        mean: show_points(mean(&marks).unwrap_or(0.0)),
        median: show_points(f64::midpoint(
            marks[(marks.len() - 1) / 2],
            marks[marks.len() / 2],
        )),
        bars: histogram(&marks, weights.out_of()),
        mistakes: common_mistakes(grades),
        to_review: grades.iter().filter(|grade| grade.is_provisional()).count(),
        submissions: grades.iter().map(submission_part).collect(),
    };
    let mut templates = minijinja::Environment::new();
    templates.add_function(
        "tr",
        |english: String, french: String| match Language::current() {
            Language::English => english,
            Language::French => french,
        },
    );
    // The template needs a name that ends in `.html`, which is what makes minijinja escape values.
    templates.render_named_str(
        FILE,
        include_str!("report.html"),
        minijinja::value::Serde(&page),
    )
}

fn histogram(marks: &[f64], out_of: f64) -> Vec<Bar> {
    let mut counts = [0_usize; BARS];
    for mark in marks {
        let bar = (mark * BARS as f64 / out_of) as usize;
        counts[bar.min(BARS - 1)] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or(0).max(1);
    let bound = |bar: usize| show_points(out_of * bar as f64 / BARS as f64);
    let bar = |index: usize| Bar {
        range: format!("{}–{}", bound(index), bound(index + 1)),
        count: counts[index],
        percent: 100 * counts[index] / tallest,
    };
    (0..BARS).map(bar).collect()
}

/// The mistakes that the most submissions make. One that a submission makes in both steps counts
/// once.
fn common_mistakes<'a>(grades: &'a [Grade]) -> Vec<CommonMistake<'a>> {
    let mut makers: BTreeMap<(Exercise, &str), BTreeSet<usize>> = BTreeMap::new();
    for (index, grade) in grades.iter().enumerate() {
        for step in &grade.steps {
            for symptom in step
                .judged
                .iter()
                .flat_map(|judged| &judged.judgement.symptoms)
            {
                makers
                    .entry((step.exercise, symptom))
                    .or_default()
                    .insert(index);
            }
        }
    }
    let mut mistakes = Vec::new();
    for ((exercise, symptom), makers) in makers {
        mistakes.push(CommonMistake {
            exercise: exercise.name(),
            symptom,
            makers: Vec::from_iter(makers),
        });
    }
    mistakes.sort_by_key(|mistake| Reverse(mistake.makers.len()));
    mistakes.truncate(COMMON_MISTAKES);
    mistakes
}

fn submission_part<'a>(grade: &'a Grade) -> SubmissionPart<'a> {
    let mut students = Vec::new();
    for student in &grade.students {
        students.push(printable(&tr!(
            "{}: {}",
            "{} : {}",
            student.name,
            show_points(student.mark)
        )));
    }
    SubmissionPart {
        name: &grade.submission.name,
        mark: show_points(grade.mark),
        remark: grade.remark(),
        comment: grade.decided.comment.as_deref(),
        to_review: grade
            .to_review
            .iter()
            .map(|reason| printable(reason))
            .collect(),
        students,
        steps: grade.steps.iter().map(step_part).collect(),
    }
}

fn step_part<'a>(step: &'a StepGrade) -> StepPart<'a> {
    let source = step.judged.map(|judged| &judged.answer.source);
    let modules = source.into_iter().flat_map(|source| source.modules());
    let failed = step.checks().into_iter().filter(|(_, passes)| !passes);
    StepPart {
        exercise: step.exercise.name(),
        title: step.title(),
        status: step.status_key(),
        label: step.status.label().get(),
        points: show_points(step.points),
        out_of: show_points(step.out_of),
        is_shown: step.is_worth_showing(),
        is_open: step.status != Status::Passed && !step.status.is_blank(),
        file: step.judged.map(|judged| judged.answer.file.as_str()),
        lines: source
            .map(|source| lines(source.root()))
            .unwrap_or_default(),
        modules: modules
            .map(|(name, bytes)| Module {
                name,
                lines: lines(bytes),
            })
            .collect(),
        mistakes: step.mistakes().into_iter().map(mistake_part).collect(),
        is_proposed: step.reason.is_some() && !step.is_overridden,
        explanation: step
            .judged
            .map(|judged| printable(&judged.judgement.explanation)),
        failed: failed.map(|(title, _)| title).collect(),
    }
}

fn mistake_part((mistake, cost): (&Mistake, f64)) -> MistakePart {
    MistakePart {
        text: printable(&mistake.describe(cost)),
        mended: mistake
            .mended_lines()
            .iter()
            .map(|line| printable(line))
            .collect(),
    }
}

fn lines(file: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(file).replace('\t', "    ");
    printable(&text).lines().map(str::to_owned).collect()
}
