//! What a panic in an answer means to the checks.

use harness::Panic;
use text::{shortened, tr};

use crate::{Crash, Exercise, Fault};

const LONGEST_FILE: usize = 100;
const LONGEST_MESSAGE: usize = 200;

pub(super) fn panic_fault(panic: &Panic) -> Fault {
    if panic.is_todo() {
        return Fault::Unfinished;
    }
    let place = place(panic);
    let message = shortened(&panic.message, LONGEST_MESSAGE);
    let report = tr!(
        "The function panics{place}:\n    {message}",
        "La fonction s'arrête sur une erreur{place} :\n    {message}"
    );
    Fault::Crashed {
        kind: crash_kind(&panic.message),
        report,
    }
}

/// The kind of a panic, found from its message: the standard library gives no other sign of it.
fn crash_kind(message: &str) -> Crash {
    // -1 cast to usize shows as a huge index.
    let has_huge_index = message.contains(&usize::MAX.to_string());
    if message.contains("subtract with overflow") || has_huge_index {
        Crash::BelowZero
    } else if message.starts_with("index out of bounds")
        || message.contains("out of range for slice")
    {
        Crash::PastTheEnd
    } else {
        Crash::Other
    }
}

/// The file and line of a panic, for a message. It is empty if they are in the standard library or
/// in rand, where they would only mislead.
fn place(panic: &Panic) -> String {
    let is_students = Exercise::ALL
        .iter()
        .any(|exercise| panic.file.starts_with(&format!("{exercise}/src/")));
    if !is_students {
        return String::new();
    }
    format!(" ({}:{})", shortened(&panic.file, LONGEST_FILE), panic.line)
}
