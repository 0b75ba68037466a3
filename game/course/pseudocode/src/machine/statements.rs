//! Runs blocks, statements and loops.

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Action, Block, Expression, ForLoop, Scalar, Slot, Statement, Type};
use text::{shortened, tr};

use super::Machine;
use super::calls::Usage;
use super::conversion::convert;
use super::flow::{Flow, Returned};
use crate::limits;
use crate::value::Value;

/// The most characters of a displayed line that a trace quotes.
const TRACED_OUTPUT: usize = 30;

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

    fn statement(&mut self, statement: &'p Statement) -> Fallible<Flow> {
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
            Action::Print { parts, ends_line } => {
                let mut line = self.displayed(parts)?;
                if *ends_line {
                    line.push('\n');
                }
                self.print(&line, span)?;
            }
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
            declared => convert(self.evaluate(expression)?, declared, expression.span)?,
        };
        self.trace_change(span, slot, || value.quoted());
        match value {
            Value::Array(array) => self.assign_array(slot, array, span)?,
            scalar => *self.local_mut(slot) = scalar,
        }
        Ok(())
    }

    fn condition(&mut self, condition: &'p Expression) -> Fallible<bool> {
        let holds = self.boolean(condition)?;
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
            self.trace_change(span, slot, || counter.to_string());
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

    /// The parts end to end. It stops early once they are too long to print.
    fn displayed(&mut self, parts: &'p [Expression]) -> Fallible<String> {
        let mut line = String::new();
        for part in parts {
            line += &self.evaluate(part)?.displayed();
            if line.len() > limits::OUTPUT_BYTES {
                break;
            }
        }
        Ok(line)
    }

    fn print(&mut self, line: &str, span: Span) -> Fallible<()> {
        self.trace_remark(span, || {
            let start = shortened(line, TRACED_OUTPUT);
            tr!("displays \"{start}\"", "affiche \"{start}\"")
        });
        if self.output.len() + line.len() > limits::OUTPUT_BYTES {
            return Err(too_much_output(span));
        }
        self.output += line;
        Ok(())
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

#[cold]
fn too_much_output(span: Span) -> Box<Problem> {
    let limit = limits::OUTPUT_BYTES >> 20;
    problem!(
        Limit,
        span,
        "The output limit of {limit} MB is reached.\nIs this line inside an endless loop?",
        "La limite d'affichage de {limit} Mo est atteinte.\n\
         Cette ligne est-elle dans une boucle infinie ?"
    )
}
