//! The child's side: reads calls, makes them, and reports what came of each.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::exit;
use std::sync::Mutex;

use crate::{Call, MARK, Panic, Reply, Value};

/// The size of the answer's stack. It is what a main thread usually gets, so that recursion behaves
/// as it does in the game.
const STACK_BYTES: usize = 8 << 20;
/// The exit status when the parent cannot be understood, or has gone.
const EXIT_PARENT_LOST: i32 = 2;

/// The first panic of the call in progress: later ones are its consequences.
static PANIC: Mutex<Option<Panic>> = Mutex::new(None);

pub(crate) type Caller<'a> = dyn Fn(Call) -> Option<Value> + Sync + 'a;

pub(crate) fn serve_with(caller: &Caller) -> ! {
    // Read to the end first: an answer that waits for input then gets none, and does not hang.
    let calls = io::read_to_string(io::stdin()).unwrap_or_default();
    crate::memory::impose_limit();
    panic::set_hook(Box::new(|info| {
        if let Ok(mut first) = PANIC.lock() {
            first.get_or_insert(Panic::new(info));
        }
    }));
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || answer_all(&calls, caller));
        if let Err(error) = worker {
            eprintln!("{error}");
        }
    });
    exit(0)
}

fn answer_all(calls: &str, caller: &Caller) {
    send(&Reply::Ready);
    for line in calls.lines() {
        match reply_to(&|| caller(Call::decode(line)?)) {
            Some(reply) => send(&reply),
            None => exit(EXIT_PARENT_LOST),
        }
    }
}

fn reply_to(call: &dyn Fn() -> Option<Value>) -> Option<Reply> {
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    let first_panic = PANIC.lock().ok()?.take();
    match result {
        Ok(value) => value.map(Reply::Returned),
        Err(_) => {
            let panic = first_panic?;
            Some(Reply::Panicked {
                message: panic.message,
                file: panic.file,
                line: panic.line,
            })
        }
    }
}

fn send(reply: &Reply) {
    let line = format!("{}{}\n", char::from(MARK), reply.encode());
    if io::stdout().write_all(line.as_bytes()).is_err() {
        exit(EXIT_PARENT_LOST);
    }
}
