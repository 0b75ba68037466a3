use super::expressions::{number, too_large};
use super::{Machine, mix_up};
use crate::value::Value;
use syntax::BuiltIn;
use syntax::error::{Fallible, Span, problem};
use syntax::program::Target;
use syntax::tree::{Call, Expression, Form, Type};

impl<'p> Machine<'p> {
    /// The number of arguments was checked when the program was read.
    pub(super) fn built_in(&mut self, built_in: BuiltIn, arguments: &'p [Expression], span: Span) -> Fallible<Value> {
        match built_in {
            BuiltIn::Height | BuiltIn::Width | BuiltIn::Length => self.size(built_in, &arguments[0]),
            BuiltIn::Random => self.draw(arguments, span),
            BuiltIn::Min | BuiltIn::Max => {
                let (a, b) = (self.evaluate(&arguments[0])?, self.evaluate(&arguments[1])?);
                let first_is_less = number(&a, arguments[0].span)? < number(&b, arguments[1].span)?;
                Ok(if first_is_less == (built_in == BuiltIn::Min) { a } else { b })
            }
            BuiltIn::Abs => match self.evaluate(&arguments[0])? {
                Value::Integer(number) => number.checked_abs().map(Value::Integer).ok_or_else(|| too_large(span)),
                other => Ok(Value::Real(number(&other, arguments[0].span)?.abs())),
            },
            BuiltIn::Copy => match self.evaluate(&arguments[0])? {
                Value::Array(array) => self.copy(&array.borrow(), span).map(super::arrays::shared),
                other => Ok(other),
            },
            BuiltIn::Floor => {
                let floor = number(&self.evaluate(&arguments[0])?, arguments[0].span)?.floor();
                Value::Real(floor).as_integer().map(Value::Integer).ok_or_else(|| too_large(span))
            }
        }
    }

    /// `Hauteur` or `Largeur` of a variable that holds a matrix.
    pub(super) fn plain_size(&self, call: &Call) -> Option<i64> {
        let Target::BuiltIn(built_in @ (BuiltIn::Height | BuiltIn::Width)) = self.program.targets[call.site] else {
            return None;
        };
        let Form::Variable(slot) = call.arguments[0].form else { return None };
        let Value::Array(array) = &self.stack[self.base + slot] else { return None };
        let array = array.borrow();
        Some(if built_in == BuiltIn::Width { array.columns? } else { array.rows } as i64)
    }

    fn size(&mut self, built_in: BuiltIn, argument: &'p Expression) -> Fallible<Value> {
        let size = match (built_in, self.evaluate(argument)?) {
            (BuiltIn::Length, Value::Text(text)) => {
                self.steps += text.0.len() as u64 / 64;
                text.0.chars().count()
            }
            (_, Value::Array(array)) => {
                let array = array.borrow();
                array.columns.filter(|_| built_in == BuiltIn::Width).unwrap_or(array.rows)
            }
            (_, other) => return Err(mix_up(&other, Type::Array(None), argument.span)),
        };
        Ok(Value::Integer(size as i64))
    }

    fn draw(&mut self, bounds: &'p [Expression], span: Span) -> Fallible<Value> {
        let [low, high] = bounds else {
            // The top 53 bits are all that a real number holds.
            return Ok(Value::Real(((self.random)() >> 11) as f64 / (1_u64 << 53) as f64));
        };
        let (low, high) = (self.integer(low)?, self.integer(high)?);
        if low > high {
            return Err(problem!(
                Mistake,
                span,
                "There is no number from {low} to {high}.\nThe smaller bound comes first.",
                "Il n'y a aucun nombre de {low} à {high}.\nLa plus petite borne vient en premier."
            ));
        }
        let offset = (u128::from((self.random)()) * (u128::from(high.abs_diff(low)) + 1)) >> 64;
        Ok(Value::Integer(low.wrapping_add_unsigned(offset as u64)))
    }
}
