use text::{shortened, tr};

use super::{Machine, convert};
use crate::limits;
use crate::value::Value;
use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Action, Block, Expression, ForLoop, Form, Scalar, Slot, Statement, Type};

/// How a statement ends.
pub(super) enum Flow {
    Next,
    Break,
    Continue,
    Return(Option<(Value, Span)>),
}

impl Flow {
    /// How the loop ends, if a turn that ends this way is its last.
    fn ends_loop(self) -> Option<Self> {
        match self {
            Self::Next | Self::Continue => None,
            Self::Break => Some(Self::Next),
            returned @ Self::Return(_) => Some(returned),
        }
    }
}

impl<'p> Machine<'p> {
    pub(super) fn block(&mut self, block: &'p Block) -> Fallible<Flow> {
        for statement in block {
            match self.statement(statement)? {
                Flow::Next => {}
                jump => return Ok(jump),
            }
        }
        Ok(Flow::Next)
    }

    fn statement(&mut self, Statement { action, span }: &'p Statement) -> Fallible<Flow> {
        let span = *span;
        self.steps += 1;
        match action {
            Action::Forget(slot) => {
                // Some courses declare the parameters again under `Variables`.
                if *slot >= self.function.parameters {
                    self.stack[self.base + slot] = Value::Nothing;
                }
            }
            Action::Assign { slot, indexes, value } if indexes.is_empty() => self.assign(*slot, value, span)?,
            Action::Assign { slot, indexes, value } => self.assign_cell(*slot, indexes, value, span)?,
            Action::If(branches, otherwise) => {
                for (condition, block) in branches {
                    if self.condition(condition)? {
                        return self.block(block);
                    }
                }
                return self.block(otherwise);
            }
            Action::For(for_loop) => return self.for_loop(for_loop, span),
            Action::While(condition, body) => return self.conditional_loop(condition, body, true, span),
            Action::Repeat(body, condition) => return self.conditional_loop(condition, body, false, span),
            Action::Break => return Ok(Flow::Break),
            Action::Continue => return Ok(Flow::Continue),
            Action::Return(None) => return Ok(Flow::Return(None)),
            Action::Return(Some(expression)) => {
                let value = self.evaluate(expression)?;
                self.remark(span, || tr!("returns {}", "retourne {}", value.quoted()));
                return Ok(Flow::Return(Some((value, expression.span))));
            }
            Action::Print { parts, ends_line } => self.print(parts, *ends_line, span)?,
            Action::Call(call) => {
                self.remark(span, String::new);
                self.call(call, span, false)?;
            }
        }
        Ok(Flow::Next)
    }

    /// One turn of a loop, and how the loop ends if it is the last.
    fn turn(&mut self, body: &'p Block, span: Span) -> Fallible<Option<Flow>> {
        self.steps += 1;
        self.within_steps(span)?;
        Ok(self.block(body)?.ends_loop())
    }

    fn condition(&mut self, condition: &'p Expression) -> Fallible<bool> {
        let holds = self.boolean(condition)?;
        self.remark(condition.span, || Value::Boolean(holds).quoted());
        Ok(holds)
    }

    /// `Tant que` tests first and goes on while true. `Répéter` tests last and goes on while false.
    fn conditional_loop(
        &mut self,
        condition: &'p Expression,
        body: &'p Block,
        is_while: bool,
        span: Span,
    ) -> Fallible<Flow> {
        let began = self.steps;
        let mut run = || {
            let mut goes_on = !is_while || self.condition(condition)?;
            while goes_on {
                if let Some(flow) = self.turn(body, span)? {
                    return Ok(flow);
                }
                goes_on = self.condition(condition)? == is_while;
            }
            Ok(Flow::Next)
        };
        run().map_err(|mut problem: Box<Problem>| {
            if !self.takes_blame(&mut problem, began, condition.span) {
                return problem;
            }
            problem.values = Some(Vec::new());
            self.with_values_in(std::slice::from_ref(condition), problem)
        })
    }

