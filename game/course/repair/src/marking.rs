//! The one function that gives a step its points. `docs/marks.md` has the rules.

use builder::Compiler;
use checks::{
    Assessment, Exercise, Fault, Gravity, Judge, Marked, Status, Step, Weights, Work, Workspace,
    clock, show_points,
};
use serde::{Deserialize, Serialize};
use text::{Text, tr};

use crate::amount::amount_written;
use crate::finding::{Change, Explanation, Finding};
use crate::proposal::Proposal;
use crate::search::Search;

/// Each further mistake leaves at least this much of what the dearest one leaves.
const LEFT_BY_ANOTHER: f64 = 0.7;
/// With more mistakes of logic, the account may be one among others that tell another story.
const MOST_FINAL_MISTAKES: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marking {
    /// The share of the step's points that the answer gets.
    pub share: f64,
    /// The share of its checks that pass.
    pub check_share: f64,
    /// Their costs are all that it loses, unless it is blank.
    pub mistakes: Vec<Deduction>,
    /// Why the share is only proposed, if it is.
    pub doubt: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deduction {
    pub name: String,
    pub sentence: String,
    /// The share of the step's points that it takes. Below zero, it gives some back.
    pub cost: f64,
    pub changes: Vec<Change>,
}

/// Judges one step, and marks it by what is wrong with it.
pub fn mark(search: &Search, work: &Work, exercise: Exercise, step: Step) -> (Assessment, Marking) {
    clock::for_one_answer(|| {
        let assessment = Judge::new(search.compiler).assess(work, exercise, step);
        match Marking::of(&assessment, search) {
            Ok(marking) => (assessment, marking),
            Err(error) => {
                let cause = Fault::Tool(error.to_string()).describe();
                let failed = Assessment::unchecked(exercise, step, Status::GraderError, cause);
                let marking = Marking::by_checks(&failed);
                (failed, marking)
            }
        }
    })
}

/// The marks of a lab's own answers, for the sheet of `cargo test --workspace`.
pub fn mark_every_step(workspace: &Workspace, work: &Work, weights: &Weights) -> Vec<Marked> {
    let compiler = Compiler::unconfined(workspace);
    checks::in_parallel(&Vec::from_iter(checks::steps()), |&(exercise, step)| {
        if weights.points(exercise, step) == 0.0 {
            let assessment = Judge::new(&compiler).assess(work, exercise, step);
            return Marked {
                assessment,
                share: 0.0,
                is_provisional: false,
            };
        }
        let (assessment, marking) = mark(&Search::new(&compiler, weights), work, exercise, step);
        Marked {
            assessment,
            share: marking.share,
            is_provisional: marking.doubt.is_some(),
        }
    })
}

impl Marking {
    fn by_checks(assessment: &Assessment) -> Self {
        Self {
            share: f64::from(u8::from(assessment.status == Status::Passed)),
            check_share: assessment.share(),
            mistakes: Vec::new(),
            doubt: None,
        }
    }

    fn of(assessment: &Assessment, search: &Search) -> std::io::Result<Self> {
        let marking = Self::by_checks(assessment);
        let Some(answer) = assessment.work.source(assessment.exercise, assessment.step) else {
            return Ok(marking);
        };
        let amount = amount_written(answer, assessment.exercise, assessment.step);
        match assessment.status {
            Status::Passed | Status::Missing | Status::GraderError => return Ok(marking),
            Status::NotStarted if amount == 0.0 => return Ok(marking),
            Status::NeedsReview | Status::Waiting => {
                return Ok(marking.proposed(Proposal::when_not_judged(assessment)));
            }
            _ if assessment.is_right_elsewhere => return Ok(marking.right_elsewhere()),
            _ => {}
        }

        let failure = assessment.first_failure().map(|(_, failure)| failure);
        let mut explanation = Explanation::default();
        // To end the program fools a plain test, so it is for a person to say whether that was meant.
        if failure.is_none_or(|failure| failure.fault != Some(Fault::Exited)) {
            explanation = search.explain(assessment)?;
        }
        let whole = failure.filter(|failure| failure.is_all_that_is_wrong && !explanation.is_whole);
        if let Some(findings) = whole.and_then(|failure| Finding::of_all(&failure.mistakes)) {
            explanation.findings = findings;
            explanation.is_whole = true;
        }
        // Nothing has shown that those edits are what was meant, and what is not read costs nothing by itself.
        if !explanation.is_whole && assessment.status == Status::NotUnderstood {
            explanation.findings.clear();
        }
        let marking = marking.less(&explanation, search.weights);
        Ok(if explanation.is_whole {
            marking.explained(&explanation)
        } else {
            marking.proposed(Proposal::new(assessment, answer, amount, &explanation))
        })
    }

    /// All the points, less the price of each finding.
    fn less(mut self, explanation: &Explanation, weights: &Weights) -> Self {
        let deduction = |(finding, cost): (&Finding, f64)| Deduction {
            name: finding.name.clone(),
            sentence: finding.sentence.clone(),
            cost,
            changes: finding.changes.clone(),
        };
        self.mistakes = explanation
            .findings
            .iter()
            .zip(explanation.costs(weights))
            .map(deduction)
            .collect();
        self.share = 1.0
            - self
                .mistakes
                .iter()
                .map(|mistake| mistake.cost)
                .sum::<f64>();
        self
    }

    /// Brings the share to this one, by a line that says why.
    fn come_to(&mut self, share: f64, name: &str, sentence: Text) {
        self.mistakes.push(Deduction {
            name: name.to_owned(),
            sentence: sentence.to_string(),
            cost: self.share - share,
            changes: Vec::new(),
        });
        self.share = share;
    }

    fn explained(mut self, explanation: &Explanation) -> Self {
        let dearest = self
            .mistakes
            .iter()
            .map(|mistake| mistake.cost)
            .fold(0.0, f64::max);
        let findings = explanation.findings.iter();
        let of_logic = findings
            .filter(|finding| finding.gravity != Gravity::Notation)
            .count();
        // Errors of notation count as one.
        let count = explanation.findings.len().min(of_logic + 1);
        let least = (1.0 - dearest) * LEFT_BY_ANOTHER.powi(count as i32 - 1);
        if count > 1 && self.share < least {
            let sentence = Text(
                "several mistakes together cost less than their sum",
                "plusieurs erreurs réunies coûtent moins que leur somme",
            );
            self.come_to(least, "several-mistakes", sentence);
        }
        if of_logic > MOST_FINAL_MISTAKES {
            self.doubt = Some(tr!(
                "It has several mistakes, so its points are only proposed.",
                "Elle contient plusieurs erreurs : ses points ne sont que proposés."
            ));
        }
        self
    }

    fn right_elsewhere(mut self) -> Self {
        self.share = 1.0;
        let sentence = Text(
            "it follows the notation of another course, which costs nothing",
            "elle suit la notation d'un autre cours, ce qui ne coûte rien",
        );
        self.come_to(1.0, "other-course", sentence);
        self
    }

    fn proposed(mut self, proposal: Proposal) -> Self {
        let so_far = if self.mistakes.is_empty() {
            1.0
        } else {
            self.share
        };
        self.share = so_far;
        self.come_to(
            proposal.share * so_far.max(0.0),
            proposal.name,
            proposal.sentence,
        );
        self.doubt = proposal.doubt;
        self
    }
}

impl Deduction {
    /// The mistake as a student reads it: "line 7: the loop goes one too far, -1.1".
    pub fn describe(&self, points: f64) -> String {
        let mut sentence = self.sentence.clone();
        if points != 0.0 {
            let sign = if points > 0.0 { '-' } else { '+' };
            sentence += &format!(", {sign}{}", show_points(points.abs()));
        }
        let Some(first) = self.changes.first() else {
            return sentence;
        };
        let mut numbers: Vec<usize> = self.changes.iter().map(|change| change.line).collect();
        numbers.sort();
        let numbers = Vec::from_iter(numbers.iter().map(usize::to_string)).join(", ");
        let module = first
            .module
            .as_ref()
            .map(|path| format!("{path}, "))
            .unwrap_or_default();
        if self.changes.len() == 1 {
            tr!(
                "{module}line {numbers}: {sentence}",
                "{module}ligne {numbers} : {sentence}"
            )
        } else {
            tr!(
                "{module}lines {numbers}: {sentence}",
                "{module}lignes {numbers} : {sentence}"
            )
        }
    }

    /// Each of the student's lines that the repair changes within itself, with its number.
    pub fn mended_lines(&self) -> Vec<String> {
        let numbered =
            |change: &Change| Some(format!("{:>3} | {}", change.line, change.mended.as_ref()?));
        self.changes.iter().filter_map(numbered).collect()
    }
}
