//! `Hauteur`, `Aléatoire` and the other functions that every program may call.

use syntax::BuiltIn;
use syntax::error::{Fallible, Span, problem};
use syntax::program::Callee;
use syntax::tree::{Call, Expression, Form, Type};

use super::Machine;
use super::arithmetic::too_large;
use super::conversion::{mix_up, to_integer, to_real};
use super::other_built_ins::whole;
use crate::value::Value;

/// Two numbers in order. Of two equal ones, such as `1` and `1.0`, the first is the larger.
struct Sorted {
    smaller: Value,
    larger: Value,
}

impl<'p> Machine<'p> {
    /// Calls a built-in function. The number of arguments was checked when the program was read.
    pub(super) fn built_in(
        &mut self,
        built_in: BuiltIn,
        arguments: &'p [Expression],
        span: Span,
    ) -> Fallible<Value> {
        match built_in {
            BuiltIn::Height | BuiltIn::Width | BuiltIn::Length => {
                self.size(built_in, &arguments[0])
            }
            BuiltIn::Random => match arguments {
                [low, high] => self.random_between(low, high, span),
                _ => Ok(self.random_real()),
            },
            BuiltIn::Min => Ok(self.sorted(&arguments[0], &arguments[1])?.smaller),
            BuiltIn::Max => Ok(self.sorted(&arguments[0], &arguments[1])?.larger),
            BuiltIn::Abs => self.absolute(&arguments[0], span),
            BuiltIn::Floor => self.floor(&arguments[0], span),
            BuiltIn::Copy => match self.evaluate(&arguments[0])? {
                Value::Array(array) => self.copy(&array.borrow(), span).map(Value::from_array),
                other => Ok(other),
            },
            other => self.other_built_in(other, arguments, span),
        }
    }

    /// `Hauteur` or `Largeur` of a variable that holds a matrix.
    pub(super) fn plain_size(&self, call: &Call) -> Option<i64> {
        let callee = self.program.links().callees[call.site];
        let Callee::BuiltIn(built_in @ (BuiltIn::Height | BuiltIn::Width)) = callee else {
            return None;
        };
        let Form::Variable(slot) = call.arguments[0].form else {
            return None;
        };
        let Value::Array(array) = self.local(slot) else {
            return None;
        };
        let array = array.borrow();
        let size = if built_in == BuiltIn::Width {
            array.columns?
        } else {
            array.rows
        };
        Some(size as i64)
    }

    fn size(&mut self, built_in: BuiltIn, argument: &'p Expression) -> Fallible<Value> {
        let size = match (built_in, self.evaluate(argument)?) {
            (BuiltIn::Length, items) => self.count(&items, argument.span)?,
            (BuiltIn::Width, Value::Array(array)) => {
                let array = array.borrow();
                array.columns.unwrap_or(array.rows)
            }
            (_, Value::Array(array)) => array.borrow().rows,
            (_, other) => return Err(mix_up(&other, Type::Array(None), argument.span)),
        };
        Ok(Value::Integer(size as i64))
    }

    fn sorted(&mut self, first: &'p Expression, second: &'p Expression) -> Fallible<Sorted> {
        let a = self.evaluate(first)?;
        let b = self.evaluate(second)?;
        if to_real(&a, first.span)? < to_real(&b, second.span)? {
            Ok(Sorted {
                smaller: a,
                larger: b,
            })
        } else {
            Ok(Sorted {
                smaller: b,
                larger: a,
            })
        }
    }

    fn absolute(&mut self, argument: &'p Expression, span: Span) -> Fallible<Value> {
        match self.evaluate(argument)? {
            Value::Integer(number) => {
                let absolute = number.checked_abs().ok_or_else(|| too_large(span))?;
                Ok(Value::Integer(absolute))
            }
            other => Ok(Value::Real(to_real(&other, argument.span)?.abs())),
        }
    }

    fn floor(&mut self, argument: &'p Expression, span: Span) -> Fallible<Value> {
        let number = to_real(&self.evaluate(argument)?, argument.span)?;
        whole(number.floor(), span)
    }

    /// A random number from 0 up to, but not including, 1.
    fn random_real(&mut self) -> Value {
        // The top 53 bits are all that a real number holds.
        let bits = (self.random)() >> (u64::BITS - f64::MANTISSA_DIGITS);
        Value::Real(bits as f64 / (1_u64 << f64::MANTISSA_DIGITS) as f64)
    }

    fn random_between(
        &mut self,
        low: &'p Expression,
        high: &'p Expression,
        span: Span,
    ) -> Fallible<Value> {
        match (self.evaluate(low)?, self.evaluate(high)?) {
            (Value::Boolean(a), Value::Boolean(b)) => {
                Ok(Value::Boolean(if self.draw(0, 1, span)? == 0 {
                    a
                } else {
                    b
                }))
            }
            (a, b) => {
                let drawn =
                    self.draw(to_integer(&a, low.span)?, to_integer(&b, high.span)?, span)?;
                Ok(Value::Integer(drawn))
            }
        }
    }

    /// A random integer from `low` to `high`, both included.
    pub(super) fn draw(&mut self, low: i64, high: i64, span: Span) -> Fallible<i64> {
        if low > high {
            return Err(problem!(
                Mistake,
                span,
                "There is no number from {low} to {high}.\nThe smaller bound comes first.",
                "Il n'y a aucun nombre de {low} à {high}.\nLa plus petite borne vient en premier."
            ));
        }
        // The random bits are a fraction of 2^64: take that fraction of the choices.
        let choices = u128::from(high.abs_diff(low)) + 1;
        let offset = (u128::from((self.random)()) * choices) >> u64::BITS;
        Ok(low.wrapping_add_unsigned(offset as u64))
    }
}
