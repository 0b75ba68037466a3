//! Evaluates expressions.
//!
//! [`Machine::evaluate`] takes any of them. Conditions and indexes are most of a run, so they have
//! ways of their own, [`Machine::boolean`] and [`Machine::integer`], which seldom make a [`Value`].

use std::cmp::Ordering;

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Expression, Form, Operator, Relation, Scalar, Slot, Type};

use super::Machine;
use super::calls::Usage;
use super::conversion::{to_boolean, to_integer};
use crate::value::Value;

impl<'p> Machine<'p> {
    pub(super) fn evaluate(&mut self, expression: &'p Expression) -> Fallible<Value> {
        self.steps += 1;
        if let Some(number) = self.plain_integer(expression) {
            return Ok(Value::Integer(number));
        }
        let Expression { form, span } = expression;
        Ok(match form {
            Form::Integer(number) => Value::Integer(*number),
            Form::Real(number) => Value::Real(*number),
            Form::Boolean(truth) => Value::Boolean(*truth),
            Form::Text(text) => self.text(text.to_string(), *span)?,
            Form::Variable(slot) => self.variable(*slot, *span)?.clone(),
            Form::Cell(slot, indexes) => self.cell(*slot, indexes, *span)?,
            Form::Call(call) => self.call(call, *span, Usage::Expression)?,
            Form::NewArray(element, sizes) => self.new_array(Some(*element), sizes, *span)?,
            Form::List(items) => self.list(items, *span)?,
            Form::Not(_) | Form::And(_) | Form::Or(_) | Form::Comparison(..) => {
                Value::Boolean(self.boolean(expression)?)
            }
            Form::Arithmetic(operator, operands) => self.arithmetic(*operator, operands, *span)?,
        })
    }

    pub(super) fn boolean(&mut self, expression: &'p Expression) -> Fallible<bool> {
        self.steps += 1;
        if let Form::Variable(slot) = expression.form
            && let Value::Boolean(truth) = *self.local(slot)
        {
            return Ok(truth);
        }
        Ok(match &expression.form {
            Form::Not(operand) => !self.boolean(operand)?,
            Form::And(operands) => self.boolean(&operands[0])? && self.boolean(&operands[1])?,
            Form::Or(operands) => self.boolean(&operands[0])? || self.boolean(&operands[1])?,
            Form::Comparison(first, rest) => match self.plain_comparison(first, rest) {
                Some(truth) => truth,
                None => self.comparison(first, rest)?,
            },
            _ => to_boolean(&self.evaluate(expression)?, expression.span)?,
        })
    }

    /// The same, and the side of an `ET` or an `OU` that decided it alone, if one did.
    pub(super) fn boolean_and_side(
        &mut self,
        expression: &'p Expression,
    ) -> Fallible<(bool, Option<Span>)> {
        let (sides, decisive) = match &expression.form {
            Form::And(sides) => (sides, false),
            Form::Or(sides) => (sides, true),
            _ => return Ok((self.boolean(expression)?, None)),
        };
        self.steps += 1;
        for side in sides.iter() {
            let (truth, inner) = self.boolean_and_side(side)?;
            if truth == decisive {
                return Ok((truth, inner.or(Some(side.span))));
            }
        }
        Ok((!decisive, None))
    }

    pub(super) fn integer(&mut self, expression: &'p Expression) -> Fallible<i64> {
        if let Some(number) = self.plain_integer(expression) {
            return Ok(number);
        }
        to_integer(&self.evaluate(expression)?, expression.span)
    }

    /// A short cut for what most expressions are: `3`, `x`, `Hauteur(m)`, or a sum of two of those.
    /// It has no effects, so on `None` the long way can start over, and report any error.
    #[inline(always)]
    fn plain_integer(&self, expression: &Expression) -> Option<i64> {
        match &expression.form {
            Form::Arithmetic(Operator::Add, operands) => {
                let [left, right] = &**operands;
                self.atom(left)?.checked_add(self.atom(right)?)
            }
            Form::Arithmetic(Operator::Subtract, operands) => {
                let [left, right] = &**operands;
                self.atom(left)?.checked_sub(self.atom(right)?)
            }
            _ => self.atom(expression),
        }
    }

