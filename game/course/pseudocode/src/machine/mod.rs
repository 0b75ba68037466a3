//! Runs a program by walking its tree, and counts steps and memory on the way.
//!
//! This file holds the machine's state, and starts a run. The variables of all the calls in
//! progress lie on one stack, where a variable is found by its slot:
//!
//! ```text
//! stack:  | main's variables | f's parameters, f's other variables |
//!                            ^ frame.base, while f runs
//! ```

mod arithmetic;
mod arrays;
mod blame;
mod budget;
mod built_ins;
mod calls;
mod cells;
mod conversion;
mod expressions;
mod flow;
mod statements;
mod tracing;

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Function, Scalar, Slot, Type, Variable};

use self::conversion::{convert, no_result};
use crate::meter::Meter;
use crate::value::Value;
use crate::{Data, Entry, Error, Program, Trace};

/// Runs one program, as often as asked. Nothing carries over from one run to the next.
pub struct Machine<'p> {
    /// The file that the frame's function is in.
    program: &'p Program,
    frame: Frame<'p>,
    stack: Vec<Value>,
    steps: u64,
    most_steps: u64,
    meter: Meter,
    output: String,
    random: Box<dyn FnMut() -> u64>,
    trace: Option<Trace>,
}

/// The innermost call in progress.
#[derive(Clone, Copy)]
struct Frame<'p> {
    function: &'p Function,
    /// Where its variables start on the stack.
    base: usize,
    /// How many calls are in progress.
    calls: usize,
    /// The nesting of all their functions together.
    nesting: usize,
}

/// What one run gave.
pub struct Run {
    /// The value that was returned or, when none was asked for, the first argument as it was left.
    pub result: Result<Option<Data>, Error>,
    pub output: String,
    pub steps: u64,
    pub trace: Option<Trace>,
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
                base: 0,
                calls: 0,
                nesting: 0,
            },
            stack: Vec::new(),
            steps: 0,
            most_steps: crate::limits::STEPS,
            meter: Meter::default(),
            output: String::new(),
            random: Box::new(|| 0),
            trace: None,
        }
    }

    /// Stops each run sooner than the usual limit would.
    pub fn limit_steps(&mut self, steps: u64) {
        self.most_steps = self.most_steps.min(steps);
    }

    /// Makes the next run keep a trace.
    pub fn trace_next_run(&mut self) {
        self.trace = Some(Trace::new(&self.program.source));
    }

    /// Runs `entry` once. `wanted` is an example of the result's type. `random` gives the 64 random
    /// bits of each draw.
    pub fn run(
        &mut self,
        entry: Entry<'p>,
        arguments: &[Data],
        wanted: Option<&Data>,
        random: impl FnMut() -> u64 + 'static,
    ) -> Run {
        let program = self.program;
        *self = Self {
            random: Box::new(random),
            trace: self.trace.take(),
            most_steps: self.most_steps,
            ..Self::new(program)
        };
        let result = self.start(entry.0, arguments, wanted);
        self.program = program;
        Run {
            result: result.map_err(|problem| in_its_file(&problem, program)),
            output: std::mem::take(&mut self.output),
            steps: self.steps,
            trace: self.trace.take(),
        }
    }

    fn start(
        &mut self,
        function: &'p Function,
        arguments: &[Data],
        wanted: Option<&Data>,
    ) -> Fallible<Option<Data>> {
        let span = function.span;
        let parameters = &function.variables[..function.parameters];
        for (argument, parameter) in arguments.iter().zip(parameters) {
            let value = match argument {
                Data::Integer(number) => Value::Integer(*number),
                Data::Grid(grid) => self.grid(grid, span)?,
            };
            self.stack.push(convert(value, parameter.declared, span)?);
        }
        // A matrix is shared, so this sees what the function does to it.
        let first_argument = self.stack.first().cloned();
        let returned = self.enter(function, 0, span)?;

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

fn in_its_file(problem: &Problem, program: &Program) -> Error {
    match &program.library {
        Some(library) if problem.in_library => problem.in_source(&library.file, &library.source),
        _ => problem.in_source(&program.file, &program.source),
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
