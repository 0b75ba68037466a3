//! A pseudocode answer, run by the interpreter.

use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use pseudocode::moment::Wanted;
use pseudocode::{Convention, Data, EntryPoint, Error, Lab, Machine, Program, Role, Run, limits};
use text::tr;

use super::calls::{fault, run, run_all};
use super::conventions::{self, IndexOrder};
use crate::rules::rules;
use crate::signature::{Gives, Takes};
use crate::{
    Assessment, Call, Callee, Exercise, Fault, Grid, Outcome, Source, Step, Value, Work, clock,
};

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
    /// The pseudocode of an exercise, joined to the one that it may call.
    pub fn of(work: &Work, exercise: Exercise) -> Self {
        let needed = exercise.needs().map(|needed| {
            if needed.has_a_stand_in() && work.source(needed, Step::Pseudocode).is_none() {
                return Self::stand_in(needed);
            }
            let pseudocode = Self::of(work, needed);
            if work.is_reference(needed, Step::Pseudocode) {
                pseudocode.sealed()
            } else {
                pseudocode
            }
        });
        let bytes = work
            .source(exercise, Step::Pseudocode)
            .map_or(&[][..], Source::root);
        Self::new(exercise, bytes, needed.as_ref())
    }

    /// Reads any file of pseudocode. It may call the group's four functions, or define them itself.
    pub fn program(work: &Work, file: &str, bytes: &[u8]) -> Result<Program, Error> {
        let answers = Exercise::ALL.map(|exercise| Self::of(work, exercise));
        let lent = Exercise::ALL.into_iter().zip(answers.iter().map(Some));
        let program = Self::read_program(file, bytes, lent)?;
        let order_of =
            |exercise| Self::of_program(exercise, Ok(program.clone()), limits::STEPS).index_order();
        Ok(match Exercise::ALL.into_iter().find_map(order_of) {
            Some(IndexOrder::ColumnFirst) => program.under(Convention::ColumnFirst),
            _ => program,
        })
    }

    /// Reads an answer. `needed` is the answer to the exercise that this one may call. If it is
    /// absent or unreadable, an empty function takes its place.
    pub fn new(exercise: Exercise, bytes: &[u8], needed: Option<&Self>) -> Self {
        let lent = exercise.needs().map(|callee| (callee, needed));
        let program = Self::read_program(&exercise.file(Step::Pseudocode), bytes, lent);
        Self::of_program(exercise, program, limits::STEPS)
    }

    fn of_program(exercise: Exercise, program: Result<Program, Error>, most_steps: u64) -> Self {
        Self {
            exercise,
            program,
            most_steps,
            reading: OnceLock::new(),
        }
    }

    /// The model's count, under the header of `exercise`.
    fn stand_in(exercise: Exercise) -> Self {
        let wraps = u8::from(rules().wraps);
        let source = format!(
            "{}\n Retourner ModelCount(grille, x, y, {wraps})\nFin",
            exercise.header()
        );
        let program = Program::read_in(lab().with_the_model(), "", source.as_bytes(), Vec::new());
        Self::of_program(exercise, program, limits::STEPS).sealed()
    }

    /// Reads a file that may define the lab's functions, and call these answers.
    fn read_program<'a>(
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
    fn lend(exercise: Exercise, answer: Option<&Self>) -> Option<(&'static str, Program)> {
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
    fn sealed(self) -> Self {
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

    pub(crate) fn is_untouched(exercise: Exercise, bytes: &[u8]) -> bool {
        Self::new(exercise, bytes, None)
            .entry_as_written()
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
            let trial = self.trial(program.clone().under(*convention));
            let trial = trial.with_step_limit(self.most_steps);
            !is_settled && conventions::passes(self.exercise, &trial)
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

    /// Its function, with the indexes read in the order that suits it.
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
            .function(name, parameter_count(takes), self.exercise.header())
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
            let role = match exercise.description().signature.takes {
                Takes::Size => Role::MakesGrid,
                takes => Role::TakesGrid(parameter_count(takes) - 1),
            };
            lab.expecting(exercise.function(Step::Pseudocode), exercise.header(), role)
        })
}

/// In pseudocode, the random generator is not a parameter.
fn parameter_count(takes: Takes) -> usize {
    match takes {
        Takes::Size => 2,
        Takes::Cell => 3,
        Takes::Grid | Takes::GridToChange => 1,
    }
}

fn unreadable(error: &Error) -> Fault {
    Fault::Unreadable(error.to_string())
}
