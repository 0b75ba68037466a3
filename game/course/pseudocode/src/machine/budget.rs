//! The limits on steps and memory.

use std::rc::Rc;

use syntax::error::{Fallible, Problem, Span, problem};

use super::Machine;
use crate::limits;
use crate::meter::Lease;
use crate::value::{LeasedText, Value};

const BYTES_PER_STEP: u64 = 64;

impl Machine<'_> {
    pub(super) fn within_steps(&self, span: Span) -> Fallible<()> {
        if self.steps > self.most_steps {
            return Err(out_of_steps(span));
        }
        Ok(())
    }

    /// Counts the time that it takes to go through `bytes`.
    pub(super) fn spend_steps_on(&mut self, bytes: usize) {
        self.steps += bytes as u64 / BYTES_PER_STEP;
    }

    /// Counts `bytes` against the memory limit, and the time to fill them against the step limit.
    pub(super) fn lease(&mut self, bytes: usize, span: Span) -> Fallible<Lease> {
        let lease = self.meter.lease(bytes).ok_or_else(|| out_of_memory(span))?;
        self.spend_steps_on(bytes);
        self.within_steps(span)?;
        Ok(lease)
    }

    pub(super) fn text(&mut self, content: String, span: Span) -> Fallible<Value> {
        let lease = self.lease(content.len(), span)?;
        Ok(Value::Text(Rc::new(LeasedText {
            content,
            _lease: lease,
        })))
    }
}

#[cold]
fn out_of_steps(span: Span) -> Box<Problem> {
    let millions = limits::STEPS / 1_000_000;
    problem!(
        Limit,
        span,
        "The limit of {millions} million steps is reached here.\n\
         Look for an endless loop. Does each turn bring its condition closer to the end?",
        "La limite de {millions} millions d'opérations est atteinte ici.\n\
         Cherchez une boucle infinie. Chaque tour la rapproche-t-il de sa fin ?"
    )
}

#[cold]
fn out_of_memory(span: Span) -> Box<Problem> {
    let limit = limits::MEMORY_BYTES >> 20;
    problem!(
        Limit,
        span,
        "The memory limit of {limit} MB is reached.\n\
         Is a matrix huge, or does a text grow in an endless loop?",
        "La limite de mémoire de {limit} Mo est atteinte.\n\
         Une matrice est-elle énorme, ou un texte grandit-il dans une boucle infinie ?"
    )
}
