//! The review page: one card, beside the list that it belongs to. The structs here are what its
//! template reads.

use anyhow::Result;
use checks::show_points;
use serde::Serialize;
use text::{Language, Text, printable, tr};

use super::choices;
use super::items::{Item, View};
use crate::grade::basis::{Basis, alone_question};
use crate::grade::graded::Graded;
use crate::grade::overrides::{Scope, Stale};
use crate::grade::page::{StepPart, SubmissionPart, render};
use crate::grade::worksheet::upload_advice;

/// The most answers that are shown beside one that they resemble.
const MOST_TWINS: usize = 2;

/// What the page shows of the review itself.
#[derive(Serialize)]
pub struct Frame<'a> {
    /// The start of every address.
    pub base: &'a str,
    pub version: String,
    pub can_undo: bool,
    pub warning: Option<String>,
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
    upload_advice: Option<String>,
}

#[derive(Serialize)]
struct Row {
    heading: String,
    key: String,
    label: String,
    points: String,
    waits: bool,
    /// The names that the filter looks among.
    names: String,
}

#[derive(Default, Serialize)]
struct Card<'a> {
    key: String,
    title: String,
    /// Why it needs a decision.
    reasons: Vec<String>,
    submission: Option<SubmissionPart<'a>>,
    step: Option<StepCard<'a>>,
    whole: Option<WholeCard<'a>>,
    choices: Vec<String>,
    /// The answers to lay side by side, the card's own first, each with its submission's name.
    twins: Vec<Vec<(&'a str, StepPart<'a>)>>,
}

#[derive(Serialize)]
struct StepCard<'a> {
    part: StepPart<'a>,
    /// What the tool gives or proposes.
    earned: String,
    /// The keys and the names of the answers that have the same mistake.
    alike: Vec<(String, &'a str)>,
}

/// The fields of the form, with the decisions that are in force. One that is set aside is left out.
#[derive(Serialize)]
struct WholeCard<'a> {
    mark: String,
    penalty: String,
    comment: &'a str,
    accepts: bool,
    /// Whether it is said to be a group's, where that question arises.
    is_group: Option<bool>,
    /// Whether everybody gets the submission's mark, where that question arises.
    same_mark: Option<bool>,
    /// Each student's name and mark, and whether the instructor has set it.
    students: Vec<(&'a str, String, bool)>,
}

pub fn html(graded: &Graded, frame: Frame, view: View, key: &str) -> Result<String> {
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
        upload_advice: upload_advice(graded),
    };
    Ok(render(include_str!("page.html"), &page)?)
}

/// The name of an item's submission or participant.
fn name_of<'a>(graded: &'a Graded, item: Item) -> &'a str {
    match item {
        Item::Who(index) | Item::Marked(index) => graded.participants[index].participant.title(),
        Item::Alone => Text("Students in no group", "Étudiants sans groupe").get(),
        Item::Step(index, _) | Item::Whole(index) | Item::Owner(index) => {
            &graded.grades[index].submission.name
        }
    }
}

fn what_of(graded: &Graded, item: Item) -> String {
    match item {
        Item::Step(index, position) => graded.grades[index].steps[position].title(),
        Item::Whole(_) => tr!("the whole", "l'ensemble"),
        Item::Who(_) => tr!("which work is theirs?", "quel est son travail ?"),
        Item::Owner(_) => tr!("whose is it?", "à qui est-il ?"),
        Item::Marked(_) => tr!("which mark stands?", "quelle note garder ?"),
        Item::Alone => tr!("what do they owe?", "que doivent-ils rendre ?"),
    }
}

fn row(graded: &Graded, view: View, heading: String, item: Item) -> Row {
    let mut names = vec![name_of(graded, item)];
    let points = match item {
        Item::Step(index, position) => show_points(graded.grades[index].steps[position].points),
        Item::Whole(index) => show_points(graded.grades[index].mark),
        Item::Who(index) | Item::Marked(index) => {
            names.push(&graded.participants[index].participant.group);
            String::new()
        }
        Item::Owner(_) | Item::Alone => String::new(),
    };
    if let Some(index) = item.submission() {
        names.extend(
            graded.grades[index]
                .students
                .iter()
                .map(|student| student.name.as_str()),
        );
        for member in &graded.settled.roster.members[index] {
            let participant = graded.participants[member.participant].participant;
            names.extend([participant.name.as_str(), &participant.group]);
        }
    }
    Row {
        heading: printable(&heading),
        key: item.key(graded),
        label: match view {
            View::Submissions if item.submission().is_some() => what_of(graded, item),
            _ => printable(names[0]),
        },
        points,
        waits: item.waits(graded),
        names: names.join("\n"),
    }
}

