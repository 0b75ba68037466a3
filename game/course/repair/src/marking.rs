//! The one function that gives a step its points. `docs/marks.md` has the rules.

use std::collections::BTreeMap;

use builder::Compiler;
use checks::{
    Assessment, Exercise, Fault, Gravity, Judge, Marked, Status, Step, Weights, Work, Workspace,
    clock,
};
use serde::{Deserialize, Serialize};
use text::{Text, tr};

use crate::amount::amount_written;
use crate::deduction::Deduction;
use crate::finding::{Explanation, Finding};
use crate::proposal::Proposal;
use crate::search::Search;

/// Each further mistake leaves at least this much of what the dearest one leaves.
const LEFT_BY_ANOTHER: f64 = 0.7;
/// With more mistakes of logic, the account may be one among others that tell another story.
const MOST_FINAL_MISTAKES: usize = 2;
const SEVERAL: &str = "several-mistakes";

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
    /// The sentence of each known mistake that it makes, by its key.
    #[serde(default)]
    pub known: BTreeMap<String, String>,
    /// It is the same for two answers that run, and give the same values.
    #[serde(default)]
    pub values: Option<u64>,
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
            known: BTreeMap::new(),
            values: None,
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
        let mut marking = marking.less(&explanation, search.weights);
        marking.values = explanation
            .values
            .filter(|_| assessment.status == Status::Failed);
        Ok(if explanation.is_whole {
            marking.explained()
        } else {
            marking.proposed(Proposal::new(assessment, answer, amount, &explanation))
        })
    }

    /// All the points, less the price of each finding.
    fn less(mut self, explanation: &Explanation, weights: &Weights) -> Self {
        let is_listed = |known: &&Finding| {
            explanation
                .findings
                .iter()
                .any(|finding| finding.key == known.key)
        };
        let mended_by_edits = explanation
            .known
            .iter()
            .filter(|known| explanation.is_whole && !is_listed(known));
        for finding in explanation.findings.iter().chain(mended_by_edits.clone()) {
            self.known.extend(
                finding
                    .key
                    .clone()
                    .map(|key| (key, finding.sentence.clone())),
            );
        }
        let deduction = |(finding, cost): (&Finding, f64)| Deduction {
            name: finding.name.clone(),
            sentence: finding.sentence.clone(),
            cost,
            changes: finding.changes.clone(),
            keys: match &finding.key {
                Some(key) => vec![key.clone()],
                None if finding.gravity == Gravity::Notation => Vec::new(),
                None => mended_by_edits
                    .clone()
                    .filter_map(|known| known.key.clone())
                    .collect(),
            },
            is_of_notation: finding.gravity == Gravity::Notation,
        };
        self.mistakes = explanation
            .findings
            .iter()
            .zip(explanation.costs(weights))
            .map(deduction)
            .collect();
        self.add_up();
        self
    }

    fn add_up(&mut self) {
        self.share = 1.0
            - self
                .mistakes
                .iter()
                .map(|mistake| mistake.cost)
                .sum::<f64>();
    }

    /// The same, with other prices for some known mistakes. `price` gives a share of the step for a key.
    pub fn repriced(&self, price: impl Fn(&str) -> Option<f64>) -> Self {
        let mut marking = self.clone();
        if self.known.keys().all(|key| price(key).is_none()) {
            return marking;
        }
        marking.mistakes.retain(|mistake| mistake.name != SEVERAL);
        for mistake in marking
            .mistakes
            .iter_mut()
            .filter(|mistake| !mistake.keys.is_empty())
        {
            // Several edits may mend one known mistake, and one edit several.
            let edits = self
                .mistakes
                .iter()
                .filter(|other| other.keys == mistake.keys)
                .count();
            let usual = mistake.cost / mistake.keys.len() as f64;
            let cost = |key: &String| price(key).map_or(usual, |price| price / edits as f64);
            mistake.cost = mistake.keys.iter().map(cost).sum();
        }
        marking.add_up();
        marking.relieve();
        marking
    }

    /// Brings the share to this one, by a line that says why.
    fn come_to(&mut self, share: f64, name: &str, sentence: Text) {
        self.mistakes.push(Deduction {
            name: name.to_owned(),
            sentence: sentence.to_string(),
            cost: self.share - share,
            ..Deduction::default()
        });
        self.share = share;
    }

    fn of_logic(&self) -> usize {
        let paid = self.mistakes.iter().filter(|mistake| mistake.cost > 0.0);
        paid.filter(|mistake| !mistake.is_of_notation).count()
    }

    /// Gives back part of what several mistakes cost.
    fn relieve(&mut self) {
        let costs = self.mistakes.iter().map(|mistake| mistake.cost);
        let dearest = costs.clone().fold(0.0, f64::max).min(1.0);
        // Errors of notation count as one.
        let count = costs
            .filter(|&cost| cost > 0.0)
            .count()
            .min(self.of_logic() + 1);
        let least = match count {
            0 | 1 => 0.0,
            _ => (1.0 - dearest) * LEFT_BY_ANOTHER.powi(count as i32 - 1),
        };
        if self.share < least - f64::EPSILON {
            let sentence = Text(
                "several mistakes together cost less than their sum",
                "plusieurs erreurs réunies coûtent moins que leur somme",
            );
            self.come_to(least, SEVERAL, sentence);
        }
    }

    fn explained(mut self) -> Self {
        self.relieve();
        if self.of_logic() > MOST_FINAL_MISTAKES {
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
            "your answer follows the notation of another course, which costs nothing",
            "votre réponse suit la notation d'un autre cours, ce qui ne coûte rien",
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
