//! Edits that put one variable in the place of another.
//!
//! Trying every pair would make too many variants. Two names are tried only if they are siblings:
//! declared one after the other and in the same way, as `x` and `y` are, or both indexed.

use crate::code::{Code, Function, Sort};
use crate::edit::Edit;
use crate::kind::{Kind, SWAP, VARIABLE};

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Parameter,
    Loop,
    Local,
}

pub struct Variable<'a> {
    pub name: &'a str,
    origin: Origin,
    /// The tokens that name it, but for the one that declares it.
    uses: Vec<usize>,
}

impl Variable<'_> {
    pub fn is_local(&self) -> bool {
        self.origin == Origin::Local
    }

    pub fn is_indexed(&self, code: &Code) -> bool {
        self.uses.iter().any(|&at| code.meaning(at + 1) == "[")
    }
}

/// Two siblings exchanged on one line, or wherever they are used.
pub fn exchanges(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for_siblings(code, |one, other| {
        let mut all = [
            renamed(code, SWAP, one, other),
            renamed(code, SWAP, other, one),
        ]
        .concat();
        all.sort_by_key(|edit| edit.splices[0].bytes.start);
        let line = |edit: &Edit| code.line_of(edit.splices[0].bytes.start);
        for on_line in all.chunk_by(|edit, next| line(edit) == line(next)) {
            let names = |variable: &Variable| {
                on_line
                    .iter()
                    .any(|edit| edit.splices[0].text == variable.name)
            };
            if names(one) && names(other) {
                edits.extend(Edit::together(on_line));
            }
        }
        edits.extend(Edit::together(&all));
    });
    edits
}

/// A variable in place of its sibling, once or everywhere.
pub fn replacements(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for_siblings(code, |one, other| {
        for each in [
            renamed(code, VARIABLE, one, other),
            renamed(code, VARIABLE, other, one),
        ] {
            edits.extend(each.iter().cloned());
            edits.extend(Edit::together(&each));
        }
    });
    edits
}

fn renamed(code: &Code, kind: &'static Kind, old: &Variable, new: &Variable) -> Vec<Edit> {
    let rename = |&at: &usize| Edit::new(kind, code.bytes(at..at + 1), new.name);
    old.uses.iter().map(rename).collect()
}

fn for_siblings(code: &Code, mut visit: impl FnMut(&Variable, &Variable)) {
    for function in code.functions() {
        let variables = variables(code, &function);
        let (indexed, plain): (Vec<&Variable>, Vec<&Variable>) = variables
            .iter()
            .partition(|variable| variable.is_indexed(code));
        let mut families = vec![indexed];
        for origin in [Origin::Parameter, Origin::Loop, Origin::Local] {
            let family = plain.iter().filter(|variable| variable.origin == origin);
            families.push(family.copied().collect());
        }
        for pair in families.iter().flat_map(|family| family.windows(2)) {
            visit(pair[0], pair[1]);
        }
    }
}

/// The variables of a function, in the order in which they are declared.
pub fn variables<'a>(code: &Code<'a>, function: &Function<'a>) -> Vec<Variable<'a>> {
    let declare = |name, origin| Variable {
        name,
        origin,
        uses: Vec::new(),
    };
    let mut variables: Vec<Variable> = function
        .parameters
        .iter()
        .map(|parameter| declare(parameter.name, Origin::Parameter))
        .collect();
    // What the names are being declared by, from `for` or `let` to the end of its pattern.
    let mut declaring = None;
    for at in function.body.clone().filter(|&at| code.is_live(at)) {
        match code.meaning(at) {
            "for" => declaring = Some(Origin::Loop),
            "let" | "type" => declaring = Some(Origin::Local),
            "in" | "from" | "=" | ":" | ";" => declaring = None,
            _ => {}
        }
        if code.tokens[at].sort != Sort::Name || code.meaning_before(at) == "." {
            continue;
        }
        let name = code.spelling(at..at + 1);
        let is_assigned = code.meaning(at + 1) == "=";
        match variables.iter_mut().find(|variable| variable.name == name) {
            Some(variable)
                if declaring.is_none()
                    || code.meaning_before(at) == "["
                    || code.meaning(at + 1) == "]" =>
            {
                variable.uses.push(at)
            }
            Some(_) => {}
            None if declaring.is_some() || is_assigned => {
                variables.push(declare(name, declaring.unwrap_or(Origin::Local)));
            }
            None => {}
        }
    }
    variables
}
