//! A pseudocode answer, run by the interpreter.

use std::io::Read;
use std::path::Path;

use pseudocode::{Data, Entry, Error, ErrorKind, Machine, Program, Run, limits};
use rand::Rng;
use text::tr;

use crate::{Call, Crash, Exercise, Fault, Outcome, Report, Step, Subject, Value, generator};

/// For one list of calls. A right answer needs a few million.
const RUN_STEPS: u64 = 10 * limits::STEPS;
/// For one list of calls, in characters and cells.
const RUN_RESULTS: usize = 4 << 20;
const PRINTED_CHARACTERS: usize = 1024;

/// The text of a `pseudocode.txt`, understood or not.
#[derive(Clone)]
pub struct Pseudocode {
    exercise: Exercise,
    program: Result<Program, Error>,
}

impl Pseudocode {
    /// `neighbours` is what Grow calls. Without a readable one, it calls an empty function.
    pub fn new(exercise: Exercise, bytes: &[u8], neighbours: Option<&Self>) -> Self {
        let library = (exercise == Exercise::Grow).then(|| Self::library(neighbours)).flatten();
        Self { exercise, program: Program::read(&exercise.file(Step::Pseudocode), bytes, library) }
    }

    /// What lets a program call GetNumberOfNeighboursAlive.
    pub fn library(neighbours: Option<&Self>) -> Option<(&'static str, Program)> {
        let exercise = Exercise::Neighbours;
        let empty = || Self::new(exercise, exercise.header().as_bytes(), None).program.ok();
        let readable = neighbours.and_then(|neighbours| Some(neighbours.entry().ok()?.0.clone()));
        Some((exercise.function(Step::Pseudocode), readable.or_else(empty)?))
    }

    /// The answer in a workspace. Grow calls the neighbours of the same workspace.
    pub fn open(workspace: &Path, exercise: Exercise) -> Self {
        let neighbours = (exercise == Exercise::Grow).then(|| Self::open(workspace, Exercise::Neighbours));
        let file = exercise.file(Step::Pseudocode);
        match Self::read(&workspace.join(&file)) {
            Ok(bytes) => Self::new(exercise, &bytes, neighbours.as_ref()),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Self::new(exercise, b"", None),
            Err(error) => Self { exercise, program: Err(Error::about_file(&file, &error.to_string())) },
        }
    }

    /// A file's bytes, up to just past the interpreter's limit.
    pub fn read(file: &Path) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        std::fs::File::open(file)?.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// For a reference that Grow calls: an error in it then shows none of its lines.
    pub fn sealed(self) -> Self {
        Self { program: self.program.map(Program::sealed), ..self }
    }

    pub fn is_untouched(&self) -> bool {
        self.entry().is_err_and(|fault| fault == Fault::Unfinished)
    }

    pub fn report(&self, seed: u64) -> Report {
        let mut report = Report::new(self.exercise, Step::Pseudocode, self, seed);
        report.remark = self.program.as_ref().ok().and_then(Program::doubt).map(Error::to_string);
        report
    }

    /// The trace table of one call, if the answer can run at all.
    pub fn trace(&self, call: &Call) -> Result<Run, Fault> {
        let (program, entry) = self.entry()?;
        Ok(Machine::lend(program, |machine| {
            machine.trace_next_run();
            run(machine, entry, call)
        }))
    }

    fn entry(&self) -> Result<(&Program, Entry<'_>), Fault> {
        let unreadable = |error: &Error| Fault::Unreadable(error.to_string());
        let program = self.program.as_ref().map_err(unreadable)?;
        if program.is_empty() {
            return Err(Fault::Unfinished);
        }
        let header = self.exercise.header();
        // Each parameter after the first follows a comma and a space, unlike the comma of `[,]`.
        let entry = program
            .function(self.exercise.function(Step::Pseudocode), header.split(", ").count(), header)
            .map_err(|error| unreadable(&error))?;
        match (entry.is_empty(), program.main().is_empty()) {
            (false, _) => Ok((program, entry)),
            (true, true) => Err(Fault::Unfinished),
            (true, false) => Err(unreadable(&Error::about_file(
                &self.exercise.file(Step::Pseudocode),
                &tr!(
                    "your lines are outside the function. Put them, indented, between its header and its end.",
                    "vos lignes sont hors de la fonction. Placez-les, indentées, entre son en-tête et sa fin."
                ),
            ))),
        }
    }
}

impl Subject for Pseudocode {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        let (program, entry) = match self.entry() {
            Ok(runnable) => runnable,
            Err(fault) => return vec![Outcome::from(fault.clone()); if fault.is_fatal() { 1 } else { calls.len() }],
        };
        Machine::lend(program, |machine| {
            let (mut outcomes, mut steps, mut results) = (Vec::<Outcome>::new(), 0, 0);
            for call in calls {
                let run = run(machine, entry, call);
                steps += run.steps;
                let outcome = outcome(call, run);
                results += outcome.value().map_or(0, bulk);
                outcomes.push(match outcome {
                    _ if steps > RUN_STEPS => Fault::TooSlow.into(),
                    _ if results > RUN_RESULTS => Fault::TooMuchOutput.into(),
                    outcome => outcome,
                });
                if outcomes.last().is_some_and(Outcome::is_fatal) {
                    break;
                }
            }
            outcomes
        })
    }
}

fn run<'p>(machine: &mut Machine<'p>, entry: Entry<'p>, call: &Call) -> Run {
    let number = |number: &usize| Data::Integer(*number as i64);
    let (arguments, wanted, seed) = match call {
        Call::GenerateGrid { width, height, seed } => {
            (vec![number(width), number(height)], Some(Data::Grid(Vec::new())), *seed)
        }
        Call::Neighbours { grid, x, y } => (vec![Data::Grid(grid.clone()), number(x), number(y)], Some(number(&0)), 0),
        Call::DrawGame(grid) | Call::Grow(grid) => (vec![Data::Grid(grid.clone())], None, 0),
    };
    let mut rng = generator(seed);
    machine.run(entry, &arguments, wanted.as_ref(), move || rng.next_u64())
}

fn outcome(call: &Call, Run { result, output, .. }: Run) -> Outcome {
    let printed = output.chars().take(PRINTED_CHARACTERS).collect();
    match (call, result) {
        (Call::DrawGame(_), Ok(_)) | (_, Ok(None)) => {
            Outcome { result: Ok(Value::Text(output)), printed: String::new() }
        }
        (_, Ok(Some(Data::Grid(grid)))) => Outcome { result: Ok(Value::Grid(grid)), printed },
        (_, Ok(Some(Data::Integer(count)))) => Outcome { result: Ok(Value::Count(count.into())), printed },
        (_, Err(error)) => {
            let crashed = |kind| Fault::Crashed { kind, report: error.to_string() };
            let fault = match error.kind {
                ErrorKind::Limit => return Fault::Stopped(error.to_string()).into(),
                ErrorKind::IndexBelowZero => crashed(Crash::BelowZero),
                ErrorKind::IndexPastTheEnd => crashed(Crash::PastTheEnd),
                ErrorKind::Unreadable | ErrorKind::Mistake => crashed(Crash::Other),
            };
            Outcome { result: Err(fault), printed }
        }
    }
}

fn bulk(value: &Value) -> usize {
    match value {
        Value::Grid(grid) => grid.iter().map(|row| row.len() + 8).sum(),
        Value::Text(text) => text.len(),
        Value::Count(_) => 0,
    }
}
