//! What the templates of `parts.html` read. The report and the review page both show these.

use checks::{Source, Status, show_points};
use repair::Deduction;
use serde::Serialize;
use text::{printable, tr};

use crate::grade::graded::Graded;
use crate::grade::step_grade::StepGrade;
use crate::intake::Attachment;

#[derive(Serialize)]
pub struct SubmissionPart<'a> {
    name: &'a str,
    mark: String,
    /// How the mark came about.
    remark: Option<String>,
    remarks: Vec<String>,
    comment: Option<&'a str>,
    to_review: Vec<String>,
    students: Vec<String>,
    steps: Vec<StepPart<'a>>,
    attachments: Vec<AttachmentPart<'a>>,
}

#[derive(Serialize)]
struct AttachmentPart<'a> {
    file: &'a str,
    stored: &'a str,
    is_pdf: bool,
    is_picture: bool,
}

#[derive(Serialize)]
pub struct StepPart<'a> {
    exercise: &'a str,
    title: String,
    status: &'a str,
    label: &'a str,
    points: String,
    out_of: String,
    is_shown: bool,
    /// Whether the answer is unfolded when the report opens.
    is_open: bool,
    /// Whether its points wait for the instructor.
    is_proposed: bool,
    is_blank: bool,
    file: Option<&'a str>,
    listings: Vec<Listing<'a>>,
    /// With what it is out of, they add up to its points.
    mistakes: Vec<MistakePart>,
    class_comments: &'a [&'a str],
    comment: Option<&'a str>,
    explanation: Option<String>,
    /// The titles of the checks that do not pass.
    failed: Vec<&'a str>,
}

#[derive(Serialize)]
struct MistakePart {
    text: String,
    mended: Vec<String>,
}

/// The root of an answer, which has no name, or one of its modules.
#[derive(Serialize)]
struct Listing<'a> {
    name: Option<&'a str>,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    number: usize,
    text: String,
    /// Whether the repair changes it.
    is_at_fault: bool,
}

impl<'a> SubmissionPart<'a> {
    pub fn new(graded: &'a Graded, index: usize) -> Self {
        let grade = &graded.grades[index];
        let students = grade.students.iter().map(|student| {
            let mut name = student.name.clone();
            let listed = student
                .participant
                .map(|index| graded.participants[index].participant.title());
            name.extend(
                listed
                    .filter(|listed| *listed != student.name)
                    .map(|listed| format!(" ({listed})")),
            );
            printable(&tr!("{name}: {}", "{name} : {}", show_points(student.mark)))
        });
        let part = |attachment: &'a Attachment, is_shown: bool| {
            let is_pdf = attachment.stored.ends_with(".pdf");
            AttachmentPart {
                file: &attachment.file,
                stored: &attachment.stored,
                is_pdf,
                is_picture: is_shown && !is_pdf,
            }
        };
        let documents = grade.submission.documents.iter();
        let shown = grade.submission.attachments.iter();
        let attachments = documents
            .map(|document| part(document, false))
            .chain(shown.map(|attachment| part(attachment, true)));
        Self {
            name: &grade.submission.name,
            mark: if grade.is_unseen() {
                "?".to_owned()
            } else {
                show_points(grade.mark)
            },
            remark: grade.remark(),
            remarks: graded.remarks(index),
            comment: grade.decided.comment.as_deref(),
            to_review: grade
                .to_review
                .iter()
                .map(|reason| printable(reason))
                .collect(),
            students: students.collect(),
            steps: grade.steps.iter().map(StepPart::new).collect(),
            attachments: attachments.collect(),
        }
    }
}

impl<'a> StepPart<'a> {
    pub fn new(step: &'a StepGrade) -> Self {
        let mistakes = step.mistakes();
        let last_line = step.last_line().map(|text| MistakePart {
            text,
            mended: Vec::new(),
        });
        let failed = step.checks().into_iter().filter(|(_, passes)| !passes);
        let source = step.judged.map(|judged| &judged.answer.source);
        Self {
            exercise: step.exercise.name(),
            title: step.title(),
            status: if step.is_overridden {
                "decided"
            } else {
                step.status_key()
            },
            label: step.label().get(),
            points: if step.is_unseen {
                String::new()
            } else {
                show_points(step.points)
            },
            out_of: show_points(step.out_of),
            is_shown: step.is_worth_showing(),
            is_open: step.status != Status::Passed && !step.status.is_blank(),
            is_proposed: step.is_proposed(),
            is_blank: step.judged.is_none_or(|judged| judged.answer.is_untouched),
            file: step.judged.map(|judged| judged.answer.file.as_str()),
            listings: source
                .map(|source| listings(source, &mistakes))
                .unwrap_or_default(),
            mistakes: mistakes
                .into_iter()
                .map(mistake_part)
                .chain(last_line)
                .collect(),
            class_comments: &step.class_comments,
            comment: step.comment,
            explanation: step
                .judged
                .map(|judged| printable(&judged.judgement.explanation)),
            failed: failed.map(|(title, _)| title).collect(),
        }
    }
}

fn mistake_part((mistake, cost): (&Deduction, f64)) -> MistakePart {
    MistakePart {
        text: printable(&mistake.describe(cost)),
        mended: mistake
            .mended_lines()
            .iter()
            .map(|line| printable(line))
            .collect(),
    }
}

fn listings<'a>(source: &'a Source, mistakes: &[(&Deduction, f64)]) -> Vec<Listing<'a>> {
    let modules = source.modules().map(|(name, bytes)| (Some(name), bytes));
    let listing = |(name, bytes): (Option<&'a str>, &[u8])| {
        let changes = mistakes.iter().flat_map(|(mistake, _)| &mistake.changes);
        let here = changes.filter(|change| {
            let module = change
                .module
                .as_ref()
                .and_then(|path| path.split_once("/src/"));
            module.map(|(_, path)| path) == name
        });
        let at_fault: Vec<usize> = here.map(|change| change.line).collect();
        Listing {
            name,
            lines: lines(bytes, &at_fault),
        }
    };
    std::iter::once((None, source.root()))
        .chain(modules)
        .map(listing)
        .collect()
}

/// The lines of a file. Of several blank ones in a row only the first is shown, since an answer that
/// was cut out of a longer file has many.
fn lines(file: &[u8], at_fault: &[usize]) -> Vec<Line> {
    let text = String::from_utf8_lossy(file).replace('\t', "    ");
    let line = |(number, text): (usize, &str)| Line {
        number,
        text: printable(text),
        is_at_fault: at_fault.contains(&number),
    };
    let mut lines: Vec<Line> = (1..).zip(text.trim_end().lines()).map(line).collect();
    lines.dedup_by(|line, earlier| line.text.trim().is_empty() && earlier.text.trim().is_empty());
    lines
}
