//! A pseudocode answer, run by the interpreter.

use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use pseudocode::moment::Wanted;
use pseudocode::{
    Convention, Data, EntryPoint, Error, ErrorKind, Lab, Machine, Program, Run, limits,
};
use rand::Rng;
use text::tr;

use crate::conventions::{self, IndexOrder};
use crate::rules::rules;
use crate::signature::Gives;
use crate::{
    Assessment, Call, Callee, Crash, Exercise, Fault, Grid, Outcome, Step, Value, clock, generator,
};

/// The most steps that one list of calls may take. A right answer needs a few million.
const RUN_STEPS: u64 = 10 * limits::STEPS;
/// The most characters and cells that one list of calls may return.
const RUN_RESULT_SIZE: usize = 4 << 20;
const PRINTED_CHARACTERS: usize = 1024;
/// The most steps of one call, when it is only to try a reading of the answer.
const TRIAL_STEPS: u64 = limits::STEPS / 10;

/// The text of a `pseudocode.txt`, understood or not.
#[derive(Clone)]
pub struct Pseudocode {
    exercise: Exercise,
    program: Result<Program, Error>,
    /// The most steps that one call may take.
    most_steps: u64,
    /// Under a header of the lab sheet, the order that the cases prefer, and the program read that way.
    reading: OnceLock<Option<(IndexOrder, Program)>>,
}

impl Pseudocode {
    /// Reads an answer. `needed` is the answer to the exercise that this one may call. If it is
    /// absent or unreadable, an empty function takes its place.
    pub fn new(exercise: Exercise, bytes: &[u8], needed: Option<&Self>) -> Self {
        let lent = exercise.needs().map(|callee| (callee, needed));
        let program = Self::read_program(&exercise.file(Step::Pseudocode), bytes, lent);
        Self::of_program(exercise, program, limits::STEPS)
    }

    pub(crate) fn of_program(
        exercise: Exercise,
        program: Result<Program, Error>,
        most_steps: u64,
    ) -> Self {
        Self {
            exercise,
            program,
            most_steps,
            reading: OnceLock::new(),
        }
    }

    /// The model's count, under the header of `exercise`.
    pub(crate) fn stand_in(exercise: Exercise) -> Self {
        let wraps = u8::from(rules().wraps);
        let source = format!(
            "{}\n Retourner ModelCount(grille, x, y, {wraps})\nFin",
            exercise.header()
        );
        let program = Program::read_in(lab().with_the_model(), "", source.as_bytes(), Vec::new());
        Self::of_program(exercise, program, limits::STEPS).sealed()
    }

    /// Reads a file that may define the lab's functions, and call these answers.
    pub(crate) fn read_program<'a>(
        file: &str,
        bytes: &[u8],
        lent: impl IntoIterator<Item = (Exercise, Option<&'a Self>)>,
    ) -> Result<Program, Error> {
        let libraries = lent
            .into_iter()
            .filter_map(|(exercise, answer)| Self::lend(exercise, answer));
        Program::read_in(lab(), file, bytes, libraries.collect())
    }

    /// What lets another program call the function of `exercise`.
    pub fn lend(exercise: Exercise, answer: Option<&Self>) -> Option<(&'static str, Program)> {
        let program = match answer.map(Self::entry) {
            Some(Ok((program, _))) => program.clone(),
            _ => {
                let empty = Self::new(exercise, exercise.header().as_bytes(), None);
                empty.program.ok()?
            }
        };
        Some((exercise.function(Step::Pseudocode), program))
    }

