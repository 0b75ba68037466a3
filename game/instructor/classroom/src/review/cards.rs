//! One item, as the template of the review page reads it.

use checks::show_points;
use serde::Serialize;
use text::{printable, tr};

use super::choices::{self, Choice, Effect};
use super::items::Item;
use crate::grade::account::{self, Term};
use crate::grade::basis::{Basis, alone_question};
use crate::grade::graded::Graded;
use crate::grade::marks::StudentGrade;
use crate::grade::overrides::{Scope, Stale};
use crate::grade::page::{StepPart, SubmissionPart};
use crate::grade::step_grade::StepGrade;
use crate::grade::versions;

/// The most answers that are shown beside one that they resemble.
const MOST_TWINS: usize = 2;

#[derive(Default, Serialize)]
pub struct Card<'a> {
    key: String,
    title: String,
    /// Why it needs a decision.
    reasons: Vec<String>,
    submission: Option<SubmissionPart<'a>>,
    step: Option<StepCard<'a>>,
    whole: Option<WholeCard<'a>>,
    mistake: Option<MistakeCard<'a>>,
    /// Why each mark is what it is.
    accounts: Vec<Account>,
    choices: Vec<ChoiceCard>,
    /// The answers to lay side by side, the card's own first, each with its submission's name.
    twins: Vec<Vec<(&'a str, StepPart<'a>)>>,
}

#[derive(Serialize)]
struct StepCard<'a> {
    part: StepPart<'a>,
    /// What the tool gives or proposes.
    earned: String,
    /// The keys and the names of the answers that give the same values.
    alike: Vec<(String, String)>,
    /// The key of the card of each of its known mistakes, and its sentence.
    mistakes: Vec<(String, String)>,
    /// Why its points change no mark, if they do not.
    no_effect: Option<String>,
}

#[derive(Serialize)]
struct MistakeCard<'a> {
    /// The price that is set, and the one that the tool would take, as percentages.
    price: String,
    usual_price: String,
    comment: &'a str,
    /// The key and the name of each answer that has it, and that answer.
    answers: Vec<(String, String, StepPart<'a>)>,
}

#[derive(Serialize)]
struct Account {
    title: String,
    terms: Vec<Term>,
    mark: String,
}

#[derive(Serialize)]
struct ChoiceCard {
    /// Its position among all the choices.
    position: usize,
    label: String,
    is_far: bool,
    /// The text of a version.
    code: Option<String>,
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

pub fn card<'a>(graded: &'a Graded, item: Item) -> Card<'a> {
    let mut card = Card {
        key: item.key(graded),
        title: item.title(graded),
        submission: item
            .submission()
            .map(|index| SubmissionPart::new(graded, index)),
        choices: choices::of(graded, item)
            .iter()
            .enumerate()
            .map(|choice| choice_card(graded, item, choice))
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
            card.step = Some(step_card(graded, index, position));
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
            let grade = &graded.grades[index];
            let has_own_sum =
                |student: &&StudentGrade| grade.goes_by_signatures() || student.is_set;
            let students = grade.students.iter().filter(has_own_sum).map(Some);
            let marks = [None]
                .into_iter()
                .chain(students)
                .map(|student| account_of(graded, index, student));
            card.accounts = if grade.is_unseen() {
                Vec::new()
            } else {
                marks.collect()
            };
            let twins = graded.likenesses.of_whole(index);
            let positions = 0..graded.grades[index].steps.len();
            card.twins.extend(
                positions.filter_map(|position| side_by_side(graded, index, twins, position)),
            );
        }
        Item::Mistake(index) => card.mistake = Some(mistake_card(graded, index)),
        Item::Alone => card.reasons = alone_reasons(graded),
        Item::Who(index) | Item::Marked(index) => {
            let result = &graded.participants[index];
            let participant = result.participant;
            let details = [
                &participant.identifier,
                &participant.group,
                &participant.email,
            ];
            let details = details.into_iter().filter(|detail| !detail.is_empty());
            card.reasons
                .push(Vec::from_iter(details.cloned()).join(" · "));
            card.reasons.extend(
                result
                    .mark
                    .as_ref()
                    .err()
                    .map(|blank| text::capitalised(&blank.explain())),
            );
            if let Some(own) = result.grade {
                let grade = &graded.grades[own];
                card.submission = Some(SubmissionPart::new(graded, own));
                let student = grade.student_of(index).filter(|_| !grade.is_unseen());
                card.accounts
                    .extend(student.map(|student| account_of(graded, own, Some(student))));
            }
        }
        Item::Owner(index) if graded.grades[index].is_stray() => card.reasons.push(tr!(
            "You have said that this is nobody's in this class.",
            "Vous avez dit que ce travail n'est à personne dans cette classe."
        )),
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

