//! The points of an answer that nothing explains whole. An instructor will often accept them.

use checks::{Assessment, Fault, Source, Status};
use text::{Text, tr};

use crate::amount::reads_its_input;
use crate::finding::Explanation;
use crate::interpreted::share_not_understood;

/// The name of the line that takes off what is only guessed.
pub const UNEXPLAINED: &str = "unexplained";
/// An answer is barely started below this share of a usual program's logic.
const BARELY_STARTED: f64 = 0.6;
/// So much logic is in any function, such as one that returns an empty text.
const LEAST_AMOUNT: f64 = 0.15;
/// What each share of a usual program earns if it ignores its input, and the most that this makes.
const WORTH_OF_A_START: f64 = 0.25;
const MOST_FOR_A_START: f64 = 0.1;
/// A program counts as whole from this share of a usual one, since some are terser.
const WHOLE_PROGRAM: f64 = 0.75;
/// For a whole program that is wrong on every fresh case, and for one that is right on nearly all.
const WHEN_IT_RUNS: (f64, f64) = (0.3, 0.75);
/// For a whole program that no repair compiles, which mostly has other mistakes too.
const WHEN_NOT_COMPILED: f64 = 0.5;
/// For whole pseudocode that is not understood: on one line, which may only be another notation, and on all.
const WHEN_NOT_PARSED: (f64, f64) = (0.85, 0.35);
/// For an answer that fails only on a few of the cases that students cannot see.
const WHEN_NEARLY_RIGHT: f64 = 0.75;

pub struct Proposal {
    /// Its share of what the findings leave.
    pub share: f64,
    pub name: &'static str,
    pub sentence: Text,
    /// There is none if the points are plain enough to be final.
    pub doubt: Option<String>,
}

impl Proposal {
    /// `amount` is the answer's share of the logic of a usual program.
    pub fn new(
        assessment: &Assessment,
        answer: &Source,
        amount: f64,
        explanation: &Explanation,
    ) -> Self {
        let fault = assessment
            .first_failure()
            .and_then(|(_, failure)| failure.fault.as_ref());
        if fault == Some(&Fault::Exited) {
            let doubt = tr!(
                "It ends the whole program, so no points are proposed.",
                "Elle arrête tout le programme : aucun point n'est proposé."
            );
            return Self::unexplained(0.0, doubt);
        }
        let is_unfinished = assessment.status == Status::NotStarted
            || (fault == Some(&Fault::Unfinished) && assessment.passed() == 0);
        let reads_cells = reads_its_input(answer, assessment.exercise, assessment.step);
        // Prose has no cell to read, and a whole program may only lose its result.
        let is_a_start = amount < BARELY_STARTED;
        let ignores_input =
            !reads_cells || (is_a_start && (assessment.is_constant || is_unfinished));
        if ignores_input && assessment.status != Status::NotUnderstood {
            return Self::barely_started(amount, is_a_start || assessment.is_constant);
        }
        // Of random grids, the fresh cases try only the size.
        let on_fresh_cases = assessment
            .fresh_share
            .filter(|_| !assessment.exercise.is_random());
        let when_run = on_fresh_cases
            .or(explanation.nearness)
            .map(|share| between(WHEN_IT_RUNS, share));
        let when_whole = if assessment.status == Status::NotUnderstood {
            let unread = if reads_cells {
                share_not_understood(assessment, answer)
            } else {
                1.0
            };
            let when_read = between(WHEN_NOT_PARSED, unread);
            // An edit that made it run may have changed its meaning.
            when_run.map_or(when_read, |when_run| when_run.midpoint(when_read))
        } else {
            when_run.unwrap_or(WHEN_NOT_COMPILED)
        };
        let written = (amount / WHOLE_PROGRAM).min(1.0);
        Self::unexplained(when_whole * written.powi(2), only_proposed())
    }

    /// For an answer that was not run, or that fails only where students cannot see.
    pub fn when_not_judged(assessment: &Assessment) -> Self {
        let is_mostly_right = assessment
            .fresh_share
            .is_some_and(|share| share >= WHEN_NEARLY_RIGHT);
        let share = if is_mostly_right && !assessment.is_constant {
            WHEN_NEARLY_RIGHT
        } else {
            0.0
        };
        Self {
            sentence: Text(
                "the checks alone cannot mark it",
                "les vérifications ne suffisent pas à la noter",
            ),
            ..Self::unexplained(share, assessment.explain())
        }
    }

    fn barely_started(amount: f64, is_sure: bool) -> Self {
        Self {
            share: if amount > LEAST_AMOUNT {
                (WORTH_OF_A_START * amount).min(MOST_FOR_A_START)
            } else {
                0.0
            },
            name: "barely-started",
            sentence: Text(
                "your function does not work its result out from the cells, or from draws",
                "votre fonction ne calcule pas son résultat d'après les cellules, ou d'après des tirages",
            ),
            doubt: (!is_sure).then(only_proposed),
        }
    }

    fn unexplained(share: f64, doubt: String) -> Self {
        Self {
            share,
            name: UNEXPLAINED,
            sentence: Text(
                "a part of it is wrong or missing",
                "une partie est fausse ou manquante",
            ),
            doubt: Some(doubt),
        }
    }
}

fn only_proposed() -> String {
    tr!(
        "No small repair and no known mistake explains it, so its points are only proposed.",
        "Ni une petite retouche ni une erreur connue ne l'explique : ses points ne sont que proposés."
    )
}

fn between((start, end): (f64, f64), share: f64) -> f64 {
    start + (end - start) * share
}