    /// A file's bytes, up to just past the interpreter's limit.
    pub fn read(file: &Path) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        std::fs::File::open(file)?
            .take(limits::FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Hides this answer's lines from errors. It is for a reference that a student's answer calls.
    pub fn sealed(self) -> Self {
        Self {
            program: self.program.map(Program::sealed),
            reading: OnceLock::new(),
            ..self
        }
    }

    /// Stops each call sooner than the interpreter's own limit would.
    pub fn with_step_limit(self, most_steps: u64) -> Self {
        Self { most_steps, ..self }
    }

    /// Whether it can be called, even if it then does nothing.
    pub fn is_understood(&self) -> bool {
        !matches!(self.entry_as_written(), Err(Fault::Unreadable(_)))
    }

    /// Why it cannot be parsed, if it cannot.
    pub fn parse_error(&self) -> Option<&Error> {
        self.program.as_ref().err()
    }

    pub fn is_untouched(&self) -> bool {
        self.entry_as_written()
            .is_err_and(|fault| fault == Fault::Unfinished)
    }

    /// Which index it puts first. Under a header of the lab sheet, some answers are as good either way.
    pub fn index_order(&self) -> Option<IndexOrder> {
        let (program, _) = self.entry_as_written().ok()?;
        if !program.has_global_grid() {
            return Some(IndexOrder::RowFirst);
        }
        self.reading().map(|(order, _)| *order)
    }

    /// Adds to a failure that the answer would be right in another course, or else a likely slip in its text.
    pub(crate) fn remark_on(&self, assessment: &mut Assessment) {
        let Ok((program, _)) = self.entry() else {
            return;
        };
        let is_meant = |(convention, _): &&(Convention, _)| {
            let is_settled = *convention == Convention::ColumnFirst && program.has_global_grid();
            let trial = || self.trial(program.clone().under(*convention));
            !is_settled && conventions::seems_right(self.exercise, &trial())
        };
        if let Some((convention, difference)) = conventions::OTHERS.iter().find(is_meant) {
            assessment.is_right_elsewhere =
                conventions::is_another_courses(*convention, &program.source);
            assessment.remark(&conventions::remark(*difference));
        } else if let Some(doubt) = program.doubt() {
            assessment.remark(&doubt.to_string());
        }
    }

    /// A callee that runs `program` just as it is given, and briefly.
    fn trial(&self, program: Program) -> Self {
        Self {
            reading: OnceLock::from(None),
            ..Self::of_program(self.exercise, Ok(program), self.most_steps.min(TRIAL_STEPS))
        }
    }

    fn reading(&self) -> Option<&(IndexOrder, Program)> {
        let try_both = || {
            let (program, _) = self.entry_as_written().ok()?;
            let program = Some(program).filter(|program| program.has_global_grid())?;
            let rows = self.trial(program.clone());
            let columns = self.trial(program.clone().under(Convention::ColumnFirst));
            let order = conventions::better_order(self.exercise, &rows, &columns)?;
            let better = if order == IndexOrder::RowFirst {
                rows
            } else {
                columns
            };
            Some((order, better.program.ok()?))
        };
        self.reading.get_or_init(try_both).as_ref()
    }

    /// Makes one call and records it, if the answer can run at all.
    pub fn record(&self, call: &Call, wanted: Wanted) -> Result<Run, Fault> {
        let (program, entry) = self.entry()?;
        Ok(Machine::lend(program, |machine| {
            machine.record_next_run(wanted);
            run(machine, entry, call, self.gives())
        }))
    }

    fn gives(&self) -> Gives {
        self.exercise.description().signature.gives
    }

    /// Its function, with the indexes read in the order that suits it.
    /// The names that its function gives to its parameters.
    pub fn parameters(&self) -> Vec<String> {
        let name = self.exercise.function(Step::Pseudocode);
        let mut functions = self.program.iter().flat_map(|program| &program.functions);
        let Some(function) = functions.find(|function| function.name.eq_ignore_ascii_case(name))
        else {
            return Vec::new();
        };
        let parameters = function.variables[..function.parameters].iter();
        parameters.map(|parameter| parameter.name.clone()).collect()
    }

    fn entry(&self) -> Result<(&Program, EntryPoint<'_>), Fault> {
        match self.reading() {
            Some((_, program)) => self.entry_in(program),
            None => self.entry_as_written(),
        }
    }

    fn entry_as_written(&self) -> Result<(&Program, EntryPoint<'_>), Fault> {
        self.entry_in(self.program.as_ref().map_err(unreadable)?)
    }

    fn entry_in<'p>(&self, program: &'p Program) -> Result<(&'p Program, EntryPoint<'p>), Fault> {
        if program.is_empty() {
            return Err(Fault::Unfinished);
        }
        let name = self.exercise.function(Step::Pseudocode);
        let takes = self.exercise.description().signature.takes;
        let entry = program
            .function(name, takes.parameter_count(), self.exercise.header())
            .map_err(|error| unreadable(&error))?;
        if !entry.is_empty() {
            return Ok((program, entry));
        }
        if !program.has_statements() {
            return Err(Fault::Unfinished);
        }
        let problem = tr!(
            "your lines are outside the function. Put them, indented, between its header and its end.",
            "vos lignes sont hors de la fonction. Placez-les, indentées, entre son en-tête et sa fin."
        );
        let file = self.exercise.file(Step::Pseudocode);
        Err(unreadable(&Error::about_file(&file, &problem)))
    }
}

