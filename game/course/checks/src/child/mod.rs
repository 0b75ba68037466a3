//! A Rust answer in a process of its own, where an endless loop or an abort harms nothing.

mod limits;
mod listen;
mod panic;

use std::io::{self, PipeReader, Write};
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use harness::{Panic, Reply};
use text::shortened;

pub use self::limits::Stopwatch;
use self::limits::{CALL_TIME, RUN_TIME, THREAD_STACK_BYTES};
use self::listen::{Event, listen};
use self::panic::panic_fault;
use crate::{Call, Callee, Fault, Outcome, clock};

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// The time that a child has to start. Only a broken machine takes this long.
const START_TIME: Duration = Duration::from_secs(60);
const LAST_WORDS_TIME: Duration = Duration::from_secs(1);
/// The most characters that are shown of what a child prints when it cannot start.
const START_ERROR_CHARACTERS: usize = 300;

/// A program that runs `harness::serve`, started afresh for each list of calls.
pub struct Child<F> {
    command: F,
}

impl<F: Fn() -> io::Result<Command>> Child<F> {
    pub fn new(command: F) -> Self {
        Self { command }
    }

    /// Sends `lines`, to which `count` replies are due.
    fn outcomes(&self, lines: &str, count: usize) -> Vec<Outcome> {
        if count == 0 {
            return Vec::new();
        }
        if clock::is_spent() {
            return vec![Fault::TooSlow.into()];
        }
        self.run(lines, count)
            .unwrap_or_else(|error| vec![Fault::Tool(error.to_string()).into()])
    }

    fn run(&self, lines: &str, count: usize) -> io::Result<Vec<Outcome>> {
        let (reader, writer) = io::pipe()?;
        let mut process = (self.command)()?
            .env("RUST_MIN_STACK", THREAD_STACK_BYTES.to_string())
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let outcomes = send_calls_and_collect(&mut process, reader, lines, count);
        // The error is ignored, since the child has usually ended by itself.
        let _ = process.kill();
        process.wait()?;
        outcomes
    }
}

impl<F: Fn() -> io::Result<Command>> Callee for Child<F> {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        let lines: String = calls.iter().map(|call| call.encode() + "\n").collect();
        self.outcomes(&lines, calls.len())
    }
}

fn send_calls_and_collect(
    process: &mut process::Child,
    output: PipeReader,
    lines: &str,
    count: usize,
) -> io::Result<Vec<Outcome>> {
    // The child waits for its calls, so the limits are in place before the answer runs.
    limits::impose(process)?;
    let events = listen(output)?;
    if let Some(mut input) = process.stdin.take() {
        // Writing fails if the child died early. That is reported below, with what it printed.
        let _ = input.write_all(lines.as_bytes());
    }
    wait_until_ready(&events)?;
    let mut outcomes = collect(&events, count, Limiter::start(process));
    if let Some(last) = outcomes
        .last_mut()
        .filter(|last| last.result == Err(Fault::Endless))
    {
        // What the call has printed comes once the child is stopped.
        let _ = process.kill();
        if let Ok(Event::Ended { printed, .. }) = events.recv_timeout(LAST_WORDS_TIME) {
            last.printed = printed;
        }
    }
    Ok(outcomes)
}

fn wait_until_ready(events: &Receiver<Event>) -> io::Result<()> {
    match events.recv_timeout(START_TIME) {
        Ok(Event::Replied {
            reply: Reply::Ready,
            ..
        }) => Ok(()),
        Ok(Event::Ended { printed, .. }) => Err(io::Error::other(shortened(
            printed.trim(),
            START_ERROR_CHARACTERS,
        ))),
        _ => Err(io::ErrorKind::TimedOut.into()),
    }
}

fn collect(events: &Receiver<Event>, count: usize, mut limiter: Limiter) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> = Vec::with_capacity(count);
    while outcomes.len() < count && !outcomes.last().is_some_and(Outcome::is_fatal) {
        if let Some(fault) = limiter.overrun(outcomes.len()) {
            outcomes.push(fault.into());
            break;
        }
        match events.recv_timeout(POLL_INTERVAL) {
            Ok(Event::Replied { reply, printed }) => outcomes.extend(outcome_of(reply, printed)),
            Ok(Event::Ended {
                fault: Fault::TooMuchOutput,
                printed,
            }) => outcomes.push(Outcome {
                result: Err(Fault::TooMuchOutput),
                printed,
            }),
            // Its last words are the runtime's, not the student's.
            Ok(Event::Ended { fault, .. }) => outcomes.push(fault.into()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => outcomes.push(Fault::Exited.into()),
        }
    }
    clock::charge(limiter.stopwatch.read());
    outcomes
}

fn outcome_of(reply: Reply, printed: String) -> Option<Outcome> {
    let result = match reply {
        Reply::Ready => return None,
        Reply::Returned(value) => Ok(value),
        Reply::Panicked {
            message,
            file,
            line,
        } => Err(panic_fault(&Panic {
            message,
            file,
            line,
        })),
    };
    Some(Outcome { result, printed })
}

/// Holds a child to the limits on time and memory.
struct Limiter<'a> {
    process: &'a process::Child,
    stopwatch: Stopwatch,
    /// The most time that this list of calls may take.
    run_time: Duration,
    last_poll: Instant,
    /// The number of calls that had ended at the last poll.
    calls_done: usize,
    /// The stopwatch's reading when the call in progress began.
    call_began: Duration,
}

impl<'a> Limiter<'a> {
    fn start(process: &'a process::Child) -> Self {
        Self {
            process,
            stopwatch: Stopwatch::start(process),
            run_time: RUN_TIME.min(clock::left()),
            last_poll: Instant::now(),
            calls_done: 0,
            call_began: Duration::ZERO,
        }
    }

    /// The limit that the child has gone past, if any.
    fn overrun(&mut self, calls_done: usize) -> Option<Fault> {
        // Reading the stopwatch is slow, so it is done once for each poll rather than for each
        // call.
        if self.last_poll.elapsed() < POLL_INTERVAL {
            return None;
        }
        self.last_poll = Instant::now();
        let spent = self.stopwatch.read();
        if calls_done > self.calls_done {
            self.calls_done = calls_done;
            self.call_began = spent;
        }
        if limits::holds_too_much_memory(self.process) {
            Some(Fault::OutOfMemory)
        } else if spent > self.run_time {
            Some(Fault::TooSlow)
        } else if spent.saturating_sub(self.call_began) > CALL_TIME {
            Some(Fault::Endless)
        } else {
            None
        }
    }
}
