//! Notes what each line of a run does: the first ones for the trace, and one in full.

use std::cell::RefCell;
use std::rc::Rc;

use syntax::error::{Problem, Span};
use syntax::tree::Slot;

use super::Machine;
use crate::Trace;
use crate::moment::{Count, Matrix, Moment, Recording, Shown, Touch, Wanted};
use crate::value::{Array, SharedArray, Value};

const OUTPUT_BYTES: usize = 2000;
/// The most cells that one line is shown to touch.
const MOST_TOUCHES: usize = 20;

pub(super) struct Recorder {
    /// The first lines that were run, and the one that fails.
    trace: Trace,
    wanted: Wanted,
    moments: usize,
    /// The rank of the best moment so far for what is wanted, after how good it is.
    best: Option<(Fit, usize)>,
    /// The cells that were touched since the last moment.
    touches: Vec<(*const RefCell<Array>, Touch)>,
    /// The moment to keep. It is known only on a second run, unless it was asked for by its rank.
    kept_rank: Option<usize>,
    kept: Option<Moment>,
    /// The part of the condition in hand that gave it its value.
    pub deciding_side: Option<Span>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    Reads,
    Decides,
}

/// What a line has just done.
#[derive(Clone, Copy)]
enum Event {
    Call,
    Change(Slot),
    /// It has tested a condition, displayed or returned.
    Remark,
    Failure,
}

impl Recorder {
    pub fn new(wanted: Wanted, source: &str) -> Self {
        Self {
            trace: Trace::new(source),
            wanted,
            moments: 0,
            best: None,
            touches: Vec::new(),
            kept_rank: match wanted {
                Wanted::Rank(rank) => Some(rank),
                _ => None,
            },
            kept: None,
            deciding_side: None,
        }
    }

    pub fn touch(&mut self, array: &SharedArray, touch: Touch) {
        if self.touches.len() < MOST_TOUCHES {
            self.touches.push((Rc::as_ptr(array), touch));
        }
    }

    pub fn finish(self) -> Recording {
        let last = self.moments.saturating_sub(1);
        let wanted = self.kept_rank.or(self.best.map(|(_, rank)| rank));
        let count = Count {
            moments: self.moments,
            wanted: wanted.unwrap_or(last).min(last),
        };
        Recording {
            trace: self.trace,
            count,
            moment: self.kept,
        }
    }

    /// Counts the moment that is being made.
    fn count(&mut self, is_copy: bool, output: &str) {
        if let Some(fit) = self.fit(is_copy, output)
            && self.best.is_none_or(|(best, _)| fit >= best)
        {
            self.best = Some((fit, self.moments));
        }
        self.moments += 1;
    }

    /// How well the moment that is being made answers what is wanted.
    fn fit(&self, is_copy: bool, output: &str) -> Option<Fit> {
        match self.wanted {
            Wanted::Cell { x, y } => {
                let touches = self.touches.iter().map(|(_, touch)| touch);
                let mut touches =
                    touches.filter(|touch| (touch.x, touch.y) == (x as i64, y as i64));
                let is_write = touches.next_back()?.is_write;
                Some(if is_write && !is_copy {
                    Fit::Decides
                } else {
                    Fit::Reads
                })
            }
            Wanted::Output(at) => {
                (self.best.is_none() && output.len() > at).then_some(Fit::Decides)
            }
            Wanted::Rank(_) | Wanted::Last => None,
        }
    }
}