impl Callee for Pseudocode {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        if let [Call::EachCell { grid, rows }] = calls {
            let result = self.each_cell(grid, rows).map(Value::Counts);
            let printed = String::new();
            return vec![Outcome { result, printed }];
        }
        match self.entry() {
            Ok(_) if clock::is_spent() => vec![Fault::TooSlow.into()],
            Ok((program, entry)) => {
                // The machine runs on a thread of its own.
                let left = clock::left();
                let (outcomes, spent) = Machine::lend(program, |machine| {
                    machine.limit_steps(self.most_steps);
                    clock::within(left, || run_all(machine, entry, calls, self.gives()))
                });
                clock::charge(spent);
                outcomes
            }
            Err(fault) if fault.is_fatal() => vec![fault.into()],
            Err(fault) => vec![fault.into(); calls.len()],
        }
    }
}

impl Pseudocode {
    /// A second program makes the calls, so that the grid enters the machine only once.
    fn each_cell(&self, grid: &Grid, rows: &Range<usize>) -> Result<Vec<i128>, Fault> {
        /// Tells a line of counts from what the answer itself displays.
        const MARK: char = '\u{1}';
        let function = self.exercise.function(Step::Pseudocode);
        let source = format!(
            "Procédure Counts(g, top, rows)
               Pour y de top à top + rows - 1
                 line = ''
                 Pour x de 0 à Largeur(g) - 1
                   line = line & {function}(g, x, y) & ' '
                 Afficher '{MARK}', line"
        );
        let lent = [(self.exercise, Some(self))];
        let caller = Self::read_program("--counts", source.as_bytes(), lent);
        let caller = caller.map_err(|error| unreadable(&error))?;
        let entry = caller
            .function("Counts", 3, "")
            .map_err(|error| unreadable(&error))?;
        let [top, count] = [rows.start, rows.len()].map(|number| Data::Integer(number as i64));
        let arguments = [Data::Grid(grid.clone()), top, count];
        let run = Machine::lend(&caller, |machine| {
            machine.run(entry, &arguments, None, || 0)
        });
        run.result.map_err(|error| fault(&error))?;
        let lines = run.output.lines().filter_map(|line| line.split_once(MARK));
        let words = lines.flat_map(|(_, counts)| counts.split(' '));
        Ok(words.filter_map(|count| count.parse().ok()).collect())
    }
}

fn lab() -> Lab {
    Exercise::ALL
        .into_iter()
        .fold(Lab::default(), |lab, exercise| {
            let role = exercise.description().signature.takes.role();
            lab.expecting(exercise.function(Step::Pseudocode), exercise.header(), role)
        })
}

fn unreadable(error: &Error) -> Fault {
    Fault::Unreadable(error.to_string())
}

fn run_all<'p>(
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

fn run<'p>(machine: &mut Machine<'p>, entry: EntryPoint<'p>, call: &Call, gives: Gives) -> Run {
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

fn fault(error: &Error) -> Fault {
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
