//! Makes a draft of pseudocode callable.

use checks::{Callee, Exercise, Pseudocode, Work};
use pseudocode::{Error, Mend, Mended};

use crate::kind::{Kind, NAME, SIGN, SPELLING};
use crate::refusal::Refusal;

/// How many steps a variant may take on a small grid. A right answer needs a few thousand.
const MOST_STEPS: u64 = 300_000;

pub fn start(work: &Work, exercise: Exercise) -> Result<Box<dyn Callee>, Refusal> {
    let pseudocode = Pseudocode::of(work, exercise);
    if pseudocode.is_understood() {
        return Ok(Box::new(pseudocode));
    }
    let error = pseudocode.parse_error();
    let mend = error.and_then(Error::mend);
    Err(Refusal {
        line: error.and_then(Error::line).map(|line| line - 1),
        mend: mend.map(|mend| (kind_of(mend), mend.line.clone())),
        ..Refusal::default()
    })
}

/// One among many, which is stopped early. There is none if it is not understood.
pub fn start_variant(work: &Work, exercise: Exercise) -> Option<Box<dyn Callee>> {
    let variant = Pseudocode::of(work, exercise).with_step_limit(MOST_STEPS);
    if variant.is_understood() {
        Some(Box::new(variant))
    } else {
        None
    }
}

fn kind_of(mend: &Mend) -> &'static Kind {
    match mend.of {
        Mended::Keyword => SPELLING,
        Mended::Name => NAME,
        Mended::Sign => SIGN,
    }
}
