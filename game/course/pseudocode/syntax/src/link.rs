//! Matches each call with what it calls, once the whole file is known.

use text::closest;

use crate::built_ins::BuiltIn;
use crate::error::{Fallible, Problem, problem};
use crate::names::same_name;
use crate::parser::{CallSite, Parsed};
use crate::tree::{Function, Variable};
use crate::words;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Own(usize),
    Library(usize),
    BuiltIn(BuiltIn),
}

/// The one function of a library that a program may call.
#[derive(Clone, Copy)]
pub(crate) struct Lent<'a> {
    /// The function's index among the library's functions.
    pub index: usize,
    pub function: &'a Function,
}

struct Callable<'a> {
    name: &'a str,
    target: Target,
    /// The numbers of arguments that it takes, the usual one first.
    argument_counts: &'a [usize],
    /// Its parameters. There are none for a built-in, whose parameters have no names.
    parameters: &'a [Variable],
}

impl<'a> Callable<'a> {
    fn written(function: &'a Function, target: Target) -> Self {
        Self {
            name: &function.name,
            target,
            argument_counts: std::slice::from_ref(&function.parameters),
            parameters: &function.variables[..function.parameters],
        }
    }

    fn built_in(built_in: BuiltIn, name: &'a str) -> Self {
        Self {
            name,
            target: Target::BuiltIn(built_in),
            argument_counts: built_in.argument_counts(),
            parameters: &[],
        }
    }
}

/// The target of each call, in order.
pub(crate) fn targets(parsed: &Parsed, lent: Option<Lent>) -> Fallible<Vec<Target>> {
    let callables = callables(&parsed.functions, lent);
    parsed
        .calls
        .iter()
        .map(|call| target(call, &callables))
        .collect()
}

/// All that the program may call. An earlier entry hides a later one of the same name.
fn callables<'a>(functions: &'a [Function], lent: Option<Lent<'a>>) -> Vec<Callable<'a>> {
    let mut callables = Vec::new();
    for (index, function) in functions.iter().enumerate() {
        callables.push(Callable::written(function, Target::Own(index)));
    }
    if let Some(lent) = lent {
        callables.push(Callable::written(
            lent.function,
            Target::Library(lent.index),
        ));
    }
    for built_in in BuiltIn::ALL {
        for name in built_in.names() {
            callables.push(Callable::built_in(built_in, name));
        }
    }
    callables
}

fn target(call: &CallSite, callables: &[Callable]) -> Fallible<Target> {
    let found = callables
        .iter()
        .find(|callable| same_name(callable.name, &call.name));
    match found {
        Some(callable) if callable.argument_counts.contains(&call.arguments) => Ok(callable.target),
        Some(callable) => Err(wrong_argument_count(call, callable)),
        None if call.names_a_variable => Err(not_a_function(call)),
        None => Err(unknown_function(call, callables)),
    }
}

fn wrong_argument_count(call: &CallSite, callable: &Callable) -> Box<Problem> {
    let name = &call.name;
    let arguments = call.arguments;
    let mut wanted = callable.argument_counts[0].to_string();
    if !callable.parameters.is_empty() {
        let names: Vec<&str> = callable
            .parameters
            .iter()
            .map(|parameter| parameter.name.as_str())
            .collect();
        wanted += &format!(" ({})", names.join(", "));
    }
    problem!(
        Unreadable,
        call.span,
        "This call has the wrong number of arguments: {arguments}, \
         where `{name}` takes {wanted}.",
        "Cet appel n'a pas le bon nombre d'arguments : {arguments}, \
         alors que `{name}` en prend {wanted}."
    )
}

fn not_a_function(call: &CallSite) -> Box<Problem> {
    let name = &call.name;
    problem!(
        Unreadable,
        call.span,
        "`{name}` is a variable, not a function.\nA cell takes square brackets: {name}[y, x]",
        "`{name}` est une variable, pas une fonction.\n\
         Une case s'écrit avec des crochets : {name}[y, x]"
    )
}

fn unknown_function(call: &CallSite, callables: &[Callable]) -> Box<Problem> {
    let name = &call.name;
    let functions = callables.iter().map(|callable| callable.name);
    let keywords = words::SUGGESTED.iter().copied();
    let problem = problem!(
        Unreadable,
        call.span,
        "There is no function named `{name}`.",
        "Aucune fonction ne s'appelle `{name}`."
    );
    problem.suggesting(closest(name, functions.chain(keywords)))
}
