//! Calls to the program's own functions, and to those that it is lent.

use std::mem;

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::lab::Role;
use syntax::program::{Callee, Ties};
use syntax::tree::{Call, Expression, Form, Function, Type};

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
        let began = self.steps;
        let result = match self.program.links().callees[call.site] {
            Callee::BuiltIn(built_in) => return self.built_in(built_in, &call.arguments, span),
            Callee::Own(index) => self.call_own(index, &call.arguments, span, usage),
            Callee::Lent {
                library,
                function,
                omits_grid,
            } => {
                let library = self.program.library_at(library).unwrap_or(self.program);
                let base = self.stack.len();
                self.push_lent_arguments(library, function, &call.arguments, omits_grid)?;
                self.call_lent(library, function, base, span, usage)
            }
        };
        result.map_err(|problem| self.blame_recursion(problem, began, span))
    }

    fn call_own(
        &mut self,
        index: usize,
        arguments: &'p [Expression],
        span: Span,
        usage: Usage,
    ) -> Fallible<Value> {
        let function = &self.program.functions[index];
        let ties = &self.program.links().ties[index];
        let base = self.stack.len();
        for (rank, (argument, parameter)) in arguments.iter().zip(&function.variables).enumerate() {
            let is_to_be_filled = ties.outputs.contains(&rank)
                && matches!(argument.form, Form::Variable(slot) if matches!(self.local(slot), Value::Nothing));
            let value = if is_to_be_filled {
                Value::Nothing
            } else {
                convert(self.evaluate(argument)?, parameter.declared, argument.span)?
            };
            self.stack.push(value);
        }
        self.store_globals();
        let returned = self.enter(function, Some(ties), base, span)?;
        self.fetch_globals();
        if !ties.outputs.is_empty() {
            self.give_outputs(ties, arguments)?;
        }
        value_of(returned, function, usage)
    }

    /// Gives the caller's variables what the function that has just ended left in its outputs.
    fn give_outputs(&mut self, ties: &Ties, arguments: &'p [Expression]) -> Fallible<()> {
        for (&rank, value) in ties.outputs.iter().zip(mem::take(&mut self.outputs)) {
            let Expression { form, span } = &arguments[rank];
            match (form, value) {
                // A matrix was the caller's own all along.
                (_, Value::Nothing) | (Form::Cell(..), Value::Array(_)) => {}
                (Form::Variable(slot), value) => self.store(*slot, value, *span, *span)?,
                (Form::Cell(slot, indexes), value) => {
                    self.store_cell(*slot, indexes, value, *span, *span)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn push_lent_arguments(
        &mut self,
        library: &Program,
        index: usize,
        arguments: &'p [Expression],
        omits_grid: bool,
    ) -> Fallible<()> {
        let ties = &library.links().ties[index];
        let grid_type = ties.omits_grid().then_some(Type::Array(None));
        let parameters = library.functions[index].variables.iter();
        let types = grid_type
            .into_iter()
            .chain(parameters.map(|parameter| parameter.declared));
        if omits_grid {
            self.store_globals();
            let grid = self.global_grid().map(|grid| grid.clone());
            self.stack.push(grid.unwrap_or_default());
        }
        for (argument, wanted) in arguments.iter().zip(types.skip(usize::from(omits_grid))) {
            let value = convert(self.evaluate(argument)?, wanted, argument.span)?;
            self.stack.push(value);
        }
        Ok(())
    }

    fn call_lent(
        &mut self,
        library: &'p Program,
        index: usize,
        base: usize,
        span: Span,
        usage: Usage,
    ) -> Fallible<Value> {
        let caller = mem::replace(&mut self.program, library);
        // A trace holds only the caller's source, and so cannot show the lines of another file.
        let returned = self.unobserved(|machine| machine.enter_from_outside(index, base, span));
        self.program = caller;
        let value = returned
            .and_then(|returned| value_of(returned, &library.functions[index], usage))
            .map_err(|problem| self.out_of_library(problem, library, span))?;

        let makes_grid = library.links().ties[index].role == Some(Role::MakesGrid);
        if makes_grid && usage == Usage::Statement {
            self.store_globals();
            if let Some(grid) = self.global_grid() {
                *grid = value.clone();
            }
            self.fetch_globals();
        }
        Ok(value)
    }

    /// Runs a function whose arguments are on the stack from `base`. The lines outside the functions
    /// have no ties.
    pub(super) fn enter(
        &mut self,
        function: &'p Function,
        ties: Option<&'p Ties>,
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
            ties,
            base,
            calls: caller.calls + 1,
            nesting: caller.nesting + function.nesting,
        };
        self.fetch_globals();
        self.trace_call();
        let flow = self.block(&function.body);
        self.store_globals();
        if let Some(ties) = ties.filter(|ties| !ties.outputs.is_empty()) {
            self.outputs = ties
                .outputs
                .iter()
                .map(|&slot| self.local(slot).clone())
                .collect();
        }
        self.frame = caller;
        self.stack.truncate(base);

        let Flow::Return(Some(Returned { value, span })) = flow? else {
            return Ok(None);
        };
        let value = convert(value, function.result.unwrap_or(Type::Any), span)?;
        Ok(Some(Returned { value, span }))
    }

    /// Adjusts a problem as it leaves a library. A sealed library must show none of its text, so its
    /// problems are moved to the call.
    #[cold]
    fn out_of_library(
        &mut self,
        mut problem: Box<Problem>,
        library: &'p Program,
        call: Span,
    ) -> Box<Problem> {
        if !library.is_sealed {
            // One library may have called another.
            if !mem::replace(&mut problem.in_library, true) {
                self.failed_library = Some(library);
            }
            return problem;
        }
        if problem.kind == ErrorKind::Limit {
            problem.span = call;
            problem.values = None;
            problem.in_library = false;
            return problem;
        }
        problem!(
            Mistake,
            call,
            "This call fails.\nIs (x, y) a cell of the grid that it is given?",
            "Cet appel échoue.\n(x, y) est-elle une case de la grille qu'il reçoit ?"
        )
    }
}

fn value_of(returned: Option<Returned>, function: &Function, usage: Usage) -> Fallible<Value> {
    match returned {
        Some(returned) => Ok(returned.value),
        None if usage == Usage::Expression => Err(no_result(function)),
        None => Ok(Value::Nothing),
    }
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
