//! Runs a program by walking its tree, and counts steps and memory on the way.
//!
//! This file holds the machine's state, and starts a run. The variables of all the calls in
//! progress lie on one stack, where a variable is found by its slot:
//!
//! ```text
//! stack:  | main's variables | f's parameters, f's other variables |
//!         ^ globals          ^ frame.base, while f runs
//! ```
//!
//! A function works on its own copy of the globals that it uses. It fetches them when it starts or
//! goes on, and stores them when it ends or calls another.

mod arithmetic;
mod arrays;
mod blame;
mod budget;
mod built_ins;
mod calls;
mod cells;
mod console;
mod conversion;
mod entering;
mod expressions;
mod flow;
mod lists;
mod other_built_ins;
mod recorder;
mod statements;

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::program::Ties;
use syntax::tree::{Function, Scalar, Slot, Type, Variable};

use self::conversion::{convert, no_result};
use self::recorder::Recorder;
use crate::meter::Meter;
use crate::moment::{Recording, Wanted};
use crate::value::Value;
use crate::{Data, EntryPoint, Error, Keyboard, Program, Screen};

/// Runs one program, as often as asked. Nothing carries over from one run to the next.
pub struct Machine<'p> {
    /// The file that the frame's function is in.
    program: &'p Program,
    frame: Frame<'p>,
    stack: Vec<Value>,
    /// Where the variables outside that file's functions start on the stack.
    globals: usize,
    /// What the function that has just ended left in its outputs.
    outputs: Vec<Value>,
    /// The library that a problem is in, if it says that it is in one.
    failed_library: Option<&'p Program>,

    steps: u64,
    /// The count of steps at which this run stops.
    most_steps: u64,
    step_limit: u64,
    meter: Meter,

    output: String,
    /// The bytes of output that count against its limit.
    written: usize,
    screen: Option<Box<dyn Screen>>,
    keyboard: Option<Box<dyn Keyboard>>,
    random: Box<dyn FnMut() -> u64>,

    recorder: Option<Box<Recorder>>,
    /// Whether the last cell that was written got the value of another cell.
    is_copying_a_cell: bool,
    /// Whether the line that fails has been noted.
    has_failed: bool,
}

/// The innermost call in progress.
#[derive(Clone, Copy)]
struct Frame<'p> {
    function: &'p Function,
    ties: Option<&'p Ties>,
    /// Where its variables start on the stack.
    base: usize,
    /// How many calls are in progress.
    calls: usize,
    /// The nesting of all their functions together.
    nesting: usize,
}

impl<'p> Frame<'p> {
    fn globals(self) -> &'p [(Slot, Slot)] {
        self.ties.map_or(&[], |ties| &ties.globals)
    }
}

/// What one run gave.
pub struct Run {
    /// The value that was returned or, when none was asked for, the first argument as it was left.
    pub result: Result<Option<Data>, Error>,
    pub output: String,
    pub steps: u64,
    pub recording: Option<Recording>,
}

impl<'p> Machine<'p> {
    /// Lends `work` a machine for `program`, on a stack that is deep enough for its limits.
    pub fn lend<T: Send>(program: &'p Program, work: impl FnOnce(&mut Self) -> T + Send) -> T {
        syntax::program::on_deep_stack(|| work(&mut Self::new(program)))
    }

    fn new(program: &'p Program) -> Self {
        Self {
            program,
            frame: Frame {
                function: &program.main,
                ties: None,
                base: 0,
                calls: 0,
                nesting: 0,
            },
            stack: Vec::new(),
            globals: 0,
            outputs: Vec::new(),
            failed_library: None,
            steps: 0,
            most_steps: crate::limits::STEPS,
            step_limit: crate::limits::STEPS,
            meter: Meter::default(),
            output: String::new(),
            written: 0,
            screen: None,
            keyboard: None,
            random: Box::new(|| 0),
            recorder: None,
            is_copying_a_cell: false,
            has_failed: false,
        }
    }

    /// Stops each run sooner than the usual limit would.
    pub fn limit_steps(&mut self, steps: u64) {
        self.step_limit = self.step_limit.min(steps);
    }

