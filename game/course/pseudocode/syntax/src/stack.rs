use std::{panic, thread};

use text::Language;

use crate::limits;

/// Runs `work` on a thread with a large stack. Both the parser and the machine recurse further than
/// the caller's stack may allow.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let language = Language::current();
    thread::scope(|scope| {
        let worker = thread::Builder::new()
            .stack_size(limits::STACK_BYTES)
            .spawn_scoped(scope, || language.apply(work))
            .expect("the system refuses a thread");
        match worker.join() {
            Ok(result) => result,
            Err(payload) => panic::resume_unwind(payload),
        }
    })
}
