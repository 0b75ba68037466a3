//! Matches each call and each name with what it stands for, once the whole file is known.

mod callees;
mod globals;
mod sheet;
mod unknown;

use crate::callee::Callee;
use crate::error::Problem;
use crate::lab::{Given, Lab, Role};
use crate::parser::{Flaw, Parsed, Written};
use crate::tree::{Function, Slot};

/// What a function exchanges with the rest of the program, besides its arguments and its result.
#[derive(Clone, Debug, Default)]
pub struct Ties {
    /// The slot of each of its variables that is a global, then its slot outside the functions.
    pub globals: Vec<(Slot, Slot)>,
    /// The parameters whose last value goes back to the caller's variable.
    pub outputs: Vec<Slot>,
    /// What it does with the grid, if it is one of the lab's functions, under a header that fits.
    pub role: Option<Role>,
    /// Whether that header is the lab sheet's, where the grid is a global.
    pub has_global_grid: bool,
}

impl Ties {
    /// Whether its callers in other files pass a grid that is not among its parameters.
    #[inline]
    pub fn omits_grid(&self) -> bool {
        self.has_global_grid && self.role != Some(Role::MakesGrid)
    }
}

/// All that is known of a program besides its tree.
#[derive(Clone, Debug, Default)]
pub struct Links {
    /// For each call.
    pub callees: Vec<Callee>,
    /// For each function.
    pub ties: Vec<Ties>,
    /// The variables outside the functions that the lab gives a value to.
    pub given: Vec<(Slot, Given)>,
    /// The ranks of the statements outside the functions that give the globals their first values.
    /// They run before a function that is called from outside the file.
    pub prelude: Vec<usize>,
}

pub(crate) struct Linked {
    pub functions: Vec<Function>,
    pub main: Function,
    pub links: Links,
    pub flaws: Vec<Flaw>,
    /// A likely slip that does not stop the program.
    pub doubt: Option<Box<Problem>>,
}

pub(crate) fn link(mut parsed: Parsed, lab: &Lab, source: &str) -> Linked {
    let mut links = Links {
        ties: sheet::ties(&parsed, lab),
        ..Links::default()
    };
    let (callees, unknown_calls) = callees::of(&parsed, lab);
    links.callees = callees;
    globals::count_outputs_as_assigned(&mut parsed, &links);
    sheet::give(&mut parsed, &mut links);
    globals::share(&mut parsed, &mut links);
    links.prelude = globals::prelude(&parsed, &links);

    let doubt = unknown::likely_slip(&parsed, &links);
    let flaws = unknown::all_flaws(&mut parsed, unknown_calls, &links, lab, source);
    Linked {
        functions: parsed.functions.into_iter().map(finished).collect(),
        main: finished(parsed.main),
        links,
        flaws,
        doubt,
    }
}

fn finished(written: Written) -> Function {
    let bindings = written.scope.bindings.into_iter();
    Function {
        variables: bindings.map(|binding| binding.variable).collect(),
        ..written.function
    }
}
