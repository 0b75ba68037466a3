//! The variables of one function.
//!
//! Word processors capitalise the first word of a line, so `Total` and `total` are one variable,
//! unless both are declared. One-letter names stay apart: `X = x + 1` is meant as written.

use text::fold;

use crate::error::{Fallible, Span, problem};
use crate::limits;
use crate::tree::{Slot, Type, Variable};

#[derive(Default)]
pub(crate) struct Scope {
    pub bindings: Vec<Binding>,
    /// Whether its header was not understood, so that any name may be a parameter.
    pub is_incomplete: bool,
}

pub(crate) struct Binding {
    pub variable: Variable,
    pub folded: String,
    pub first_seen: Span,
    pub is_declared: bool,
    /// Whether it is a global that the lab gives a value to.
    pub is_given: bool,
    pub is_assigned: bool,
    pub is_read: bool,
    /// Whether it is read before anything in the text gives it a value.
    pub is_read_first: bool,
    /// Whether one of its cells is given a value.
    pub has_cells_assigned: bool,
    pub(super) lock: Option<Lock>,
}

/// Why a variable may not be changed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lock {
    Constant,
    /// It is the variable of a `Pour chaque` that is still open.
    Item,
}

impl Binding {
    /// Whether something says what it stands for.
    pub fn is_known(&self) -> bool {
        self.is_declared || self.is_given || self.is_assigned
    }
}

impl Scope {
    pub fn len(&self) -> usize {
        self.bindings.len()
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.bindings.truncate(length);
    }

    pub(super) fn forgive_unknown_names(&mut self) {
        self.is_incomplete = true;
    }

    pub fn find(&self, name: &str) -> Option<Slot> {
        let exact = self.find_exactly(name);
        exact.or_else(|| self.find_folded(name, &fold(name)))
    }

    /// The same, for a caller that has the name without its case and its accents.
    pub fn find_folded(&self, name: &str, folded: &str) -> Option<Slot> {
        let is_alike = |binding: &Binding| folded.len() > 1 && binding.folded == folded;
        let exact = self.find_exactly(name);
        exact.or_else(|| self.bindings.iter().position(is_alike))
    }

    pub(super) fn find_exactly(&self, name: &str) -> Option<Slot> {
        self.bindings
            .iter()
            .position(|binding| binding.variable.name == name)
    }

    pub(super) fn declare(&mut self, name: &str, mut declared: Type, span: Span) -> Fallible<Slot> {
        let slot = match self.find_exactly(name) {
            Some(slot) => {
                // Two blocks may declare one name with different types. The variable then accepts
                // any type.
                if self.bindings[slot].variable.declared != declared {
                    declared = Type::Any;
                }
                slot
            }
            None => self.add(name, span)?,
        };
        let binding = &mut self.bindings[slot];
        binding.variable.declared = declared;
        binding.is_declared = true;
        Ok(slot)
    }

    pub(super) fn read(&mut self, name: &str, span: Span) -> Fallible<Slot> {
        let slot = self.find_or_add(name, span)?;
        self.mark_read(slot);
        Ok(slot)
    }

    pub(super) fn mark_read(&mut self, slot: Slot) {
        let binding = &mut self.bindings[slot];
        binding.is_read = true;
        binding.is_read_first |= !binding.is_assigned;
    }

    /// Whether something in the function gives the variable a value, or one of its cells.
    pub(super) fn is_filled(&self, slot: Slot) -> bool {
        self.bindings[slot].is_assigned || self.bindings[slot].has_cells_assigned
    }

    /// A variable that stands for a piece of notation. It has no name, and is never shown.
    pub(super) fn hidden(&mut self, span: Span) -> Fallible<Slot> {
        let slot = self.add("", span)?;
        self.bindings[slot].is_declared = true;
        Ok(slot)
    }

    pub(super) fn find_or_add(&mut self, name: &str, span: Span) -> Fallible<Slot> {
        match self.find(name) {
            Some(slot) => Ok(slot),
            None => self.add(name, span),
        }
    }

    fn add(&mut self, name: &str, first_seen: Span) -> Fallible<Slot> {
        within_limit(self.len(), first_seen)?;
        Ok(self.add_anyway(name, first_seen))
    }

    pub fn add_anyway(&mut self, name: &str, first_seen: Span) -> Slot {
        let variable = Variable {
            name: name.to_owned(),
            declared: Type::Any,
        };
        self.bindings.push(Binding {
            variable,
            folded: fold(name),
            first_seen,
            is_declared: false,
            is_given: false,
            is_assigned: false,
            is_read: false,
            is_read_first: false,
            has_cells_assigned: false,
            lock: None,
        });
        self.len() - 1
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
