use std::cmp::Ordering;

use super::{Machine, mix_up};
use crate::value::Value;
use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Expression, Form, Operator, Relation, Scalar, Slot, Type};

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
            Form::Call(call) => self.call(call, *span, true)?,
            Form::NewArray(element, sizes) => self.new_array(*element, sizes, *span)?,
            Form::List(items) => self.list(items, *span)?,
            Form::Not(_) | Form::And(_) | Form::Or(_) | Form::Comparison(..) => {
                Value::Boolean(self.boolean(expression)?)
            }
            Form::Arithmetic(operator, operands) => self.arithmetic(*operator, operands, *span)?,
        })
    }

    pub(super) fn boolean(&mut self, expression: &'p Expression) -> Fallible<bool> {
        self.steps += 1;
        Ok(match &expression.form {
            Form::Not(operand) => !self.boolean(operand)?,
            Form::And(operands) => self.boolean(&operands[0])? && self.boolean(&operands[1])?,
            Form::Or(operands) => self.boolean(&operands[0])? || self.boolean(&operands[1])?,
            Form::Comparison(first, rest) => match &rest[..] {
                [(relation, second)] => match (self.plain_integer(first), self.plain_integer(second)) {
                    (Some(a), Some(b)) => holds(*relation, a.cmp(&b)),
                    _ => self.comparison(first, rest)?,
                },
                _ => self.comparison(first, rest)?,
            },
            Form::Variable(slot) if matches!(self.stack[self.base + slot], Value::Boolean(_)) => {
                matches!(self.stack[self.base + slot], Value::Boolean(true))
            }
            _ => match self.evaluate(expression)? {
                Value::Boolean(truth) => truth,
                other => return Err(mix_up(&other, Type::Scalar(Scalar::Boolean), expression.span)),
            },
        })
    }

    /// A short cut for what most expressions are: `3`, `x`, `Hauteur(m)`, or a sum of two of those.
    /// It has no effects, so on `None` the long way can start over, and report any error.
    #[inline(always)]
    fn plain_integer(&self, expression: &Expression) -> Option<i64> {
        match &expression.form {
            Form::Arithmetic(Operator::Add, operands) => self.atom(&operands[0])?.checked_add(self.atom(&operands[1])?),
            Form::Arithmetic(Operator::Subtract, operands) => {
                self.atom(&operands[0])?.checked_sub(self.atom(&operands[1])?)
            }
            _ => self.atom(expression),
        }
    }

    #[inline(always)]
    fn atom(&self, expression: &Expression) -> Option<i64> {
        match &expression.form {
            Form::Integer(number) => Some(*number),
            Form::Variable(slot) => match self.stack[self.base + slot] {
                Value::Integer(number) => Some(number),
                _ => None,
            },
            Form::Call(call) => self.plain_size(call),
            _ => None,
        }
    }

    pub(super) fn integer(&mut self, expression: &'p Expression) -> Fallible<i64> {
        if let Some(number) = self.plain_integer(expression) {
            return Ok(number);
        }
        let value = self.evaluate(expression)?;
        value.as_integer().ok_or_else(|| mix_up(&value, Type::Scalar(Scalar::Integer), expression.span))
    }

    pub(super) fn variable(&self, slot: Slot, span: Span) -> Fallible<&Value> {
        match &self.stack[self.base + slot] {
            Value::Nothing => Err(self.no_value(slot, span)),
            value => Ok(value),
        }
    }

    #[cold]
    fn no_value(&self, slot: Slot, span: Span) -> Box<Problem> {
        let variable = &self.function.variables[slot];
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
            "`{name}` is used before it has a value.\nGive it one first, for example: {name} = {example}",
            "`{name}` est utilisée avant d'avoir une valeur.\nDonnez-lui-en une d'abord, par exemple : {name} = {example}"
        )
    }

    fn arithmetic(&mut self, operator: Operator, [left, right]: &'p [Expression; 2], span: Span) -> Fallible<Value> {
        let (a, b) = (self.evaluate(left)?, self.evaluate(right)?);
        let result = match (operator, &a, &b) {
            (Operator::Add, Value::Integer(a), Value::Integer(b)) => a.checked_add(*b).map(Value::Integer),
            (Operator::Subtract, Value::Integer(a), Value::Integer(b)) => a.checked_sub(*b).map(Value::Integer),
            (Operator::Multiply, Value::Integer(a), Value::Integer(b)) => a.checked_mul(*b).map(Value::Integer),
            (Operator::Join, Value::Boolean(_), Value::Boolean(_)) => {
                return Err(problem!(
                    Mistake,
                    span,
                    "`&` joins texts.\nBetween two conditions, write ET.",
                    "`&` colle des textes.\nEntre deux conditions, écrivez ET."
                ));
            }
            (Operator::Join, ..) | (Operator::Add, Value::Text(_), _) | (Operator::Add, _, Value::Text(_)) => {
                return self.text(a.displayed() + &b.displayed(), span);
            }
            (Operator::Divide | Operator::Quotient | Operator::Remainder, ..) if b.as_real() == Some(0.0) => {
                return Err(problem!(Mistake, right.span, "This divides by zero.", "Ceci est une division par zéro."));
            }
            (Operator::Quotient | Operator::Remainder, ..) => {
                let whole = |value: &Value, span| {
                    value.as_integer().ok_or_else(|| mix_up(value, Type::Scalar(Scalar::Integer), span))
                };
                let divide =
                    if operator == Operator::Quotient { i64::checked_div_euclid } else { i64::checked_rem_euclid };
                divide(whole(&a, left.span)?, whole(&b, right.span)?).map(Value::Integer)
            }
            _ => {
                let (a, b) = (number(&a, left.span)?, number(&b, right.span)?);
                let result = match operator {
                    Operator::Add => a + b,
                    Operator::Subtract => a - b,
                    Operator::Multiply => a * b,
                    _ => a / b,
                };
                result.is_finite().then_some(Value::Real(result))
            }
        };
        result.ok_or_else(|| too_large(span))
    }

    fn comparison(&mut self, first: &'p Expression, rest: &'p [(Relation, Expression)]) -> Fallible<bool> {
        let (mut left, mut left_span) = (self.evaluate(first)?, first.span);
        for (relation, operand) in rest {
            let right = self.evaluate(operand)?;
            let is_equality = matches!(relation, Relation::Equal | Relation::Different);
            let order = match (&left, &right) {
                (Value::Integer(a), Value::Integer(b)) => a.cmp(b),
                (Value::Boolean(a), Value::Boolean(b)) if is_equality => a.cmp(b),
                (Value::Text(a), Value::Text(b)) => {
                    self.steps += a.0.len() as u64 / 64;
                    a.0.cmp(&b.0)
                }
                _ => match (left.as_real(), right.as_real()) {
                    (Some(a), Some(b)) => a.partial_cmp(&b).unwrap_or(Ordering::Equal),
                    _ => return Err(incomparable(&left, &right, left_span.to(operand.span))),
                },
            };
            self.steps += 1;
            if !holds(*relation, order) {
                return Ok(false);
            }
            (left, left_span) = (right, operand.span);
        }
        Ok(true)
    }
}