    #[inline(always)]
    fn atom(&self, expression: &Expression) -> Option<i64> {
        match &expression.form {
            Form::Integer(number) => Some(*number),
            Form::Variable(slot) => match *self.local(*slot) {
                Value::Integer(number) => Some(number),
                _ => None,
            },
            Form::Call(call) => self.plain_size(call),
            _ => None,
        }
    }

    /// The same short cut, for a comparison of two such integers.
    #[inline(always)]
    fn plain_comparison(
        &self,
        first: &Expression,
        rest: &[(Relation, Expression)],
    ) -> Option<bool> {
        let [(relation, second)] = rest else {
            return None;
        };
        let left = self.plain_integer(first)?;
        let right = self.plain_integer(second)?;
        Some(satisfies(*relation, left.cmp(&right)))
    }

    pub(super) fn variable(&self, slot: Slot, span: Span) -> Fallible<&Value> {
        match self.local(slot) {
            Value::Nothing => Err(self.no_value(slot, span)),
            value => Ok(value),
        }
    }

    #[cold]
    fn no_value(&self, slot: Slot, span: Span) -> Box<Problem> {
        let variable = self.declaration(slot);
        let name = &variable.name;
        let example = match variable.declared {
            Type::Array(_) => "Booléen[3, 4]",
            Type::Scalar(Scalar::Boolean) => "Faux",
            Type::Scalar(Scalar::Text) => "\"\"",
            _ => "0",
        };
        problem!(
            Mistake,
            span,
            "`{name}` is used before it has a value.\n\
             Give it one first, for example: {name} = {example}",
            "`{name}` est utilisée avant d'avoir une valeur.\n\
             Donnez-lui-en une d'abord, par exemple : {name} = {example}"
        )
    }

    fn comparison(
        &mut self,
        first: &'p Expression,
        rest: &'p [(Relation, Expression)],
    ) -> Fallible<bool> {
        let mut left = self.evaluate(first)?;
        let mut left_span = first.span;
        for (relation, operand) in rest {
            let right = self.evaluate(operand)?;
            let Some(order) = self.order(&left, *relation, &right) else {
                return Err(incomparable(&left, &right, left_span.to(operand.span)));
            };
            self.steps += 1;
            if !satisfies(*relation, order) {
                return Ok(false);
            }
            left = right;
            left_span = operand.span;
        }
        Ok(true)
    }

    /// The order of two values, or `None` if `relation` has no meaning between them.
    fn order(&mut self, left: &Value, relation: Relation, right: &Value) -> Option<Ordering> {
        let is_equality = matches!(relation, Relation::Equal | Relation::Different);
        match (left, right) {
            (Value::Integer(a), Value::Integer(b)) => Some(a.cmp(b)),
            (Value::Boolean(a), Value::Boolean(b)) if is_equality => Some(a.cmp(b)),
            (Value::Text(a), Value::Text(b)) => {
                self.spend_steps_on(a.content.len());
                Some(a.content.cmp(&b.content))
            }
            _ => {
                let a = left.as_real()?;
                let b = right.as_real()?;
                Some(a.partial_cmp(&b).unwrap_or(Ordering::Equal))
            }
        }
    }
}

fn satisfies(relation: Relation, order: Ordering) -> bool {
    match relation {
        Relation::Equal => order.is_eq(),
        Relation::Different => order.is_ne(),
        Relation::Less => order.is_lt(),
        Relation::LessOrEqual => order.is_le(),
        Relation::Greater => order.is_gt(),
        Relation::GreaterOrEqual => order.is_ge(),
    }
}

#[cold]
fn incomparable(left: &Value, right: &Value, span: Span) -> Box<Problem> {
    let left = left.described();
    let right = right.described();
    problem!(
        Mistake,
        span,
        "This compares {left} with {right}.\n\
         Compare numbers with numbers. A cell of the grid equals Vrai or Faux.",
        "Ceci compare {left} à {right}.\n\
         Comparez des nombres à des nombres. Une case de la grille est égale à Vrai ou à Faux."
    )
}
