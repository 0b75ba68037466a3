//! The review page: one card, beside the list that it belongs to. The structs here are what its
//! template reads.

use std::path::Path;

use anyhow::Result;
use checks::{Exercise, show_points};
use serde::Serialize;
use text::{Language, Text, printable, tr};

use super::cards::{Card, card};
use super::items::Item;
use super::views::View;
use crate::grade::graded::Graded;
use crate::grade::page::render;
use crate::grade::{feedback, feedback_zip, spreadsheet, worksheet};

/// What the page shows of the review itself.
#[derive(Serialize)]
pub struct Frame<'a> {
    /// The start of every address.
    pub base: &'a str,
    pub version: String,
    pub can_undo: bool,
    pub warning: Option<String>,
    /// What the last request did.
    pub done: Option<String>,
}

#[derive(Serialize)]
struct Page<'a> {
    frame: Frame<'a>,
    language: &'a str,
    out_of: String,
    view: &'a str,
    /// The key and the title of each view.
    views: Vec<(&'a str, &'a str)>,
    waiting: usize,
    rows: Vec<Row>,
    card: Option<Card<'a>>,
    ending: Ending,
}

#[derive(Serialize)]
struct Row {
    heading: String,
    key: String,
    label: String,
    /// A participant's submission and signature.
    detail: Option<String>,
    points: String,
    waits: bool,
    /// The names that the filter looks among.
    names: String,
}

/// What is left to do once all is decided.
#[derive(Serialize)]
struct Ending {
    /// The paths of the files to upload, in their order, or else of those to pass on.
    files: Vec<String>,
    upload_advice: Vec<String>,
    /// The key and the name of each participant who gets no mark, and why.
    blanks: Vec<(String, String, String)>,
}

pub fn html(
    graded: &Graded,
    frame: Frame,
    (view, key): (View, &str),
    out: &Path,
) -> Result<String> {
    let items = view.items(graded);
    let shown = Item::find(graded, key).or(items.first().map(|&(_, item)| item));
    let page = Page {
        frame,
        language: Language::current().code(),
        out_of: show_points(graded.weights.out_of()),
        view: view.key(),
        views: View::ALL
            .map(|view| (view.key(), view.title().get()))
            .into(),
        waiting: Item::all(graded)
            .iter()
            .filter(|item| item.waits(graded))
            .count(),
        rows: items
            .into_iter()
            .map(|(heading, item)| row(graded, view, heading, item))
            .collect(),
        card: shown.map(|item| card(graded, item)),
        ending: ending(graded, out),
    };
    Ok(render(include_str!("page.html"), &page)?)
}

/// "Saved: Groupe 1 · grow, Rust: 3.5".
pub fn what_was_done(graded: &Graded, verb: Text, key: &str) -> String {
    let Some(item) = Item::find(graded, key) else {
        return verb.to_string();
    };
    let title = item.title(graded);
    match item.figure(graded) {
        Some(figure) => tr!("{verb}: {title} ({figure})", "{verb} : {title} ({figure})"),
        None => tr!("{verb}: {title}", "{verb} : {title}"),
    }
}

fn ending(graded: &Graded, out: &Path) -> Ending {
    let out = dunce::canonicalize(out).unwrap_or_else(|_| out.to_owned());
    let first_there = |names: [&str; 2]| {
        names
            .into_iter()
            .map(|name| out.join(name))
            .find(|path| path.exists())
    };
    let marks = if graded.settled.sheet.is_some() {
        worksheet::FILE
    } else {
        spreadsheet::FILE
    };
    let files = [
        Some(out.join(marks)),
        first_there([feedback_zip::FILE, feedback::FOLDER]),
    ];
    let blanks = graded
        .participants
        .iter()
        .enumerate()
        .filter_map(|(index, result)| {
            let why = match &result.mark {
                Err(blank) => blank.explain(),
                Ok(_) if result.to_upload(graded.weights).is_none() => tr!(
                    "their row cannot take a mark",
                    "sa ligne ne peut pas recevoir de note"
                ),
                Ok(_) => return None,
            };
            Some((
                Item::Who(index).key(graded),
                Item::Who(index).name(graded),
                why,
            ))
        });
    Ending {
        files: files
            .into_iter()
            .flatten()
            .map(|path| path.display().to_string())
            .collect(),
        upload_advice: feedback_zip::upload_advice(graded)
            .unwrap_or_default()
            .lines()
            .map(str::to_owned)
            .collect(),
        blanks: blanks.collect(),
    }
}

fn row(graded: &Graded, view: View, heading: String, item: Item) -> Row {
    let mut names = vec![item.name(graded)];
    let submissions = match item {
        Item::Mistake(index) => {
            Vec::from_iter(graded.mistakes[index].answers.iter().map(|answer| answer.0))
        }
        _ => Vec::from_iter(item.submission()),
    };
    let mut people = match item {
        Item::Who(index) | Item::Marked(index) => vec![index],
        _ => Vec::new(),
    };
    for index in submissions {
        let grade = &graded.grades[index];
        names.push(grade.submission.name.clone());
        names.extend(grade.students.iter().map(|student| student.name.clone()));
        people.extend(
            graded.settled.roster.members[index]
                .iter()
                .map(|member| member.participant),
        );
    }
    for index in people {
        let person = graded.participants[index].participant;
        names.extend(
            [
                &person.name,
                &person.group,
                &person.identifier,
                &person.email,
            ]
            .map(String::clone),
        );
        names.extend(person.number.map(|number| number.to_string()));
    }
    Row {
        heading: printable(&heading),
        key: item.key(graded),
        label: match view {
            View::Submissions if item.submission().is_some() => item.what(graded),
            _ => item.name(graded),
        },
        detail: match item {
            Item::Who(index) => Some(place_of(graded, index)),
            _ => None,
        },
        points: item.figure(graded).unwrap_or_default(),
        waits: item.waits(graded),
        names: names.join("\n"),
    }
}

fn place_of(graded: &Graded, participant: usize) -> String {
    let Some(grade) = graded.participants[participant]
        .grade
        .map(|index| &graded.grades[index])
    else {
        return tr!("no submission", "aucun rendu");
    };
    let mut place = grade.submission.name.clone();
    if let Some(signer) = grade
        .student_of(participant)
        .filter(|student| !student.exercises.is_empty())
    {
        place += &format!(" · {}", Exercise::list(&signer.exercises));
    }
    printable(&place)
}
