//! Runs blocks, statements and loops.

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Action, Block, Expression, ForLoop, Scalar, Slot, Statement, Type};
use text::tr;

use super::Machine;
use super::calls::Usage;
use super::conversion::convert;
use super::flow::{Flow, Returned};
use crate::value::Value;

impl<'p> Machine<'p> {
    pub(super) fn block(&mut self, block: &'p Block) -> Fallible<Flow> {
        for statement in block {
            match self.statement(statement) {
                Ok(Flow::Next) => {}
                Ok(jump) => return Ok(jump),
                Err(problem) => {
                    self.trace_failure(&problem, statement.span);
                    return Err(problem);
                }
            }
        }
        Ok(Flow::Next)
    }

    pub(super) fn statement(&mut self, statement: &'p Statement) -> Fallible<Flow> {
        let span = statement.span;
        self.steps += 1;
        match &statement.action {
            Action::Forget(slot) => self.forget(*slot),
            Action::Assign {
                slot,
                indexes,
                value,
            } => {
                if indexes.is_empty() {
                    self.assign(*slot, value, span)?;
                } else {
                    self.assign_cell(*slot, indexes, value, span)?;
                }
            }
            Action::If(branches, otherwise) => {
                for (condition, block) in branches {
                    if self.condition(condition)? {
                        return self.block(block);
                    }
                }
                return self.block(otherwise);
            }
            Action::For(for_loop) => return self.for_loop(for_loop, span),
            Action::While(condition, body) => {
                let began = self.steps;
                let flow = self.while_loop(condition, body, span);
                return flow.map_err(|problem| self.blame_condition(problem, began, condition));
            }
            Action::Repeat(body, condition) => {
                let began = self.steps;
                let flow = self.repeat_loop(body, condition, span);
                return flow.map_err(|problem| self.blame_condition(problem, began, condition));
            }
            Action::Break => return Ok(Flow::Break),
            Action::Continue => return Ok(Flow::Continue),
            Action::Return(None) => return Ok(Flow::Return(None)),
            Action::Return(Some(expression)) => {
                let value = self.evaluate(expression)?;
                self.trace_remark(span, || tr!("returns {}", "retourne {}", value.quoted()));
                let span = expression.span;
                return Ok(Flow::Return(Some(Returned { value, span })));
            }
            Action::Print { parts, ends_line } => self.print(parts, *ends_line, span)?,
            Action::Call(call) => {
                self.trace_remark(span, String::new);
                self.call(call, span, Usage::Statement)?;
            }
        }
        Ok(Flow::Next)
    }

    fn forget(&mut self, slot: Slot) {
        // A parameter keeps its value, since some courses declare the parameters again under
        // `Variables`.
        if slot >= self.frame.function.parameters {
            *self.local_mut(slot) = Value::Nothing;
        }
    }

    fn assign(&mut self, slot: Slot, expression: &'p Expression, span: Span) -> Fallible<()> {
        let value = match self.declaration(slot).declared {
            Type::Scalar(Scalar::Integer) => Value::Integer(self.integer(expression)?),
            Type::Scalar(Scalar::Boolean) => Value::Boolean(self.boolean(expression)?),
            _ => {
                let value = self.evaluate(expression)?;
                return self.store(slot, value, expression.span, span);
            }
        };
        *self.local_mut(slot) = value;
        self.trace_change(span, slot, |machine| machine.local(slot).quoted());
        Ok(())
    }

    /// `source` is where the value comes from, and `span` is the whole statement.
    pub(super) fn store(
        &mut self,
        slot: Slot,
        value: Value,
        source: Span,
        span: Span,
    ) -> Fallible<()> {
        match convert(value, self.declaration(slot).declared, source)? {
            Value::Array(array) => self.assign_array(slot, array, span)?,
            scalar => *self.local_mut(slot) = scalar,
        }
        self.trace_change(span, slot, |machine| machine.local(slot).quoted());
        Ok(())
    }

    fn condition(&mut self, condition: &'p Expression) -> Fallible<bool> {
        if self.recorder.is_none() {
            return self.boolean(condition);
        }
        let (holds, side) = self.boolean_and_side(condition)?;
        if let Some(recorder) = &mut self.recorder {
            recorder.deciding_side = side;
        }
        self.trace_remark(condition.span, || Value::Boolean(holds).quoted());
        Ok(holds)
    }

    /// One turn of a loop, and how the loop ends if it is the last.
    fn turn(&mut self, body: &'p Block, span: Span) -> Fallible<Option<Flow>> {
        self.steps += 1;
        self.within_steps(span)?;
        Ok(self.block(body)?.ends_loop())
    }

    fn while_loop(
        &mut self,
        condition: &'p Expression,
        body: &'p Block,
        span: Span,
    ) -> Fallible<Flow> {
        while self.condition(condition)? {
            if let Some(flow) = self.turn(body, span)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    fn repeat_loop(
        &mut self,
        body: &'p Block,
        until: &'p Expression,
        span: Span,
    ) -> Fallible<Flow> {
        loop {
            if let Some(flow) = self.turn(body, span)? {
                return Ok(flow);
            }
            if self.condition(until)? {
                return Ok(Flow::Next);
            }
        }
    }

    fn for_loop(&mut self, for_loop: &'p ForLoop, span: Span) -> Fallible<Flow> {
        let slot = for_loop.slot;
        let mut counter = self.integer(&for_loop.first)?;
        let last = self.integer(&for_loop.last)?;
        let step = self.integer(&for_loop.step)?;
        if step == 0 {
            return Err(zero_step(for_loop.step.span));
        }
        let began = self.steps;
        while (step > 0 && counter <= last) || (step < 0 && counter >= last) {
            *self.local_mut(slot) = Value::Integer(counter);
            self.trace_change(span, slot, |_| counter.to_string());
            match self.turn(&for_loop.body, span) {
                Ok(None) => {}
                Ok(Some(flow)) => return Ok(flow),
                Err(mut problem) => {
                    self.takes_blame(&mut problem, began, span);
                    self.add_value_of(&mut problem, slot);
                    return Err(problem);
                }
            }
            // A counter that overflows is past any last value.
            let Some(next) = counter.checked_add(step) else {
                break;
            };
            counter = next;
        }
        Ok(Flow::Next)
    }
}

#[cold]
fn zero_step(span: Span) -> Box<Problem> {
    problem!(
        Mistake,
        span,
        "With a step of 0, this loop would never end.",
        "Avec un pas de 0, cette boucle ne finirait jamais."
    )
}
