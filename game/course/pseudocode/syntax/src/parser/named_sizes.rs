//! In `Fonction f(t[0..n - 1])`, `n` is the size of `t`, unless something else gives it a value.

use super::Parser;
use super::cursor::Cursor;
use super::forms::integer;
use crate::BuiltIn;
use crate::lexer::Kind;
use crate::tree::{Action, Block, Expression, Form, Slot, Statement};

/// A name that a parameter's type gives to one of its sizes.
pub(super) struct NamedSize<'a> {
    name: Cursor<'a>,
    parameter: Slot,
    axis: i64,
}

/// The names in the square brackets of a parameter that goes from `start` to `end`.
pub(super) fn named_sizes<'a>(
    start: Cursor<'a>,
    end: Cursor,
    parameter: Slot,
) -> Vec<NamedSize<'a>> {
    let tokens = start.rest().take_while(|token| token.place() < end.place());
    let openings = tokens.filter(|token| token.at_symbol("[") || token.at_symbol(","));
    let sizes = (0..2).zip(openings).filter_map(|(axis, opening)| {
        Some(NamedSize {
            name: size_name(opening.next())?,
            parameter,
            axis,
        })
    });
    sizes.collect()
}

/// The `n` of `n`, of `1..n` or of `0..n - 1`.
fn size_name(start: Cursor) -> Option<Cursor> {
    let has_dots = start.next().at_symbol("..");
    let name = if has_dots { start.next().next() } else { start };
    let mut after = name.next();
    let is_count = match start.kind() {
        Kind::Integer(0) => after.eat_symbol("-") && *after.kind() == Kind::Integer(1),
        Kind::Integer(1) => has_dots,
        _ => !has_dots,
    };
    if *start.kind() == Kind::Integer(0) {
        after.advance();
    }
    let is_whole = after.at_symbol("]") || after.at_symbol(",");
    (is_count && is_whole && name.word().is_some()).then_some(name)
}

impl Parser<'_> {
    /// Starts a function's body by giving these names their values.
    pub(super) fn give_named_sizes(&mut self, sizes: &[NamedSize], body: &mut Block) {
        for size in sizes {
            let (name, span) = (size.name.word().unwrap_or_default(), size.name.span());
            let is_free = |&slot: &Slot| !self.scope.bindings[slot].is_known();
            let slot = self.scope.find(name).filter(is_free);
            let Some(slot) = slot.filter(|_| self.outer_scope.find(name).is_none()) else {
                continue;
            };
            let form = Form::Variable(size.parameter);
            let arguments = vec![Expression { form, span }, integer(size.axis, span)];
            let action = Action::Assign {
                slot,
                indexes: Vec::new(),
                value: self.built_in(BuiltIn::SizeAlong, arguments, span),
            };
            self.scope.bindings[slot].is_assigned = true;
            body.insert(0, Statement { action, span });
        }
    }
}
