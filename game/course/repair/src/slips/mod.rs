//! The small edits that are tried on a draft that runs, but gives wrong results.

mod literals;
mod moves;
mod names;
mod results;
mod rules;
mod scope;

use checks::{Exercise, Step};

pub use self::moves::moves;
pub use self::results::{RESULT_RULES, first_values, handing_back};
pub use self::scope::names_out_of_reach;
use crate::code::Code;
use crate::edit::Edit;
use crate::kind::{RANGE, STOPS_EARLY, TOO_FAR};
use crate::notation::{habits, words};
use crate::pattern::Rule;

/// The edits come in two lots, since compiling them all takes time and most slips are in the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lot {
    Likely,
    Rare,
}

pub fn edits(code: &Code, exercise: Exercise, lot: Lot) -> Vec<Edit> {
    match lot {
        Lot::Likely => [
            by_rules(code, rules::LIKELY),
            rules::axes(code),
            literals::texts(code),
            names::exchanges(code),
            handing_back(code, exercise),
            first_values(code, exercise),
            moves::increments(code),
        ]
        .concat(),
        Lot::Rare => [
            late_notation(code),
            moves(code),
            names::replacements(code),
            literals::numbers(code),
            by_rules(code, rules::RARE),
            by_rules(code, RESULT_RULES),
            moves::removals(code),
        ]
        .concat(),
    }
}

fn by_rules(code: &Code, rules: &[Rule]) -> Vec<Edit> {
    let edits_of = |rule: &Rule| {
        let mut edits = rule.edits(code);
        for edit in &mut edits {
            let is_of_a_loop = [TOO_FAR.name, STOPS_EARLY.name].contains(&edit.kind.name);
            if is_of_a_loop && code.is_an_argument(edit.splices[0].bytes.start) {
                edit.kind = RANGE;
            }
        }
        Edit::with_repeats(edits)
    };
    rules.iter().flat_map(edits_of).collect()
}

/// The interpreter finds only while it runs some errors that rustc would refuse to compile.
fn late_notation(code: &Code) -> Vec<Edit> {
    if code.step == Step::Rust {
        return Vec::new();
    }
    let mut edits = words::respellings(code, 0..code.tokens.len());
    edits.extend(by_rules(code, habits::IN_BOTH));
    edits
}
