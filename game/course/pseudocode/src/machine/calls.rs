//! Calls to the program's own functions, and to its library's.

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::program::Target;
use syntax::tree::{Call, Function, Type};

use super::conversion::{convert, no_result};
use super::flow::{Flow, Returned};
use super::{Frame, Machine};
use crate::value::Value;
use crate::{ErrorKind, Program, limits};

/// Making room for so many variables costs a step.
const VARIABLES_PER_STEP: u64 = 8;

/// Where a call stands. Only in an expression must it return a value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Usage {
    Expression,
    Statement,
}

impl<'p> Machine<'p> {
    pub(super) fn call(&mut self, call: &'p Call, span: Span, usage: Usage) -> Fallible<Value> {
        let caller = self.program;
        let (program, index) = match caller.targets[call.site] {
            Target::BuiltIn(built_in) => return self.built_in(built_in, &call.arguments, span),
            Target::Own(index) => (caller, index),
            Target::Library(index) => (caller.library.as_deref().unwrap_or(caller), index),
        };
        let function = &program.functions[index];
        let base = self.stack.len();
        for (argument, parameter) in call.arguments.iter().zip(&function.variables) {
            let value = convert(self.evaluate(argument)?, parameter.declared, argument.span)?;
            self.stack.push(value);
        }

        let began = self.steps;
        let result = if std::ptr::eq(program, caller) {
            self.value_of_call(function, base, span, usage)
        } else {
            // The trace is set aside during a call to the library: it holds only the caller's
            // source, and so cannot show the lines of another file.
            let trace = self.trace.take();
            self.program = program;
            let result = self.value_of_call(function, base, span, usage);
            self.program = caller;
            self.trace = trace;
            result.map_err(|problem| out_of_library(problem, program, span))
        };
        result.map_err(|problem| self.blame_recursion(problem, began, span))
    }

    fn value_of_call(
        &mut self,
        function: &'p Function,
        base: usize,
        span: Span,
        usage: Usage,
    ) -> Fallible<Value> {
        match self.enter(function, base, span)? {
            Some(returned) => Ok(returned.value),
            None if usage == Usage::Expression => Err(no_result(function)),
            None => Ok(Value::Nothing),
        }
    }

    /// Runs a function whose arguments are on the stack from `base`.
    pub(super) fn enter(
        &mut self,
        function: &'p Function,
        base: usize,
        span: Span,
    ) -> Fallible<Option<Returned>> {
        if function.body.is_empty() && function.result.is_some() {
            return Err(still_empty(function));
        }
        let caller = self.frame;
        if caller.calls >= limits::CALLS || caller.nesting > limits::TOTAL_NESTING {
            return Err(too_deep(caller.calls, span));
        }
        self.within_steps(span)?;

        let variables = function.variables.len();
        self.steps += variables as u64 / VARIABLES_PER_STEP;
        self.stack.resize(base + variables, Value::Nothing);
        self.frame = Frame {
            function,
            base,
            calls: caller.calls + 1,
            nesting: caller.nesting + function.nesting,
        };
        self.trace_call();
        let flow = self.block(&function.body);
        self.frame = caller;
        self.stack.truncate(base);

        let Flow::Return(Some(Returned { value, span })) = flow? else {
            return Ok(None);
        };
        let value = convert(value, function.result.unwrap_or(Type::Any), span)?;
        Ok(Some(Returned { value, span }))
    }
}

/// Adjusts a problem as it leaves a library. A sealed library must show none of its text, so its
/// problems are moved to the call.
#[cold]
fn out_of_library(mut problem: Box<Problem>, library: &Program, call: Span) -> Box<Problem> {
    if !library.is_sealed {
        problem.in_library = true;
        return problem;
    }
    if problem.kind == ErrorKind::Limit {
        problem.span = call;
        problem.values = None;
        return problem;
    }
    problem!(
        Mistake,
        call,
        "This call fails.\nIs (x, y) a cell of the grid that it is given?",
        "Cet appel échoue.\n(x, y) est-elle une case de la grille qu'il reçoit ?"
    )
}

#[cold]
fn still_empty(function: &Function) -> Box<Problem> {
    let name = &function.name;
    problem!(
        Mistake,
        function.span,
        "`{name}` is still empty.",
        "`{name}` est encore vide."
    )
}

#[cold]
fn too_deep(calls: usize, span: Span) -> Box<Problem> {
    problem!(
        Limit,
        span,
        "The limit on recursion is reached, with {calls} calls inside one another.",
        "La limite de récursion est atteinte, avec {calls} appels imbriqués."
    )
}
