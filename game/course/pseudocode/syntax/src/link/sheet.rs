//! The lab sheet's own way: a header with no grid in it means a global one, with its `WIDTH` and its
//! `HEIGHT`.

use super::{Callee, Links, Ties};
use crate::error::Span;
use crate::lab::{GRID_NAMES, Given, Lab, NUMBER_NAMES, Role};
use crate::names::letters;
use crate::parser::{Binding, Parsed, Scope, Written};
use crate::tree::{Action, Slot, Type};

/// The ties of each function, as far as its header tells.
pub(super) fn ties(parsed: &Parsed, lab: &Lab) -> Vec<Ties> {
    let grid = grid_name(parsed);
    let ties_of = |written: &Written| {
        let role = lab.expects(&letters(&written.function.name));
        let role = role.map(|expected| expected.role);
        let has_global_grid = role.and_then(|role| has_global_grid(written, role, &grid));
        Ties {
            globals: Vec::new(),
            outputs: written.outputs.clone(),
            role: role.filter(|_| has_global_grid.is_some()),
            has_global_grid: has_global_grid == Some(true),
        }
    };
    parsed.functions.iter().map(ties_of).collect()
}

/// Whether the header is the lab sheet's or the stub's. It gives `None` if it is neither.
fn has_global_grid(written: &Written, role: Role, grid: &str) -> Option<bool> {
    let parameters = &written.scope.bindings[..written.function.parameters];
    let is_matrix = |parameter: &Binding| {
        matches!(parameter.variable.declared, Type::Array(_))
            || GRID_NAMES.contains(&parameter.folded.as_str())
    };
    let are_numbers = |rest: &[Binding], count| rest.len() == count && !rest.iter().any(is_matrix);
    match role {
        Role::MakesGrid if are_numbers(parameters, 2) => {
            Some(!written.has_result_type && written.scope.find(grid).is_some())
        }
        Role::TakesGrid(numbers) if are_numbers(parameters, numbers) => Some(true),
        Role::TakesGrid(numbers) => {
            let (first, rest) = parameters.split_first()?;
            let is_scalar = matches!(first.variable.declared, Type::Scalar(_));
            (!is_scalar && are_numbers(rest, numbers)).then_some(false)
        }
        Role::MakesGrid => None,
    }
}

/// The name that the file gives to the global grid. Where it has both usual names, one is a local copy.
fn grid_name(parsed: &Parsed) -> String {
    let likeness = |name: &&str| {
        let mentions = parsed.functions.iter().filter_map(|written| {
            let slot = written.scope.find(name)?;
            (slot >= written.function.parameters).then(|| &written.scope.bindings[slot])
        });
        let is_global = parsed.main.scope.find(name).is_some();
        let is_read_first = mentions.clone().any(|binding| binding.is_read_first);
        let is_undeclared = mentions.clone().any(|binding| !binding.is_declared);
        (
            is_global,
            is_read_first,
            is_undeclared,
            mentions.count() > 0,
        )
    };
    // Of equals, `max_by_key` gives the last.
    let usual = GRID_NAMES.into_iter().rev().max_by_key(likeness);
    let usual = usual.unwrap_or_default();
    let (is_global, is_read_first, ..) = likeness(&usual);
    let globals = parsed
        .main
        .scope
        .bindings
        .iter()
        .map(|binding| &binding.variable);
    let matrices = globals.filter(|variable| matches!(variable.declared, Type::Array(_)));
    match matrices.collect::<Vec<_>>()[..] {
        [only] if !is_global && !is_read_first => only.name.clone(),
        _ => usual.to_owned(),
    }
}

/// Adds the globals that the lab gives to this file, and ties the functions to its grid.
pub(super) fn give(parsed: &mut Parsed, links: &mut Links) {
    let lent_calls = || {
        let calls = parsed.calls.iter().zip(&links.callees);
        calls.filter(|(_, callee)| matches!(callee, Callee::Lent { .. }))
    };
    let is_main_loop = lent_calls().any(|(call, _)| call.caller.is_none());
    let omits_grid = lent_calls().any(|(_, callee)| {
        matches!(
            callee,
            Callee::Lent {
                omits_grid: true,
                ..
            }
        )
    });
    let has_sheet_header = links.ties.iter().any(|ties| ties.has_global_grid);
    if !has_sheet_header && !is_main_loop {
        if omits_grid {
            // Under the stub's header, the grid that a call leaves out is the parameter.
            let slot = parsed.main.scope.add_anyway("", Span::default());
            parsed.main.scope.bindings[slot].is_declared = true;
            links.given.push((slot, Given::Grid));
        }
        return;
    }

    let grid = grid_name(parsed);
    let global_grid = declare(&mut parsed.main.scope, &grid);
    links.given.push((global_grid, Given::Grid));
    for (name, given) in NUMBER_NAMES {
        let mentions = |written: &Written| written.scope.find(name).is_some();
        if mentions(&parsed.main) || parsed.functions.iter().any(mentions) {
            links
                .given
                .push((declare(&mut parsed.main.scope, name), given));
        }
    }
    // `static bool[,] grid;` does not take its value away.
    parsed
        .main
        .function
        .body
        .retain(|statement| match statement.action {
            Action::Forget(slot) => links.given.iter().all(|(given, _)| *given != slot),
            _ => true,
        });
    for (written, ties) in parsed.functions.iter_mut().zip(&mut links.ties) {
        if let Some(slot) = global_grid_in(written, ties, &grid) {
            ties.globals.push((slot, global_grid));
            let body = &mut written.function.body;
            body.retain(|statement| !matches!(statement.action, Action::Forget(it) if it == slot));
        }
    }
}

fn declare(scope: &mut Scope, name: &str) -> Slot {
    let slot = scope.find(name);
    let slot = slot.unwrap_or_else(|| scope.add_anyway(name, Span::default()));
    scope.bindings[slot].is_given = true;
    slot
}

/// The function's variable of this name, unless it is a parameter, or a matrix of its own.
fn global_grid_in(written: &Written, ties: &Ties, name: &str) -> Option<Slot> {
    let slot = written.scope.find(name)?;
    let binding = &written.scope.bindings[slot];
    let is_own = match ties.role {
        Some(Role::MakesGrid) => !ties.has_global_grid,
        _ => binding.is_declared && binding.is_assigned,
    };
    (slot >= written.function.parameters && !is_own).then_some(slot)
}
