//! The checks' calls as the machine's runs, and its results as their outcomes.

use pseudocode::{Data, EntryPoint, Error, ErrorKind, Machine, Run, limits};
use rand::Rng;

use crate::signature::Gives;
use crate::{Call, Crash, Fault, Outcome, Value, clock, generator};

/// The most steps that one list of calls may take. A right answer needs a few million.
const RUN_STEPS: u64 = 10 * limits::STEPS;
/// The most characters and cells that one list of calls may return.
const RUN_RESULT_SIZE: usize = 4 << 20;
const PRINTED_CHARACTERS: usize = 1024;

pub fn run_all<'p>(
    machine: &mut Machine<'p>,
    entry: EntryPoint<'p>,
    calls: &[Call],
    gives: Gives,
) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    let mut steps = 0;
    let mut results = 0;
    for call in calls {
        let run = run(machine, entry, call, gives);
        steps += run.steps;
        let mut outcome = outcome(run, gives);
        results += outcome.value().map_or(0, result_size);
        if steps > RUN_STEPS || clock::is_spent() {
            outcome = Fault::TooSlow.into();
        } else if results > RUN_RESULT_SIZE {
            outcome = Fault::TooMuchOutput.into();
        }
        let is_last = outcome.is_fatal();
        outcomes.push(outcome);
        if is_last {
            break;
        }
    }
    outcomes
}

pub fn run<'p>(machine: &mut Machine<'p>, entry: EntryPoint<'p>, call: &Call, gives: Gives) -> Run {
    let seed = match call {
        Call::GenerateGrid { seed, .. } => *seed,
        _ => 0,
    };
    let arguments = arguments(call);
    // A procedure returns nothing: it displays a text, or changes its grid.
    let wanted = match (call, gives) {
        (Call::Grow(_), _) | (_, Gives::Text) => None,
        (_, Gives::Number) => Some(Data::Integer(0)),
        (_, Gives::Grid) => Some(Data::Grid(Vec::new())),
    };
    let mut rng = generator(seed);
    machine.run(entry, &arguments, wanted.as_ref(), move || rng.next_u64())
}

fn arguments(call: &Call) -> Vec<Data> {
    let number = |number: &usize| Data::Integer(*number as i64);
    match call {
        Call::GenerateGrid { width, height, .. } => vec![number(width), number(height)],
        Call::Neighbours { grid, x, y } => vec![Data::Grid(grid.clone()), number(x), number(y)],
        Call::DrawGame(grid) | Call::Grow(grid) | Call::EachCell { grid, .. } => {
            vec![Data::Grid(grid.clone())]
        }
    }
}

fn outcome(Run { result, output, .. }: Run, gives: Gives) -> Outcome {
    let printed = output.chars().take(PRINTED_CHARACTERS).collect();
    let result = match (gives, result) {
        // What it displays is its result, and so is not a print.
        (Gives::Text, Ok(_)) | (_, Ok(None)) => {
            return Outcome {
                result: Ok(Value::Text(output)),
                printed: String::new(),
            };
        }
        (_, Ok(Some(Data::Grid(grid)))) => Ok(Value::Grid(grid)),
        (_, Ok(Some(Data::Integer(count)))) => Ok(Value::Count(count.into())),
        (_, Err(error)) => Err(fault(&error)),
    };
    Outcome { result, printed }
}

pub fn fault(error: &Error) -> Fault {
    let report = error.to_string();
    let kind = match error.kind {
        ErrorKind::Limit => return Fault::Stopped(report),
        ErrorKind::IndexBelowZero => Crash::BelowZero,
        ErrorKind::IndexPastTheEnd => Crash::PastTheEnd,
        ErrorKind::Unreadable | ErrorKind::Mistake => Crash::Other,
    };
    Fault::Crashed { kind, report }
}

fn result_size(value: &Value) -> usize {
    /// What each row counts for besides its cells, since even an empty row takes memory.
    const ROW_COST: usize = 8;
    match value {
        Value::Grid(grid) => grid.iter().map(|row| row.len() + ROW_COST).sum(),
        Value::Text(text) => text.len(),
        Value::Count(_) => 0,
        Value::Counts(counts) => counts.len(),
    }
}
