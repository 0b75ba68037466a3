//! The variables of one function.
//!
//! Word processors capitalise the first word of a line, so `Total` and `total` are one variable,
//! unless both are declared. One-letter names stay apart: `X = x + 1` is meant as written.

use text::{closest, fold, tr};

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
        if let Some(slot) = self.find_exactly(name) {
            return Some(slot);
        }
        let folded = fold(name);
        if folded.len() <= 1 {
            return None;
        }
        self.entries.iter().position(|entry| entry.folded == folded)
    }

    fn find_exactly(&self, name: &str) -> Option<Slot> {
        self.entries
            .iter()
            .position(|entry| entry.variable.name == name)
    }

    pub fn declare(&mut self, name: &str, mut declared: Type, span: Span) -> Fallible<Slot> {
        let slot = match self.find_exactly(name) {
            Some(slot) => {
                // Two blocks may declare one name with different types. The variable then accepts
                // any type.
                if self.entries[slot].variable.declared != declared {
                    declared = Type::Any;
                }
                slot
            }
            None => self.add(name, span)?,
        };
        let entry = &mut self.entries[slot];
        entry.variable.declared = declared;
        entry.is_declared = true;
        Ok(slot)
    }

    pub fn assign(&mut self, name: &str, span: Span) -> Fallible<Slot> {
        let slot = self.find_or_add(name, span)?;
        self.entries[slot].is_assigned = true;
        Ok(slot)
    }

    pub fn read(&mut self, name: &str, span: Span) -> Fallible<Slot> {
        let slot = self.find_or_add(name, span)?;
        self.entries[slot].is_read = true;
        Ok(slot)
    }

    fn find_or_add(&mut self, name: &str, span: Span) -> Fallible<Slot> {
        match self.find(name) {
            Some(slot) => Ok(slot),
            None => self.add(name, span),
        }
    }

    fn add(&mut self, name: &str, first_seen: Span) -> Fallible<Slot> {
        within_limit(self.len(), first_seen)?;
        let variable = Variable {
            name: name.to_owned(),
            declared: Type::Any,
        };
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
    pub fn finish(self, doubt: &mut Option<Box<Problem>>) -> Fallible<Vec<Variable>> {
        for entry in &self.entries {
            if entry.is_declared {
                continue;
            }
            if !entry.is_assigned {
                return Err(self.unknown(entry));
            }
            if !entry.is_read && doubt.is_none() {
                *doubt = self.likely_misspelt(entry);
            }
        }
        Ok(self
            .entries
            .into_iter()
            .map(|entry| entry.variable)
            .collect())
    }

    /// The names that `name` could be a slip for.
    fn others(&self, name: &str) -> impl Iterator<Item = &str> {
        self.entries
            .iter()
            .filter(|entry| entry.is_declared || entry.is_assigned)
            .map(|entry| entry.variable.name.as_str())
            .filter(move |other| *other != name)
    }

    fn unknown(&self, entry: &Entry) -> Box<Problem> {
        let name = &entry.variable.name;
        let mut problem = problem!(
            Unreadable,
            entry.first_seen,
            "The name `{name}` is unknown.",
            "Le nom `{name}` est inconnu."
        );
        let near = closest(
            name,
            self.others(name).chain(["Vrai", "Faux", "True", "False"]),
        );
        if near.is_none() {
            problem.message += &tr!(
                "\nGive it a value first. \
                 A function sees only its parameters and its own variables.",
                "\nDonnez-lui d'abord une valeur. \
                 Une fonction ne voit que ses paramètres et ses propres variables."
            );
        }
        problem.suggesting(near)
    }

    /// A doubt about a variable that nothing reads, if its name is close to another's.
    fn likely_misspelt(&self, entry: &Entry) -> Option<Box<Problem>> {
        let name = &entry.variable.name;
        let near = closest(name, self.others(name))?;
        let doubt = problem!(
            Mistake,
            entry.first_seen,
            "`{name}` is given a value, but is never used.",
            "`{name}` reçoit une valeur, mais ne sert jamais."
        );
        Some(doubt.suggesting(Some(near)))
    }
}

/// Refuses one more name when there are already `count`.
pub(super) fn within_limit(count: usize, span: Span) -> Fallible<()> {
    const LIMIT: usize = limits::NAMES;
    if count >= LIMIT {
        return Err(problem!(
            Unreadable,
            span,
            "There are too many names: the limit is {LIMIT} functions, \
             each with {LIMIT} variables.",
            "Il y a trop de noms : la limite est de {LIMIT} fonctions, \
             de {LIMIT} variables chacune."
        ));
    }
    Ok(())
}
