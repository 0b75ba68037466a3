//! The variables that functions share with the lines outside them.
//!
//! A name in a function is its own, unless that would leave it, or its namesake outside, with no value.

use std::collections::HashSet;

use super::{Callee, Links};
use crate::BuiltIn;
use crate::parser::{Binding, Parsed, Written};
use crate::tree::{Action, Slot};

/// Counts a variable that is passed to an `out` parameter as one that is given a value.
pub(super) fn count_outputs_as_assigned(parsed: &mut Parsed, links: &Links) {
    for (call, callee) in parsed.calls.iter().zip(&links.callees) {
        let Callee::Own(index) = *callee else {
            continue;
        };
        let caller = match call.caller {
            Some(caller) => &mut parsed.functions[caller],
            None => &mut parsed.main,
        };
        let outputs = links.ties[index].outputs.iter();
        for slot in outputs.filter_map(|&output| call.arguments[output]) {
            caller.scope.bindings[slot].is_assigned = true;
        }
    }
}

pub(super) fn share(parsed: &mut Parsed, links: &mut Links) {
    let outside = &parsed.main.scope.bindings;
    let namesakes: Vec<_> = (parsed.functions.iter())
        .map(|written| namesakes(written, &parsed.main))
        .collect();

    let mut needed: HashSet<Slot> = HashSet::new();
    for (written, pairs) in parsed.functions.iter().zip(&namesakes) {
        for &(slot, global) in pairs {
            let outer = &outside[global];
            let is_left_to_functions = outer.is_declared && outer.is_read && !outer.is_assigned;
            if needs(&written.scope.bindings[slot], outer) || is_left_to_functions {
                needed.insert(global);
            }
        }
    }
    for ((written, pairs), ties) in parsed.functions.iter().zip(namesakes).zip(&mut links.ties) {
        for (slot, global) in pairs {
            let outer = &outside[global];
            let is_shared_by_all = outer.is_declared && !outer.is_given && needed.contains(&global);
            let is_new = !ties.globals.contains(&(slot, global));
            if is_new && (is_shared_by_all || needs(&written.scope.bindings[slot], outer)) {
                ties.globals.push((slot, global));
            }
        }
    }
}

/// Each variable that the function does not declare, with the one of that name outside it.
fn namesakes(written: &Written, main: &Written) -> Vec<(Slot, Slot)> {
    let bindings = written.scope.bindings.iter().enumerate();
    let pairs = bindings
        .filter(|(_, binding)| !binding.is_declared)
        .filter_map(|(slot, binding)| {
            let global = main
                .scope
                .find_folded(&binding.variable.name, &binding.folded)?;
            main.scope.bindings[global]
                .is_known()
                .then_some((slot, global))
        });
    pairs.collect()
}

fn needs(inner: &Binding, outer: &Binding) -> bool {
    !inner.is_assigned || (inner.is_read_first && (outer.is_declared || outer.is_given))
}

/// The assignments outside the functions that call nothing which has an effect.
pub(super) fn prelude(parsed: &Parsed, links: &Links) -> Vec<usize> {
    if links.ties.iter().all(|ties| ties.globals.is_empty()) {
        return Vec::new();
    }
    let has_effect = |callee: &Callee| match callee {
        Callee::Own(_) | Callee::Lent { .. } => true,
        Callee::BuiltIn(built_in) => matches!(built_in, BuiltIn::Read | BuiltIn::ReadText),
    };
    let calls = parsed.calls.iter().zip(&links.callees);
    let lines_with_effects: HashSet<u32> = calls
        .filter(|(_, callee)| has_effect(callee))
        .map(|(call, _)| call.span.line)
        .collect();
    let is_given = |slot: Slot| parsed.main.scope.bindings[slot].is_given;
    let statements = parsed.main.function.body.iter().enumerate();
    let settings = statements.filter(|(_, statement)| {
        matches!(statement.action, Action::Assign { slot, .. } if !is_given(slot))
            && !lines_with_effects.contains(&statement.span.line)
    });
    settings.map(|(rank, _)| rank).collect()
}
