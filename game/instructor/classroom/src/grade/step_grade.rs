//! From the judgement on one answer to its status and its points.

use checks::{Exercise, Status, Step, round_points};
use repair::{Deduction, Marking, UNEXPLAINED};
use text::{Text, tr};

use super::decisions::Decisions;
use super::judge::Judgements;
use super::judgement::Judgement;
use super::overrides::{Scope, Stale};
use super::settled::Settled;
use super::versions;
use crate::intake::{Answer, Submission};

pub struct StepGrade<'a> {
    pub exercise: Exercise,
    pub step: Step,
    pub status: Status,
    pub points: f64,
    pub out_of: f64,
    /// Whether its points add to the mark without being owed.
    pub is_bonus: bool,
    /// Whether the instructor has set its points, or accepted them after review.
    pub is_overridden: bool,
    /// The points that the tool gives or proposes.
    pub earned: f64,
    /// What the instructor says of it.
    pub comment: Option<&'a str>,
    /// A comment that is not sent, since it is about something else.
    pub stale_comment: Option<&'a Stale>,
    /// The answer and its judgement, or `None` if no answer was found.
    pub judged: Option<Judged<'a>>,
    /// Why its points are only proposed, in a line or two.
    pub reason: Option<String>,
    /// What the tool says of its points, at the class's prices.
    pub marking: Option<Marking>,
    /// What the instructor says to all who make one of its mistakes.
    pub class_comments: Vec<&'a str>,
    /// Whether no answer was read, though one may be in a file that only a person can read.
    pub is_unseen: bool,
}

#[derive(Clone, Copy)]
pub struct Judged<'a> {
    pub answer: &'a Answer,
    pub judgement: &'a Judgement,
}

impl<'a> StepGrade<'a> {
    pub fn new(
        submission: &'a Submission,
        (exercise, step): (Exercise, Step),
        judgements: &'a Judgements,
        settled: &'a Settled,
        decisions: &'a Decisions,
    ) -> Self {
        let decided = &decisions.decided;
        let weights = &settled.weights;
        let out_of = weights.points(exercise, step);
        let answer = submission.answers.get(&(exercise, step));
        let judged = answer
            .zip(judgements.of(submission, exercise, step))
            .map(|(answer, judgement)| Judged { answer, judgement });

        let reason_to_review = reason_to_review(submission, judged, out_of).or_else(|| {
            versions::better_one(submission, (exercise, step), judgements, &decided.versions)
        });
        let on_mistake = |key: &str| settled.mistakes.get(&(exercise, key.to_owned()));
        let marking = judged.map(|judged| {
            judged
                .judgement
                .marking
                .repriced(|key| on_mistake(key)?.price)
        });
        let keys = marking.iter().flat_map(|marking| marking.known.keys());
        let class_comments = keys
            .filter_map(|key| on_mistake(key)?.comment.as_deref())
            .collect();
        let is_left_to_a_person = reason_to_review.is_some();
        let stale = decisions.stale(Scope::Step(exercise, step));
        let doubt = reason_to_review.or(marking.as_ref().and_then(|marking| marking.doubt.clone()));
        let reason = stale.map(|stale| stale.explain()).or(doubt);

        let earned = marking
            .as_ref()
            .map_or(0.0, |marking| out_of * marking.share);
        let set_points = decided.points.get(&(exercise, step)).copied();
        let is_accepted = decided.is_reviewed && reason.is_some() && stale.is_none();
        let is_overridden = set_points.is_some() || is_accepted;
        let status = match judged.map(|judged| judged.judgement.status) {
            Some(Status::GraderError) => Status::GraderError,
            _ if is_left_to_a_person && !is_overridden => Status::NeedsReview,
            Some(Status::NeedsReview) => Status::Failed,
            Some(status) => status,
            None => Status::Missing,
        };
        let is_blank = answer.is_none_or(|answer| answer.is_untouched);
        Self {
            marking,
            class_comments,
            is_unseen: is_blank && status == Status::NeedsReview && !submission.unread.is_empty(),
            exercise,
            step,
            status,
            points: set_points.unwrap_or(earned),
            out_of,
            is_bonus: weights.is_bonus(exercise),
            is_overridden,
            earned,
            comment: decided.comments.get(&(exercise, step)).map(String::as_str),
            stale_comment: decisions.stale(Scope::StepComment(exercise, step)),
            judged,
            reason,
        }
    }

    pub fn title(&self) -> String {
        let bonus = if self.is_bonus { " (bonus)" } else { "" };
        format!("{}{bonus}, {}", self.exercise, self.step.title())
    }