fn card<'a>(graded: &'a Graded, item: Item) -> Card<'a> {
    let mut card = Card {
        key: item.key(graded),
        title: printable(&format!(
            "{} · {}",
            name_of(graded, item),
            what_of(graded, item)
        )),
        submission: item
            .submission()
            .map(|index| SubmissionPart::new(graded, index)),
        choices: choices::of(graded, item)
            .iter()
            .map(|choice| printable(&choice.label))
            .collect(),
        ..Card::default()
    };
    match item {
        Item::Step(index, position) => {
            let step = &graded.grades[index].steps[position];
            let explanation = step.judged.map(|judged| &judged.judgement.explanation);
            let is_news = |reason: &&String| !step.is_overridden && Some(*reason) != explanation;
            card.reasons
                .extend(step.reason.iter().filter(is_news).cloned());
            card.reasons.extend(
                step.stale_comment
                    .into_iter()
                    .flat_map(|stale| [stale.explain(), quoted(stale)]),
            );
            let named = |other: Item| (other.key(graded), name_of(graded, other));
            card.step = Some(StepCard {
                part: StepPart::new(step),
                earned: show_points(step.earned),
                alike: item.alike(graded).into_iter().map(named).collect(),
            });
            card.twins.extend(side_by_side(
                graded,
                index,
                graded.likenesses.of_step(index, position),
                position,
            ));
        }
        Item::Whole(index) => {
            card.reasons.clone_from(&graded.grades[index].to_review);
            let comment = graded.settled.decisions[index].stale(Scope::Comment);
            card.reasons.extend(comment.map(quoted));
            card.whole = Some(whole_card(graded, index));
            let twins = graded.likenesses.of_whole(index);
            let positions = 0..graded.grades[index].steps.len();
            card.twins.extend(
                positions.filter_map(|position| side_by_side(graded, index, twins, position)),
            );
        }
        Item::Alone => card.reasons = alone_reasons(graded),
        Item::Who(index) | Item::Marked(index) => {
            let result = &graded.participants[index];
            let participant = result.participant;
            card.reasons
                .push(format!("{} {}", participant.identifier, participant.group));
            card.reasons.push(match &result.mark {
                Ok(mark) => tr!("Their mark is {}.", "Sa note est {}.", show_points(*mark)),
                Err(blank) => blank.explain(),
            });
        }
        Item::Owner(_) => card.reasons.push(tr!(
            "No participant of the worksheet is known to have handed this in.",
            "Aucun participant du formulaire n'est connu pour avoir rendu ce travail."
        )),
    }
    card.reasons = card
        .reasons
        .iter()
        .map(|reason| printable(reason))
        .collect();
    card
}

fn quoted(comment: &Stale) -> String {
    tr!(
        "This comment is not sent, unless you write it again: {}",
        "Ce commentaire n'est pas envoyé, sauf si vous le réécrivez : {}",
        comment.decision
    )
}

/// The question, what was answered, and the two marks of each student that it concerns.
fn alone_reasons(graded: &Graded) -> Vec<String> {
    let mut reasons = vec![match graded.settled.alone {
        None => alone_question(),
        Some(true) => tr!("They owe one exercise.", "Ils doivent un seul exercice."),
        Some(false) => tr!("They owe the whole lab.", "Ils doivent tout le TP."),
    }];
    let mut marks = Vec::new();
    for grade in graded.grades.iter().filter(|grade| !grade.is_group) {
        let mark_on = |basis: Basis| show_points(basis.mark(&grade.steps, graded.weights));
        let one = mark_on(Basis::when_alone(
            grade.submission,
            &grade.steps,
            graded.weights,
        ));
        let whole = mark_on(Basis::WholeLab);
        let name = &grade.submission.name;
        marks.push(tr!(
            "{name}: {one} for one exercise, {whole} for the whole lab",
            "{name} : {one} pour un exercice, {whole} pour tout le TP"
        ));
    }
    reasons.extend((!marks.is_empty()).then(|| marks.join("\n")));
    reasons
}

fn whole_card<'a>(graded: &'a Graded, index: usize) -> WholeCard<'a> {
    let grade = &graded.grades[index];
    let typed = grade.decided;
    let students = grade.students.iter();
    WholeCard {
        mark: typed.mark.map(show_points).unwrap_or_default(),
        penalty: typed.penalty.map(show_points).unwrap_or_default(),
        comment: typed.comment.as_deref().unwrap_or_default(),
        accepts: typed.is_reviewed || Item::Whole(index).waits(graded),
        is_group: match typed.alone {
            Some(false) => Some(true),
            _ => (grade.basis != Basis::WholeLab).then_some(false),
        },
        // Where the signatures are in doubt, the safe answer is the one that is offered.
        same_mark: (!grade.signing_flaws.is_empty() || typed.has_same_mark)
            .then_some(typed.has_same_mark || grade.waits_on_signing()),
        students: students
            .map(|student| {
                (
                    student.name.as_str(),
                    show_points(student.mark),
                    student.is_set,
                )
            })
            .collect(),
    }
}

/// One step of the submission at `own`, then of a few of its `twins`.
fn side_by_side<'a>(
    graded: &'a Graded,
    own: usize,
    twins: &[usize],
    position: usize,
) -> Option<Vec<(&'a str, StepPart<'a>)>> {
    let is_started = graded.grades[own].steps[position]
        .judged
        .is_some_and(|judged| !judged.answer.is_untouched);
    if twins.len() < 2 || !is_started {
        return None;
    }
    let others = twins
        .iter()
        .copied()
        .filter(|&twin| twin != own)
        .take(MOST_TWINS);
    let named = |index: usize| {
        let grade = &graded.grades[index];
        (
            grade.submission.name.as_str(),
            StepPart::new(&grade.steps[position]),
        )
    };
    Some(std::iter::once(own).chain(others).map(named).collect())
}
