//! From what is wrong with an answer to its share of the step's points. "How a wrong answer earns its
//! points", in `docs/grading.md`, has the rules.

use checks::{Assessment, Fault, Source, Status, Step, Verdict, Weights, show_points};
use repair::{Change, Explanation, Gravity, names_its_parameters};
use serde::{Deserialize, Serialize};
use text::tr;

/// An answer is barely started below this share of the reference's logic.
const BARELY_STARTED: f64 = 0.6;
/// What each share of the reference's logic earns for an answer that ignores its input.
const WORTH_OF_A_START: f64 = 0.3;
/// Several mistakes together leave at least this much, unless one of them alone leaves less.
const LEAST_FOR_SEVERAL: f64 = 0.3;
/// A program counts as whole from this share of the reference's logic, since some are terser.
const WHOLE_PROGRAM: f64 = 0.75;
/// With more mistakes of logic, the repair may be one among others that tell another story.
const MOST_FINAL_MISTAKES: usize = 2;
/// The proposal for a whole program that gives no value, and for one whose values are nearly all right.
const PROPOSAL_RANGE: (f64, f64) = (0.35, 0.6);
/// The proposal for a whole program that no repair compiles, which mostly has other mistakes too.
const PROPOSAL_WHEN_NOT_COMPILED: f64 = 0.35;
/// The proposal for whole pseudocode that no repair parses, which may only be in another notation.
const PROPOSAL_WHEN_NOT_PARSED: f64 = 0.6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marking {
    /// The share of the step's points that the answer gets.
    pub share: f64,
    /// The share that its checks alone earn, as under `cargo test`.
    pub check_share: f64,
    pub mistakes: Vec<Mistake>,
    /// Why the share is only proposed, if it is.
    pub doubt: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    pub name: String,
    pub sentence: String,
    /// The share of the step's points that it takes.
    pub cost: f64,
    pub changes: Vec<Change>,
}

impl Marking {
    /// The marking of an answer that has nothing to explain.
    pub fn by_checks(assessment: &Assessment) -> Self {
        Self {
            share: assessment.share(),
            check_share: assessment.share(),
            mistakes: Vec::new(),
            doubt: None,
        }
    }

    /// The marking of a wrong answer. `amount` is its share of the logic of a whole program.
    pub fn of_wrong(
        assessment: &Assessment,
        answer: &Source,
        amount: f64,
        explanation: &Explanation,
        weights: &Weights,
    ) -> Self {
        let step = assessment.step;
        let ignores_input = match assessment.status {
            Status::NotUnderstood => false,
            Status::NotStarted => true,
            _ if assessment.verdicts.iter().all(reaches_a_todo)
                && !assessment.verdicts.is_empty() =>
            {
                true
            }
            _ => assessment.is_constant || !names_its_parameters(answer, assessment.exercise, step),
        };
        let exits = assessment
            .first_failure()
            .is_some_and(|(_, failure)| failure.fault == Some(Fault::Exited));
        let marking = Self::by_checks(assessment);
        if explanation.is_whole && !exits {
            marking.explained(explanation, weights)
        } else if ignores_input && amount < BARELY_STARTED {
            marking.barely_started(amount)
        } else if exits {
            marking.ended_the_program()
        } else {
            marking.proposed(explanation, (step, amount), weights)
        }
    }

    fn explained(mut self, explanation: &Explanation, weights: &Weights) -> Self {
        self.mistakes = mistakes(explanation, weights);
        let cost: f64 = self.mistakes.iter().map(|mistake| mistake.cost).sum();
        let costs = self.mistakes.iter().map(|mistake| mistake.cost);
        let least = LEAST_FOR_SEVERAL.min(1.0 - costs.fold(0.0, f64::max));
        self.share = (1.0 - cost).max(least).max(self.check_share);
        // Where a floor holds the points up, each cost shrinks, so that they still add up.
        for mistake in &mut self.mistakes {
            mistake.cost *= (1.0 - self.share) / cost;
        }
        let of_logic = explanation
            .findings
            .iter()
            .filter(|finding| finding.gravity != Gravity::Notation);
        if of_logic.count() > MOST_FINAL_MISTAKES {
            self.doubt = Some(tr!(
                "It takes several repairs to make it pass, so its points are only proposed.",
                "Il faut plusieurs retouches pour qu'elle passe : ses points ne sont que proposés."
            ));
        }
        self
    }

    fn barely_started(mut self, amount: f64) -> Self {
        /// So much logic is in any function, such as one that returns an empty text.
        const LEAST_AMOUNT: f64 = 0.15;
        if amount > LEAST_AMOUNT {
            self.share = self.share.max(WORTH_OF_A_START * amount);
        }
        self.mistakes.push(Mistake {
            name: "barely-started".to_owned(),
            sentence: tr!(
                "the function is barely started: its result depends on neither the cells nor the draws",
                "la fonction est à peine commencée : son résultat ne dépend ni des cellules ni du hasard"
            ),
            cost: 1.0 - self.share,
            changes: Vec::new(),
        });
        self
    }

    /// To end the program fools a plain test, so it is for a person to say whether that was meant.
    fn ended_the_program(mut self) -> Self {
        self.doubt = Some(tr!(
            "It ends the whole program, so it has only the points of the checks before that.",
            "Elle arrête tout le programme : elle n'a que les points des vérifications qui précèdent."
        ));
        self
    }

    fn proposed(
        mut self,
        explanation: &Explanation,
        (step, amount): (Step, f64),
        weights: &Weights,
    ) -> Self {
        self.mistakes = mistakes(explanation, weights);
        let cost: f64 = self.mistakes.iter().map(|mistake| mistake.cost).sum();
        let (least, most) = PROPOSAL_RANGE;
        let when_whole = match explanation.nearness {
            Some(nearness) => least + (most - least) * nearness,
            None if step == Step::Rust => PROPOSAL_WHEN_NOT_COMPILED,
            None => PROPOSAL_WHEN_NOT_PARSED,
        };
        let amount = (amount / WHOLE_PROGRAM).min(1.0);
        self.share = (amount * when_whole * (1.0 - cost).max(0.0)).max(self.check_share);
        self.doubt = Some(tr!(
            "No small repair and no known mistake explains it, so its points are only proposed.",
            "Ni une petite retouche ni une erreur connue ne l'explique : ses points ne sont que proposés."
        ));
        self
    }
}

fn reaches_a_todo(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Failed(failure) if failure.fault == Some(Fault::Unfinished))
}

fn mistakes(explanation: &Explanation, weights: &Weights) -> Vec<Mistake> {
    let findings = explanation.findings.iter().zip(explanation.costs(weights));
    findings
        .map(|(finding, cost)| Mistake {
            name: finding.name.clone(),
            sentence: finding.sentence.clone(),
            cost,
            changes: finding.changes.clone(),
        })
        .collect()
}

impl Mistake {
    /// The mistake as a student reads it: "line 7: the loop goes one too far, -1.1".
    pub fn describe(&self, points: f64) -> String {
        let mut sentence = self.sentence.clone();
        if points > 0.0 {
            sentence += &format!(", -{}", show_points(points));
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