    /// Whether the step is shown. An optional step that nobody tried is not.
    pub fn is_worth_showing(&self) -> bool {
        self.out_of > 0.0
            || self.stale_comment.is_some()
            || self
                .judged
                .is_some_and(|judged| !judged.answer.is_untouched)
    }

    /// Whether it has the points that the tool gave, so that the costs of its mistakes still add up.
    pub fn keeps_its_points(&self) -> bool {
        round_points(self.points) == round_points(self.earned)
    }

    /// Its points, if they went by the share of its checks that pass.
    pub fn check_points(&self) -> f64 {
        let share = self
            .judged
            .map_or(0.0, |judged| judged.judgement.marking.check_share);
        round_points(self.out_of * share)
    }

    /// Each mistake, with the points that it costs. They are rounded so that they still add up.
    pub fn mistakes(&self) -> Vec<(&Deduction, f64)> {
        let mut left = 1.0;
        let mut mistakes = Vec::new();
        let all = self.marking.iter().flat_map(|marking| &marking.mistakes);
        // A guess that the instructor has corrected is no longer shown.
        for mistake in all.filter(|mistake| self.keeps_its_points() || mistake.name != UNEXPLAINED)
        {
            let before = round_points(self.out_of * left);
            left -= mistake.cost;
            mistakes.push((
                mistake,
                round_points(before - round_points(self.out_of * left)),
            ));
        }
        mistakes
    }

    /// The line that takes what its mistakes leave to its points, if they differ.
    pub fn last_line(&self) -> Option<String> {
        let costs: f64 = self.mistakes().iter().map(|(_, cost)| cost).sum();
        let cost = round_points(self.out_of - costs - round_points(self.points));
        let line = Deduction {
            sentence: self.label().to_string(),
            ..Deduction::default()
        };
        (cost != 0.0 && !self.is_unseen).then(|| line.describe(cost))
    }

    /// Its state, in the words that every output uses.
    pub fn label(&self) -> Text {
        if self.is_overridden {
            return Text("set by the instructor", "fixé par l'enseignant");
        }
        self.status.label()
    }

    /// Whether its points wait for the instructor.
    pub fn is_proposed(&self) -> bool {
        self.reason.is_some() && !self.is_overridden
    }

    /// The status as `grades.json` names it, which has one word for Rust that does not compile and
    /// for pseudocode that does not parse.
    pub fn status_key(&self) -> &'static str {
        match self.status {
            Status::NotUnderstood => Status::DoesNotCompile.key(),
            status => status.key(),
        }
    }

    /// The title of each check that ran, and whether it passes.
    pub fn checks(&self) -> Vec<(&'static str, bool)> {
        let titles = self.exercise.checks().iter().map(|check| check.title.get());
        let verdicts = self
            .judged
            .iter()
            .flat_map(|judged| judged.judgement.checks.iter().copied());
        titles.zip(verdicts).collect()
    }
}

/// Why the checks leave this step to a person, if they do.
fn reason_to_review(
    submission: &Submission,
    judged: Option<Judged>,
    out_of: f64,
) -> Option<String> {
    let maybe_elsewhere = if out_of > 0.0 {
        maybe_in_an_unread_file(submission)
    } else {
        None
    };
    let Some(Judged { answer, judgement }) = judged else {
        if submission.answers.is_empty() {
            return maybe_elsewhere.or(Some(tr!(
                "No answer was found.",
                "Aucune réponse n'a été trouvée."
            )));
        }
        return maybe_elsewhere;
    };
    match judgement.status {
        Status::NeedsReview | Status::GraderError => Some(judgement.explanation.clone()),
        Status::NotUnderstood if judgement.marking.doubt.is_some() => {
            Some(judgement.explanation.clone())
        }
        _ if answer.doubt.is_some() => answer.doubt.clone(),
        Status::Passed => None,
        _ if answer.is_from_a_document() => Some(tr!(
            "It was taken from {}, where equations, struck-out text and indents may be misread. Compare it with that file.",
            "Elle est tirée de {}, où les équations, le texte barré et les retraits peuvent être mal lus. \
             Comparez-la à ce fichier.",
            answer.file
        )),
        Status::NotStarted => maybe_elsewhere,
        _ => None,
    }
}

fn maybe_in_an_unread_file(submission: &Submission) -> Option<String> {
    if submission.unread.is_empty() {
        return None;
    }
    let files = submission.unread.join(" ; ");
    Some(tr!(
        "An answer was not found, and may be in: {files}",
        "Une réponse n'a pas été trouvée, et est peut-être dans : {files}"
    ))
}