/// Texts come as closures, so that a run that is not recorded never makes them.
impl Machine<'_> {
    /// Notes that the frame's function starts.
    pub(super) fn trace_call(&mut self) {
        if self.recorder.is_some() {
            self.record(self.frame.function.span, Event::Call, |_| String::new());
        }
    }

    /// Notes that a variable has been given a value. One that only stands for a piece of notation is
    /// never shown.
    #[inline]
    pub(super) fn trace_change(
        &mut self,
        span: Span,
        slot: Slot,
        value: impl FnOnce(&Self) -> String,
    ) {
        if self.recorder.is_some() && !self.declaration(slot).name.is_empty() {
            self.record(span, Event::Change(slot), value);
        }
    }

    #[inline]
    pub(super) fn trace_remark(&mut self, span: Span, remark: impl FnOnce() -> String) {
        if self.recorder.is_some() {
            self.record(span, Event::Remark, |_| remark());
        }
    }

    /// Notes the line where the run stops. The first statement that a problem leaves is that line's.
    #[cold]
    pub(super) fn trace_failure(&mut self, problem: &Problem, statement: Span) {
        if self.recorder.is_none() || std::mem::replace(&mut self.has_failed, true) {
            return;
        }
        let span = if problem.in_library {
            statement
        } else {
            problem.span
        };
        self.record(span, Event::Failure, |_| String::new());
    }

    /// Does `work` with nothing noted of it.
    pub(super) fn unobserved<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let recorder = self.recorder.take();
        let result = work(self);
        self.recorder = recorder;
        result
    }

    /// `text` gives the new value or the remark.
    #[cold]
    fn record(&mut self, span: Span, event: Event, text: impl FnOnce(&Self) -> String) {
        let Some(mut recorder) = self.recorder.take() else {
            return;
        };
        let rank = recorder.moments;
        let is_kept = recorder.kept_rank == Some(rank);
        let has_room = recorder.trace.if_not_full().is_some();
        let text = if is_kept || has_room {
            text(self)
        } else {
            String::new()
        };
        if has_room || matches!(event, Event::Failure) {
            self.add_to_trace(&mut recorder.trace, span, event, text.clone());
        }
        // The lines outside any function have no header to stop on.
        if !matches!(event, Event::Call) || !self.frame.function.name.is_empty() {
            recorder.count(self.is_copying_a_cell, &self.output);
            if is_kept {
                recorder.kept = Some(self.moment(&recorder, span, event, text));
                // Nothing later is wanted.
                self.most_steps = 0;
            }
            recorder.touches.clear();
            recorder.deciding_side = None;
        }
        self.recorder = Some(recorder);
    }

    fn add_to_trace(&self, trace: &mut Trace, span: Span, event: Event, text: String) {
        let function = self.frame.function;
        let depth = self.frame.calls;
        match event {
            Event::Call => {
                let arguments = &self.stack[self.frame.base..][..function.parameters];
                trace.enter(function, depth, arguments.iter().map(Value::quoted));
            }
            Event::Change(slot) => {
                trace.record(function, depth, span, vec![(slot, text)], String::new());
            }
            Event::Remark => trace.record(function, depth, span, Vec::new(), text),
            Event::Failure => trace.record_failure(function, depth, span),
        }
    }

    fn moment(&self, recorder: &Recorder, span: Span, event: Event, text: String) -> Moment {
        let function = self.frame.function;
        let mut variables = Vec::new();
        let mut matrices = Vec::new();
        for (slot, variable) in function.variables.iter().enumerate() {
            let name = variable.name.clone();
            match self.local(slot) {
                _ if name.is_empty() => {}
                Value::Nothing => {}
                Value::Array(array) => matrices.push(matrix(name, array, recorder)),
                value => variables.push(Shown {
                    name,
                    value: value.quoted(),
                    is_changed: matches!(event, Event::Change(changed) if changed == slot),
                }),
            }
        }
        let mut start = self.output.len().saturating_sub(OUTPUT_BYTES);
        while !self.output.is_char_boundary(start) {
            start += 1;
        }
        Moment {
            line: span.line as usize,
            function: function.name.clone(),
            remark: match event {
                Event::Remark => text,
                _ => String::new(),
            },
            deciding_side: recorder
                .deciding_side
                .filter(|side| side.line == span.line)
                .map(|side| side.start as usize..side.end as usize),
            fails: matches!(event, Event::Failure),
            variables,
            matrices,
            output: self.output[start..].to_owned(),
        }
    }
}

fn matrix(name: String, shared: &SharedArray, recorder: &Recorder) -> Matrix {
    let array = shared.borrow();
    let (width, height) = match array.columns {
        Some(columns) => (columns, array.rows),
        None => (array.rows, 1),
    };
    let touches = recorder.touches.iter();
    let its_touches = touches.filter(|(touched, _)| *touched == Rc::as_ptr(shared));
    Matrix {
        name,
        width,
        height,
        cells: array.cells.iter().map(Value::in_a_picture).collect(),
        touches: its_touches.map(|(_, touch)| *touch).collect(),
    }
}