fn step_card<'a>(graded: &'a Graded, index: usize, position: usize) -> StepCard<'a> {
    let grade = &graded.grades[index];
    let step = &grade.steps[position];
    let named = |item: Item| (item.key(graded), item.name(graded));
    let is_made = |&mistake: &usize| {
        graded.mistakes[mistake]
            .answers
            .contains(&(index, position))
    };
    let no_effect = if grade.decided.mark.is_some() {
        Some(tr!(
            "no effect: you have set the whole mark",
            "sans effet : vous avez fixé toute la note"
        ))
    } else if step.out_of == 0.0 || !grade.basis.depends_on(step.exercise, &grade.steps) {
        Some(tr!(
            "no effect: the mark is not on this step",
            "sans effet : la note ne porte pas sur cette étape"
        ))
    } else {
        None
    };
    StepCard {
        part: StepPart::new(step),
        earned: show_points(step.earned),
        alike: Item::Step(index, position)
            .alike(graded)
            .into_iter()
            .map(named)
            .collect(),
        mistakes: (0..graded.mistakes.len())
            .filter(is_made)
            .map(Item::Mistake)
            .map(named)
            .collect(),
        no_effect,
    }
}

fn mistake_card<'a>(graded: &'a Graded, index: usize) -> MistakeCard<'a> {
    let mistake = &graded.mistakes[index];
    let decided = graded
        .settled
        .mistakes
        .get(&(mistake.exercise, mistake.key.clone()));
    let step = |&(index, position): &(usize, usize)| &graded.grades[index].steps[position];
    let usual_price = |step: &StepGrade| -> f64 {
        let lines = step
            .judged
            .iter()
            .flat_map(|judged| &judged.judgement.marking.mistakes);
        let own = lines.filter(|line| line.keys.contains(&mistake.key));
        own.map(|line| line.cost / line.keys.len() as f64).sum()
    };
    let percentage = |share: f64| show_points(100.0 * share);
    let prices = mistake.answers.iter().map(step).map(usual_price);
    let mut range = vec![
        percentage(prices.clone().fold(1.0, f64::min)),
        percentage(prices.fold(0.0, f64::max)),
    ];
    range.dedup();
    let answer = |answer @ &(index, position): &(usize, usize)| {
        let item = Item::Step(index, position);
        (
            item.key(graded),
            item.name(graded),
            StepPart::new(step(answer)),
        )
    };
    MistakeCard {
        price: decided
            .and_then(|decided| decided.price)
            .map(percentage)
            .unwrap_or_default(),
        usual_price: range.join("–"),
        comment: decided
            .and_then(|decided| decided.comment.as_deref())
            .unwrap_or_default(),
        answers: mistake.answers.iter().map(answer).collect(),
    }
}

fn account_of(graded: &Graded, index: usize, student: Option<&StudentGrade>) -> Account {
    let grade = &graded.grades[index];
    let name = &grade.submission.name;
    let title = match student.filter(|student| !student.exercises.is_empty()) {
        Some(signer) => {
            let exercises = checks::Exercise::list(&signer.exercises);
            tr!(
                "{}, in {name}, who signed {exercises}",
                "{}, dans {name}, qui a signé {exercises}",
                signer.name
            )
        }
        None => student.map_or(name.clone(), |student| format!("{} · {name}", student.name)),
    };
    Account {
        title: printable(&title),
        terms: account::terms(grade, student, graded.weights),
        mark: show_points(student.map_or(grade.mark, |student| student.mark)),
    }
}

/// A version is offered with its text and its points.
fn choice_card(graded: &Graded, item: Item, (position, choice): (usize, &Choice)) -> ChoiceCard {
    let mut card = ChoiceCard {
        position,
        label: printable(&choice.label),
        is_far: choice.is_far,
        code: None,
    };
    if let (Effect::Use(index, name), Some(step)) = (&choice.effect, item.step(graded)) {
        let mut submission = graded.grades[*index].submission.clone();
        versions::pick(&mut submission, std::slice::from_ref(name));
        let decisions = &graded.settled.decisions[*index];
        let version = StepGrade::new(
            &submission,
            (step.exercise, step.step),
            graded.judgements,
            graded.settled,
            decisions,
        );
        card.label += &format!(
            " ({} / {})",
            show_points(version.earned),
            show_points(version.out_of)
        );
        card.code = version
            .judged
            .map(|judged| printable(&text::decode(judged.answer.source.root())));
    }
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
