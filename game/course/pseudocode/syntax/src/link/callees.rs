//! What each call calls: a function of the file, or else a lent one, or else a built-in.

use std::collections::HashMap;

use text::{closest, tr};

use super::Callee;
use crate::BuiltIn;
use crate::error::{Problem, problem};
use crate::lab::{Lab, Loan, Role};
use crate::meanings;
use crate::names::letters;
use crate::parser::{CallSite, Flaw, Parsed};

/// One way to call a name.
struct Way {
    callee: Callee,
    arguments: usize,
    /// The names of its parameters. A built-in has none.
    parameters: Vec<String>,
}

/// The callee of each call, and a flaw for each that has none.
pub(super) fn of(parsed: &Parsed, lab: &Lab) -> (Vec<Callee>, Vec<Flaw>) {
    const MOST_FLAWS: usize = 100;
    let mut known: HashMap<&str, Vec<Way>> = HashMap::new();
    let mut callees = Vec::new();
    let mut flaws = Vec::new();
    for call in &parsed.calls {
        if let Some(built_in) = call.built_in {
            callees.push(Callee::BuiltIn(built_in));
            continue;
        }
        let ways = known
            .entry(&call.name)
            .or_insert_with(|| ways_to_call(&letters(&call.name), parsed, lab));
        let found = ways
            .iter()
            .find(|way| way.arguments == call.arguments.len());
        let has_unread_header = |way: &Way| match way.callee {
            Callee::Own(index) => parsed.functions[index].scope.is_incomplete,
            _ => false,
        };
        if found.is_none() && flaws.len() < MOST_FLAWS && !ways.iter().any(has_unread_header) {
            flaws.push(match ways.first() {
                Some(usual) => Flaw::new(wrong_argument_count(call, usual)),
                None => unknown_function(call, parsed, lab),
            });
        }
        // A program with a flaw never runs.
        callees.push(found.map_or(Callee::BuiltIn(BuiltIn::Generator), |way| way.callee));
    }
    (callees, flaws)
}

/// The usual way comes first.
fn ways_to_call(folded: &str, parsed: &Parsed, lab: &Lab) -> Vec<Way> {
    for (index, written) in parsed.functions.iter().enumerate() {
        if letters(&written.function.name) == folded {
            let parameters = &written.scope.bindings[..written.function.parameters];
            let names = parameters
                .iter()
                .map(|binding| binding.variable.name.clone());
            return vec![Way::with_names(Callee::Own(index), names.collect())];
        }
    }
    if let Some(loan) = lab.loans.iter().find(|loan| letters(&loan.name) == folded) {
        return ways_to_borrow(loan);
    }
    let of_the_model =
        (lab.has_the_model && folded == "modelcount").then_some(meanings::MODEL_COUNT);
    let Some(meaning) = of_the_model.or_else(|| meanings::named(folded)) else {
        return Vec::new();
    };
    let way = |&arguments: &usize| Way {
        callee: meaning.callee,
        arguments,
        parameters: Vec::new(),
    };
    meaning.argument_counts.iter().map(way).collect()
}

/// Whichever header a teammate chose, their function may be called with the grid or without.
fn ways_to_borrow(loan: &Loan) -> Vec<Way> {
    let way = |omits_grid: bool| {
        let callee = Callee::Lent {
            library: loan.library,
            function: loan.function,
            omits_grid,
        };
        Way::with_names(callee, loan.parameters[usize::from(omits_grid)..].to_vec())
    };
    match loan.role {
        Some(Role::TakesGrid(_)) => vec![way(false), way(true)],
        _ => vec![way(false)],
    }
}

impl Way {
    fn with_names(callee: Callee, parameters: Vec<String>) -> Self {
        Self {
            callee,
            arguments: parameters.len(),
            parameters,
        }
    }
}

fn wrong_argument_count(call: &CallSite, usual: &Way) -> Box<Problem> {
    let name = &call.name;
    let arguments = call.arguments.len();
    if usual.callee == Callee::BuiltIn(BuiltIn::Random) && usual.arguments == 2 && arguments == 1 {
        return problem!(
            Unreadable,
            call.span,
            "Courses disagree on `{name}(n)`: from 0 to n - 1, from 0 to n, or from 1 to n.\n\
             Give both bounds, which are included: {name}(0, n - 1). For Vrai or Faux: {name}(0, 1) = 1",
            "Selon les cours, `{name}(n)` va de 0 à n - 1, de 0 à n, ou de 1 à n.\n\
             Donnez les deux bornes, qui sont comprises : {name}(0, n - 1). Pour Vrai ou Faux : {name}(0, 1) = 1"
        );
    }
    let mut wanted = usual.arguments.to_string();
    if !usual.parameters.is_empty() {
        wanted += &format!(" ({})", usual.parameters.join(", "));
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

fn unknown_function(call: &CallSite, parsed: &Parsed, lab: &Lab) -> Flaw {
    let name = &call.name;
    let own = parsed
        .functions
        .iter()
        .map(|written| &written.function.name);
    let lent = lab.loans.iter().map(|loan| &loan.name);
    let mut candidates: Vec<&str> = meanings::usual_spellings().collect();
    candidates.splice(..0, own.chain(lent).map(String::as_str));
    let takes_as_many = |near: &&str| {
        let ways = ways_to_call(&letters(near), parsed, lab);
        ways.is_empty() || ways.iter().any(|way| way.arguments == call.arguments.len())
    };
    let near = closest(name, candidates).filter(takes_as_many);
    let mut problem = problem!(
        Unreadable,
        call.span,
        "There is no function named `{name}`.",
        "Aucune fonction ne s'appelle `{name}`."
    );
    if near.is_none() {
        problem.message += &tr!(
            "\nWrite it in this file, or do without it.",
            "\nÉcrivez-la dans ce fichier, ou passez-vous-en."
        );
    }
    Flaw::new(problem.suggesting(near)).mended_by(near)
}
