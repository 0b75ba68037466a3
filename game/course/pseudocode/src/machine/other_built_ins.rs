//! The built-ins that other courses write, and the manual does not teach.

use syntax::BuiltIn;
use syntax::error::{Fallible, Span, problem};
use syntax::tree::{Expression, Operator};

use super::Machine;
use super::arithmetic::too_large;
use super::conversion::to_real;
use crate::value::Value;

impl<'p> Machine<'p> {
    /// The number of arguments was checked when the program was read.
    #[inline(never)]
    pub(super) fn other_built_in(
        &mut self,
        built_in: BuiltIn,
        arguments: &'p [Expression],
        span: Span,
    ) -> Fallible<Value> {
        match (built_in, arguments) {
            (BuiltIn::Generator, _) => Ok(Value::Integer(0)),
            (BuiltIn::Coin, _) => Ok(Value::Boolean(self.draw(0, 1, span)? == 1)),
            (BuiltIn::Below, [lows @ .., bound]) => {
                let low = lows.first().map_or(Ok(0), |low| self.integer(low))?;
                let high = self.integer(bound)?.saturating_sub(1);
                self.draw(low, high, span).map(Value::Integer)
            }
            (BuiltIn::Pick, [list]) => {
                let items = self.evaluate(list)?;
                let count = self.count(&items, list.span)?;
                let rank = self.draw(0, count as i64 - 1, span)?;
                self.item(&items, rank as usize, span)
            }

            (BuiltIn::Read, question) => {
                let line = self.read_text(question, span)?;
                self.value_of_line(line, span)
            }
            (BuiltIn::ReadText, question) => {
                let line = self.read_text(question, span)?;
                self.text(line, span)
            }
            (BuiltIn::Clear, _) => {
                self.clear();
                self.text(String::new(), span)
            }
            (BuiltIn::Wait, [time]) => {
                self.wait(time)?;
                self.text(String::new(), span)
            }

            (BuiltIn::ModelCount, [grid, x, y, wraps]) => {
                let cell = (self.integer(x)?, self.integer(y)?);
                let counting = model::Counting::new(self.integer(wraps)? != 0);
                let Value::Array(grid) = self.evaluate(grid)? else {
                    return Ok(Value::Integer(0));
                };
                let grid = grid.borrow();
                let width = grid.columns.unwrap_or(0);
                let is_alive =
                    |x, y: usize| matches!(grid.cells[y * width + x], Value::Boolean(true));
                let count = counting.count_among((width, grid.rows), &is_alive, cell);
                Ok(Value::Integer(count.unwrap_or(0)))
            }

            (BuiltIn::Power, [base, exponent]) => self.power(base, exponent, span),
            (BuiltIn::Round, [number]) => whole(self.real(number)?.round(), span),
            (BuiltIn::Truncate, [number]) => whole(self.number_in(number)?.trunc(), span),
            (BuiltIn::Character, [code]) => {
                let character = u32::try_from(self.integer(code)?)
                    .ok()
                    .and_then(char::from_u32);
                self.text(
                    character.unwrap_or(char::REPLACEMENT_CHARACTER).into(),
                    span,
                )
            }
            (BuiltIn::ToText, [value]) => {
                let text = self.evaluate(value)?.displayed();
                self.text(text, span)
            }
            (BuiltIn::Joined, parts) => {
                let mut text = String::new();
                for part in parts {
                    text += &self.evaluate(part)?.displayed();
                }
                self.text(text, span)
            }
            (BuiltIn::Choice, [condition, one, other]) => {
                let chosen = if self.boolean(condition)? { one } else { other };
                self.evaluate(chosen)
            }

            (BuiltIn::Filled, [_, _, filling]) => self.filled_with(&arguments[..2], filling, span),
            (BuiltIn::NewArray | BuiltIn::Filled, sizes) => self.new_array(None, sizes, span),
            (BuiltIn::Renumber, [array, firsts @ ..]) => self.renumbered(array, firsts, span),
            (BuiltIn::SizeAlong, [array, axis]) => self.size_along(array, axis),
            (BuiltIn::Count, [list]) => {
                let items = self.evaluate(list)?;
                Ok(Value::Integer(self.count(&items, list.span)? as i64))
            }
            (BuiltIn::Item, [list, rank]) => {
                let items = self.evaluate(list)?;
                let rank = self.integer(rank)?;
                self.item(&items, rank as usize, span)
            }
            (BuiltIn::Added, [left, right]) => {
                match (self.evaluate(left)?, self.evaluate(right)?) {
                    (list @ Value::Array(_), item) => self.with_item(&list, item, span),
                    (a, b) => self.operate(Operator::Add, [&a, &b], [left, right], span),
                }
            }
            _ => unreachable!("{built_in:?} is never given {} arguments", arguments.len()),
        }
    }

    /// The number that a value is, or that it spells.
    fn number_in(&mut self, expression: &'p Expression) -> Fallible<f64> {
        let value = match self.evaluate(expression)? {
            Value::Text(text) => {
                self.steps += text.content.len() as u64;
                self.value_of_line(text.content.clone(), expression.span)?
            }
            other => other,
        };
        to_real(&value, expression.span)
    }

    fn real(&mut self, expression: &'p Expression) -> Fallible<f64> {
        to_real(&self.evaluate(expression)?, expression.span)
    }

    fn power(
        &mut self,
        base: &'p Expression,
        exponent: &'p Expression,
        span: Span,
    ) -> Fallible<Value> {
        match (self.evaluate(base)?, self.evaluate(exponent)?) {
            (Value::Integer(base), Value::Integer(exponent @ 0..)) => {
                let power = u32::try_from(exponent)
                    .ok()
                    .and_then(|times| base.checked_pow(times));
                power.map(Value::Integer).ok_or_else(|| too_large(span))
            }
            (a, b) => real(
                to_real(&a, base.span)?.powf(to_real(&b, exponent.span)?),
                span,
            ),
        }
    }
}

fn real(number: f64, span: Span) -> Fallible<Value> {
    if number.is_nan() {
        return Err(problem!(
            Mistake,
            span,
            "This is the root of a negative number.",
            "Ceci est la racine d'un nombre négatif."
        ));
    }
    number
        .is_finite()
        .then_some(Value::Real(number))
        .ok_or_else(|| too_large(span))
}

pub(super) fn whole(number: f64, span: Span) -> Fallible<Value> {
    let integer = Value::Real(number).as_integer();
    integer.map(Value::Integer).ok_or_else(|| too_large(span))
}