    /// Has what is displayed shown at once. The limits on steps and output then start afresh each
    /// time that the program waits or reads.
    pub fn show_on(&mut self, screen: impl Screen + 'static) {
        self.screen = Some(Box::new(screen));
    }

    pub fn read_from(&mut self, keyboard: impl Keyboard + 'static) {
        self.keyboard = Some(Box::new(keyboard));
    }

    /// Has the next run recorded, with an eye out for this moment.
    pub fn record_next_run(&mut self, wanted: Wanted) {
        self.recorder = Some(Box::new(Recorder::new(wanted, &self.program.source)));
    }

    /// Runs `entry` once. `wanted` is an example of the result's type. `random` gives the 64 random
    /// bits of each draw.
    pub fn run(
        &mut self,
        entry: EntryPoint<'p>,
        arguments: &[Data],
        wanted: Option<&Data>,
        random: impl FnMut() -> u64 + 'static,
    ) -> Run {
        let program = self.program;
        *self = Self {
            random: Box::new(random),
            recorder: self.recorder.take(),
            screen: self.screen.take(),
            keyboard: self.keyboard.take(),
            most_steps: self.step_limit,
            step_limit: self.step_limit,
            ..Self::new(program)
        };
        let result = self.start(entry.0, arguments, wanted);
        self.program = program;
        let in_its_file = |problem: Box<Problem>| {
            let library = self.failed_library.filter(|_| problem.in_library);
            let program = library.unwrap_or(program);
            problem.in_source(&program.file, &program.source)
        };
        Run {
            result: result.map_err(in_its_file),
            output: std::mem::take(&mut self.output),
            steps: self.steps,
            recording: self.recorder.take().map(|recorder| recorder.finish()),
        }
    }

    fn start(
        &mut self,
        function: &'p Function,
        arguments: &[Data],
        wanted: Option<&Data>,
    ) -> Fallible<Option<Data>> {
        let span = function.span;
        let mut functions = self.program.functions.iter();
        let mut first_argument = None;
        let returned = match functions.position(|own| std::ptr::eq(own, function)) {
            Some(index) => {
                let omits_grid = self.program.links().ties[index].omits_grid();
                let count = function.parameters + usize::from(omits_grid);
                for argument in arguments.iter().take(count) {
                    let value = match argument {
                        Data::Integer(number) => Value::Integer(*number),
                        Data::Grid(grid) => self.grid(grid, span)?,
                    };
                    self.stack.push(value);
                }
                // A matrix is shared, so this sees what the function does to it.
                first_argument = self.stack.first().cloned();
                self.enter_from_outside(index, 0, span)?
            }
            None => self.enter_main()?,
        };

        if let Some(wanted) = wanted {
            let returned = returned.ok_or_else(|| no_result(function))?;
            return to_data(returned.value, wanted, returned.span).map(Some);
        }
        match first_argument {
            Some(value) => to_data(value, &arguments[0], span).map(Some),
            None => Ok(None),
        }
    }

    /// What a variable of the running function holds.
    fn local(&self, slot: Slot) -> &Value {
        &self.stack[self.frame.base + slot]
    }

    fn local_mut(&mut self, slot: Slot) -> &mut Value {
        &mut self.stack[self.frame.base + slot]
    }

    /// The name and type of a variable of the running function.
    fn declaration(&self, slot: Slot) -> &'p Variable {
        &self.frame.function.variables[slot]
    }
}

/// The value as data of the same type as `example`.
fn to_data(value: Value, example: &Data, span: Span) -> Fallible<Data> {
    let wanted = match example {
        Data::Integer(_) => Type::Scalar(Scalar::Integer),
        Data::Grid(_) => Type::Array(Some(Scalar::Boolean)),
    };
    let Some(data) = convert(value, wanted, span)?.to_data() else {
        return Err(problem!(
            Mistake,
            span,
            "The grid has one dimension instead of two.\n\
             A matrix is made with Booléen[lignes, colonnes].",
            "La grille a une dimension au lieu de deux.\n\
             Une matrice se crée avec Booléen[lignes, colonnes]."
        ));
    };
    Ok(data)
}
