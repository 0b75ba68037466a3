//! Splits a child's output into what the student printed and the harness's replies.

use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::sync::mpsc::{Receiver, channel};

use harness::{MARK, Reply};

use super::limits::{PRINTED_BYTES, REPLY_BYTES};
use crate::Fault;

/// How much of the start of a call's prints is kept.
const HEAD_BYTES: usize = 1024;
/// How much of the end of a call's prints is kept. It must hold Rust's message about a crash, and
/// the backtrace that may follow it.
const TAIL_BYTES: usize = 16 * 1024;
const CHUNK_BYTES: usize = 1 << 16;

pub(super) enum Event {
    Replied { reply: Reply, printed: String },
    Ended { fault: Fault, printed: String },
}

/// Reads the child's output on a thread, which ends when the child does.
pub(super) fn listen(pipe: PipeReader) -> io::Result<Receiver<Event>> {
    let (sender, receiver) = channel();
    std::thread::Builder::new().spawn(move || {
        let mut pipe = BufReader::with_capacity(CHUNK_BYTES, pipe);
        let mut allowance = REPLY_BYTES;
        loop {
            let event = next_event(&mut pipe, &mut allowance);
            let ended = matches!(event, Event::Ended { .. });
            if sender.send(event).is_err() || ended {
                break;
            }
        }
    })?;
    Ok(receiver)
}

fn next_event(pipe: &mut impl BufRead, allowance: &mut usize) -> Event {
    let mut prints = Prints::default();
    let fault = loop {
        let mut bytes = Vec::new();
        let read = pipe
            .take(CHUNK_BYTES as u64)
            .read_until(MARK, &mut bytes)
            .unwrap_or(0);
        let is_marked = bytes.pop_if(|byte| *byte == MARK).is_some();
        prints.add(&bytes);
        if read == 0 {
            break prints.cause_of_death();
        }
        if is_marked && let Some(reply) = read_reply(pipe, allowance) {
            return Event::Replied {
                reply,
                printed: prints.start(),
            };
        }
        if *allowance == 0 || prints.total > PRINTED_BYTES {
            break Fault::TooMuchOutput;
        }
    };
    Event::Ended {
        fault,
        printed: prints.start(),
    }
}

/// Reads the line that follows a mark, and takes its length from the allowance.
fn read_reply(pipe: &mut impl BufRead, allowance: &mut usize) -> Option<Reply> {
    let mut bytes = Vec::new();
    let cost = pipe
        .take(*allowance as u64)
        .read_until(b'\n', &mut bytes)
        .unwrap_or(0);
    *allowance = allowance.saturating_sub(cost);
    let line = std::str::from_utf8(&bytes).ok()?;
    Reply::decode(line.strip_suffix('\n')?)
}

#[derive(Default)]
struct Prints {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
}

impl Prints {
    fn add(&mut self, bytes: &[u8]) {
        self.total += bytes.len();
        let room = HEAD_BYTES - self.head.len();
        self.head.extend_from_slice(&bytes[..bytes.len().min(room)]);
        self.tail.extend_from_slice(bytes);
        let excess = self.tail.len().saturating_sub(TAIL_BYTES);
        self.tail.drain(..excess);
    }

    fn start(&self) -> String {
        String::from_utf8_lossy(&self.head).into_owned()
    }

    fn cause_of_death(&self) -> Fault {
        let last_output = String::from_utf8_lossy(&self.tail);
        if last_output.contains("overflowed its stack") {
            Fault::TooDeep
        } else if last_output.contains("memory allocation of") {
            Fault::OutOfMemory
        } else {
            Fault::Exited
        }
    }
}
