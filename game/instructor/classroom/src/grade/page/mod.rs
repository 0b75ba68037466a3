//! `report.html`: one page for the instructor, with no script and nothing to fetch. The structs here are
//! what its template reads.

mod parts;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use checks::{Exercise, show_points};
use serde::Serialize;
use text::{Language, printable};

pub use self::parts::{StepPart, SubmissionPart};
use super::graded::Graded;
use super::marks::{Grade, mean};
use super::participants::Blank;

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
    /// Each participant who has no mark, with the reason.
    blanks: Vec<(String, String)>,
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

/// The text of the page. The class must not be empty.
pub fn html(graded: &Graded) -> Result<String, minijinja::Error> {
    let Graded {
        grades, weights, ..
    } = graded;
    let blanks = graded.participants.iter().filter_map(|result| {
        // A provisional mark is listed already, under its submission.
        let blank = result
            .mark
            .as_ref()
            .err()
            .filter(|blank| !matches!(blank, Blank::Provisional(_)))?;
        Some((printable(result.participant.title()), blank.explain()))
    });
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
        submissions: (0..grades.len())
            .map(|index| SubmissionPart::new(graded, index))
            .collect(),
        blanks: blanks.collect(),
    };
    render(include_str!("report.html"), &page)
}

/// Fills in the template of a page, which may use the style and the parts that pages share.
pub fn render(template: &str, values: &impl Serialize) -> Result<String, minijinja::Error> {
    let mut templates = minijinja::Environment::new();
    templates.add_function(
        "tr",
        |english: String, french: String| match Language::current() {
            Language::English => english,
            Language::French => french,
        },
    );
    templates.add_template("style.css", include_str!("style.css"))?;
    templates.add_template("parts.html", include_str!("parts.html"))?;
    // A name that ends in `.html` is what makes minijinja escape values.
    templates.render_named_str("page.html", template, minijinja::value::Serde(values))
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