fn holds(relation: Relation, order: Ordering) -> bool {
    match relation {
        Relation::Equal => order.is_eq(),
        Relation::Different => order.is_ne(),
        Relation::Less => order.is_lt(),
        Relation::LessOrEqual => order.is_le(),
        Relation::Greater => order.is_gt(),
        Relation::GreaterOrEqual => order.is_ge(),
    }
}

pub(super) fn number(value: &Value, span: Span) -> Fallible<f64> {
    value.as_real().ok_or_else(|| mix_up(value, Type::Scalar(Scalar::Integer), span))
}

#[cold]
pub(super) fn too_large(span: Span) -> Box<Problem> {
    problem!(
        Mistake,
        span,
        "The result is too large: the limit is 18 digits.\nDoes a number grow in an endless loop?",
        "Le résultat est trop grand : la limite est de 18 chiffres.\nUn nombre grandit-il dans une boucle infinie ?"
    )
}

#[cold]
fn incomparable(left: &Value, right: &Value, span: Span) -> Box<Problem> {
    let (left, right) = (left.described(), right.described());
    problem!(
        Mistake,
        span,
        "This compares {left} with {right}.\nCompare numbers with numbers. A cell of the grid equals Vrai or Faux.",
        "Ceci compare {left} à {right}.\nComparez des nombres à des nombres. Une case de la grille est égale à Vrai ou à Faux."
    )
}
