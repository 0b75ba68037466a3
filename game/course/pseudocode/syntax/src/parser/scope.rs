//! The variables of one function.
//!
//! Word processors capitalise the first word of a line, so `Total` and `total` are one variable,
//! unless both are declared. One-letter names stay apart: `X = x + 1` is meant as written.

use text::{closest, fold};

use crate::error::{Fallible, Problem, Span, problem};
use crate::limits;
use crate::tree::{Slot, Type, Variable};

#[derive(Default)]
pub(super) struct Scope {
    entries: Vec<Entry>,
}

struct Entry {
    variable: Variable,
    folded: String,
    first_seen: Span,
    is_declared: bool,
    is_assigned: bool,
    is_read: bool,
}

impl Scope {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn find(&self, name: &str) -> Option<Slot> {
        let folded = fold(name);
        let exact = self.entries.iter().position(|entry| entry.variable.name == name);
        exact.or_else(|| self.entries.iter().position(|entry| entry.folded == folded && folded.len() > 1))
    }

    pub fn declare(&mut self, name: &str, declared: Type, span: Span) -> Fallible<Slot> {
        let exact = self.entries.iter().position(|entry| entry.variable.name == name);
        let slot = exact.map_or_else(|| self.add(name, span), Ok)?;
        let entry = &mut self.entries[slot];
        // Two blocks may use one name for two things.
        let is_used_otherwise = exact.is_some() && entry.variable.declared != declared;
        entry.variable.declared = if is_used_otherwise { Type::Any } else { declared };
        entry.is_declared = true;
        Ok(slot)
    }

    pub fn assign(&mut self, name: &str, span: Span) -> Fallible<Slot> {
        let slot = self.find(name).map_or_else(|| self.add(name, span), Ok)?;
        self.entries[slot].is_assigned = true;
        Ok(slot)
    }

    pub fn read(&mut self, name: &str, span: Span) -> Fallible<Slot> {
        let slot = self.find(name).map_or_else(|| self.add(name, span), Ok)?;
        self.entries[slot].is_read = true;
        Ok(slot)
    }

    fn add(&mut self, name: &str, first_seen: Span) -> Fallible<Slot> {
        within_limit(self.len(), first_seen)?;
        let variable = Variable { name: name.to_owned(), declared: Type::Any };
        self.entries.push(Entry {
            variable,
            folded: fold(name),
            first_seen,
            is_declared: false,
            is_assigned: false,
            is_read: false,
        });
        Ok(self.len() - 1)
    }

    /// Refuses a name that nothing gives a value to, and doubts one that nothing reads.
    pub fn finish(self, doubts: &mut Vec<Problem>) -> Fallible<Vec<Variable>> {
        let known = || self.entries.iter().filter(|entry| entry.is_declared || entry.is_assigned);
        for entry in self.entries.iter().filter(|entry| !entry.is_declared) {
            let name = entry.variable.name.as_str();
            let others = known().map(|other| other.variable.name.as_str()).filter(|other| *other != name);
            if !entry.is_assigned {
                let problem = match closest(name, others.chain(["Vrai", "Faux", "True", "False"])) {
                    Some(near) => problem!(
                        Unreadable,
                        entry.first_seen,
                        "The name `{name}` is unknown.",
                        "Le nom `{name}` est inconnu."
                    )
                    .suggesting(Some(near)),
                    None => problem!(
                        Unreadable,
                        entry.first_seen,
                        "The name `{name}` is unknown.\nGive it a value first. A function sees only its parameters and its own variables.",
                        "Le nom `{name}` est inconnu.\nDonnez-lui d'abord une valeur. Une fonction ne voit que ses paramètres et ses propres variables."
                    ),
                };
                return Err(problem);
            }
            if let (false, true, Some(near)) = (entry.is_read, doubts.is_empty(), closest(name, others)) {
                let doubt = problem!(
                    Mistake,
                    entry.first_seen,
                    "`{name}` is given a value, but is never used.",
                    "`{name}` reçoit une valeur, mais ne sert jamais."
                );
                doubts.push(*doubt.suggesting(Some(near)));
            }
        }
        Ok(self.entries.into_iter().map(|entry| entry.variable).collect())
    }
}

/// Refuses one more name when there are already `count`.
pub(super) fn within_limit(count: usize, span: Span) -> Fallible<()> {
    const LIMIT: usize = limits::NAMES;
    if count >= LIMIT {
        return Err(problem!(
            Unreadable,
            span,
            "There are too many names: the limit is {LIMIT} functions, each with {LIMIT} variables.",
            "Il y a trop de noms : la limite est de {LIMIT} fonctions, de {LIMIT} variables chacune."
        ));
    }
    Ok(())
}
