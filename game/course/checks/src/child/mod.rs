//! A Rust answer in a process of its own, where an endless loop or an abort harms nothing.

mod limits;
mod listen;

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use harness::Reply;
use text::{shortened, tr};

use self::limits::{CALL_TIME, RUN_TIME, Stopwatch};
use self::listen::{Event, listen};
use crate::{Call, Crash, Fault, Outcome, Subject};

const POLL: Duration = Duration::from_millis(20);
/// Only a broken machine takes this long to start a process.
const START_TIME: Duration = Duration::from_secs(60);

/// A program that runs `harness::serve`, started afresh for each list of calls.
pub struct Child<F> {
    command: F,
}

impl<F: Fn() -> io::Result<Command>> Child<F> {
    pub fn new(command: F) -> Self {
        Self { command }
    }

    fn run(&self, calls: &[Call]) -> io::Result<Vec<Outcome>> {
        let (reader, writer) = io::pipe()?;
        let mut process = (self.command)()?.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
        let outcomes = (|| {
            // The child waits for its calls, so the limits are in place before the answer runs.
            limits::impose(&process)?;
            let events = listen(reader)?;
            let lines: String = calls.iter().map(|call| call.encode() + "\n").collect();
            if let Some(mut input) = process.stdin.take() {
                // A child that died early is reported below, with its last words.
                let _ = input.write_all(lines.as_bytes());
            }
            wait_until_ready(&events)?;
            Ok(collect(&events, calls.len(), Stopwatch::start(&process)))
        })();
        // It has usually ended by itself.
        let _ = process.kill();
        process.wait()?;
        outcomes
    }
}

impl<F: Fn() -> io::Result<Command>> Subject for Child<F> {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        if calls.is_empty() {
            return Vec::new();
        }
        self.run(calls).unwrap_or_else(|error| vec![Fault::Tool(error.to_string()).into()])
    }
}

fn wait_until_ready(events: &Receiver<Event>) -> io::Result<()> {
    match events.recv_timeout(START_TIME) {
        Ok(Event::Replied { reply: Reply::Ready, .. }) => Ok(()),
        Ok(Event::Ended { printed, .. }) => Err(io::Error::other(shortened(printed.trim(), 300))),
        _ => Err(io::ErrorKind::TimedOut.into()),
    }
}

fn collect(events: &Receiver<Event>, count: usize, mut stopwatch: Stopwatch) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> = Vec::with_capacity(count);
    // The stopwatch is read once a poll, not once a call.
    let (mut polled, mut progress, mut call_began) = (Instant::now(), 0, Duration::ZERO);
    while outcomes.len() < count && !outcomes.last().is_some_and(Outcome::is_fatal) {
        if polled.elapsed() >= POLL {
            polled = Instant::now();
            let spent = stopwatch.read();
            if outcomes.len() > progress {
                (progress, call_began) = (outcomes.len(), spent);
            }
            if spent > RUN_TIME || spent.saturating_sub(call_began) > CALL_TIME {
                outcomes.push(if spent > RUN_TIME { Fault::TooSlow } else { Fault::Endless }.into());
                break;
            }
        }
        match events.recv_timeout(POLL) {
            Ok(Event::Replied { reply: Reply::Returned(value), printed }) => {
                outcomes.push(Outcome { result: Ok(value), printed })
            }
            Ok(Event::Replied { reply: Reply::Panicked { message, file, line }, printed }) => {
                outcomes.push(Outcome { result: Err(panic_fault(&message, &file, line)), printed });
            }
            Ok(Event::Ended { fault, .. }) => outcomes.push(fault.into()),
            Ok(Event::Replied { reply: Reply::Ready, .. }) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => outcomes.push(Fault::Exited.into()),
        }
    }
    outcomes
}

fn panic_fault(message: &str, file: &str, line: u32) -> Fault {
    if message.starts_with("not yet implemented") || message.starts_with("not implemented") {
        return Fault::Unfinished;
    }
    // -1 cast to usize shows as a huge index.
    let huge_index = message.contains(&usize::MAX.to_string());
    let kind = if message.contains("subtract with overflow") || huge_index {
        Crash::BelowZero
    } else if message.starts_with("index out of bounds") || message.contains("out of range for slice") {
        Crash::PastTheEnd
    } else {
        Crash::Other
    };
    let (message, file) = (shortened(message, 200), shortened(&file.replace('\\', "/"), 100));
    // A line of the standard library or of rand would only mislead.
    let is_students = crate::Exercise::ALL.iter().any(|exercise| exercise.file(crate::Step::Rust) == file);
    let place = if is_students { format!(" ({file}:{line})") } else { String::new() };
    let report = tr!(
        "The function panics{place}:\n    {message}",
        "La fonction s'arrête sur une erreur{place} :\n    {message}"
    );
    Fault::Crashed { kind, report }
}