    fn for_loop(&mut self, ForLoop { slot, first, last, step, body }: &'p ForLoop, span: Span) -> Fallible<Flow> {
        let (mut counter, last, stride) = (Some(self.integer(first)?), self.integer(last)?, self.integer(step)?);
        let began = self.steps;
        if stride == 0 {
            return Err(problem!(
                Mistake,
                step.span,
                "With a step of 0, this loop would never end.",
                "Avec un pas de 0, cette boucle ne finirait jamais."
            ));
        }
        while let Some(value) = counter.filter(|&value| if stride > 0 { value <= last } else { value >= last }) {
            self.stack[self.base + slot] = Value::Integer(value);
            self.record(span, *slot, || value.to_string());
            match self.turn(body, span) {
                Ok(None) => counter = value.checked_add(stride),
                Ok(Some(flow)) => return Ok(flow),
                Err(mut problem) => {
                    self.takes_blame(&mut problem, began, span);
                    return Err(self.with_value_of(*slot, problem));
                }
            }
        }
        Ok(Flow::Next)
    }

    pub(super) fn with_values_in(&self, expressions: &[Expression], problem: Box<Problem>) -> Box<Problem> {
        expressions.iter().fold(problem, |problem, expression| match &expression.form {
            Form::Variable(slot) => self.with_value_of(*slot, problem),
            Form::Arithmetic(_, operands) | Form::And(operands) | Form::Or(operands) => {
                self.with_values_in(&operands[..], problem)
            }
            Form::Comparison(first, rest) => {
                let operands = [&**first].into_iter().chain(rest.iter().map(|(_, operand)| operand));
                operands.fold(problem, |problem, operand| self.with_values_in(std::slice::from_ref(operand), problem))
            }
            _ => problem,
        })
    }

    /// Adds a variable to those that explain an error, if that error wants any.
    fn with_value_of(&self, slot: Slot, mut problem: Box<Problem>) -> Box<Problem> {
        if let Some(values) = problem.values.as_mut().filter(|values| values.len() < 8) {
            let name = format!("{} = ", self.function.variables[slot].name);
            if !values.iter().any(|value| value.starts_with(&name)) {
                values.push(name + &self.stack[self.base + slot].quoted());
            }
        }
        problem
    }

    fn assign(&mut self, slot: Slot, expression: &'p Expression, span: Span) -> Fallible<()> {
        let value = match self.function.variables[slot].declared {
            Type::Scalar(Scalar::Integer) => Value::Integer(self.integer(expression)?),
            Type::Scalar(Scalar::Boolean) => Value::Boolean(self.boolean(expression)?),
            declared => convert(self.evaluate(expression)?, declared, expression.span)?,
        };
        self.record(span, slot, || value.quoted());
        match value {
            Value::Array(array) => self.assign_array(slot, array, span)?,
            scalar => self.stack[self.base + slot] = scalar,
        }
        Ok(())
    }

    fn print(&mut self, parts: &'p [Expression], ends_line: bool, span: Span) -> Fallible<()> {
        let mut line = String::new();
        for part in parts {
            line += &self.evaluate(part)?.displayed();
            if line.len() > limits::OUTPUT_BYTES {
                break;
            }
        }
        if ends_line {
            line.push('\n');
        }
        self.remark(span, || tr!("displays \"{}\"", "affiche \"{}\"", shortened(&line, 30)));
        if self.output.len() + line.len() > limits::OUTPUT_BYTES {
            let limit = limits::OUTPUT_BYTES >> 20;
            return Err(problem!(
                Limit,
                span,
                "The output limit of {limit} MB is reached.\nIs this line inside an endless loop?",
                "La limite d'affichage de {limit} Mo est atteinte.\nCette ligne est-elle dans une boucle infinie ?"
            ));
        }
        self.output += &line;
        Ok(())
    }

    /// Notes in the trace, if there is one, that a variable changed.
    pub(super) fn record(&mut self, span: Span, slot: Slot, value: impl FnOnce() -> String) {
        if let Some(trace) = self.trace.as_mut().and_then(crate::Trace::if_not_full) {
            trace.record(self.function, self.calls, span, vec![(slot, value())], String::new());
        }
    }

    fn remark(&mut self, span: Span, remark: impl FnOnce() -> String) {
        if let Some(trace) = self.trace.as_mut().and_then(crate::Trace::if_not_full) {
            trace.record(self.function, self.calls, span, Vec::new(), remark());
        }
    }
}
