//! Fills the trace, if there is one. Its texts come as closures, so that other runs never make
//! them.

use syntax::error::Span;
use syntax::tree::Slot;

use super::Machine;
use crate::Trace;
use crate::value::Value;

impl Machine<'_> {
    /// Notes that the frame's function starts.
    pub(super) fn trace_call(&mut self) {
        if let Some(trace) = self.trace.as_mut().and_then(Trace::if_not_full) {
            let frame = self.frame;
            let arguments = &self.stack[frame.base..][..frame.function.parameters];
            trace.enter(
                frame.function,
                frame.calls,
                arguments.iter().map(Value::quoted),
            );
        }
    }

    pub(super) fn trace_change(&mut self, span: Span, slot: Slot, value: impl FnOnce() -> String) {
        if let Some(trace) = self.trace.as_mut().and_then(Trace::if_not_full) {
            let frame = self.frame;
            let changes = vec![(slot, value())];
            trace.record(frame.function, frame.calls, span, changes, String::new());
        }
    }

    pub(super) fn trace_remark(&mut self, span: Span, remark: impl FnOnce() -> String) {
        if let Some(trace) = self.trace.as_mut().and_then(Trace::if_not_full) {
            let frame = self.frame;
            trace.record(frame.function, frame.calls, span, Vec::new(), remark());
        }
    }
}
