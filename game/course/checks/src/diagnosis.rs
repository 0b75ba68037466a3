//! From the first check that fails to the failure that is shown: shrunk, drawn, and with its mistakes named.

use crate::failure::Failure;
use crate::fit::{Effort, Seen};
use crate::illustration::illustrate;
use crate::mistake::{Mistake, REMEMBERS};
use crate::run::{Miss, Run};
use crate::shrink::shrink;
use crate::{Call, Fault, Outcome};

/// The failure of the check at `index`. `is_the_only_one` tells that every other check passes.
pub(crate) fn diagnose(run: &Run, index: usize, miss: Miss, is_the_only_one: bool) -> Failure {
    let (mut failure, outcome) = match miss {
        Miss::Measure(failure) => (*failure, None),
        Miss::Case(case, outcome) => {
            let is_shrunk = !outcome.is_fatal() && outcome.result != Err(Fault::Unfinished);
            let remembers = is_shrunk
                && !run.exercise.is_random()
                && case.is_passed_by(&run.callee.call(&case.call));
            let (case, outcome) = if is_shrunk && !remembers {
                shrink(case.clone(), outcome.clone(), run.callee)
            } else {
                (case.clone(), outcome.clone())
            };
            let (picture, difference) = illustrate(&case, &outcome, run.exercise.is_modelled());
            let failure = Failure {
                difference,
                mistakes: Vec::from_iter(remembers.then(|| REMEMBERS.found())),
                ..Failure::new(picture, case.call, outcome.clone())
            };
            if !is_shrunk || remembers {
                return failure;
            }
            (failure, Some(outcome))
        }
    };
    if !failure.is_fatal() {
        let outcome = outcome.or(failure.fault.clone().map(Outcome::from));
        name_mistakes(run, index, &mut failure, outcome.as_ref(), is_the_only_one);
    }
    failure
}

/// Takes the mistakes that account for every case, or else for all up to the failure, or else a symptom.
fn name_mistakes(
    run: &Run,
    index: usize,
    failure: &mut Failure,
    outcome: Option<&Outcome>,
    is_the_only_one: bool,
) {
    let Some(code) = &run.exercise.description().code else {
        return;
    };
    let telling = (code.telling_calls)();
    let told = run.callee.call_all(&telling);
    let mut seen: Vec<Seen> = telling.iter().zip(&told).map(as_seen).collect();
    seen.extend(outcome.map(|outcome| as_seen((&failure.call, outcome))));
    let mut up_to_the_failure = 0;
    for (rank, (check, outcomes)) in run.exercise.checks().iter().zip(&run.outcomes).enumerate() {
        seen.extend(
            check
                .cases()
                .iter()
                .map(|case| &case.call)
                .zip(outcomes)
                .map(as_seen),
        );
        if rank == index {
            up_to_the_failure = seen.len();
        }
    }
    seen.extend(
        run.fresh
            .iter()
            .map(|(call, outcome)| as_seen((call, outcome))),
    );

    let has_some = |mistakes: &Vec<Mistake>| !mistakes.is_empty();
    let ran_to_the_end = !run.faults().any(Fault::is_fatal);
    let of_all = ran_to_the_end
        .then(|| (code.account)(&seen, Effort::Full))
        .flatten();
    // A slight bias shows only in the measure that is made for it.
    let is_otherwise_right = of_all.as_ref().is_some_and(Vec::is_empty) && is_the_only_one;
    let of_all = of_all.filter(has_some);
    let is_whole = of_all.is_some() || is_otherwise_right;
    let mistakes = of_all
        .or_else(|| (code.account)(&seen[..up_to_the_failure], Effort::Exact).filter(has_some))
        .or_else(|| Some(failure.mistakes.clone()).filter(has_some))
        .or_else(|| Some(vec![(code.symptom)(&failure.call, outcome?, &seen)?]));
    failure.mistakes = mistakes.unwrap_or_default();
    failure.is_all_that_is_wrong = is_whole && !failure.mistakes.is_empty();
}

fn as_seen<'a>((call, outcome): (&'a Call, &'a Outcome)) -> Seen<'a> {
    (call, outcome.sound_value())
}
