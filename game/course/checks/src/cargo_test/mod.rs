//! What `cargo test` runs. libtest can neither skip a test at run time nor print after the last one,
//! so these test programs are built with `harness = false`, and speak its protocol themselves.

mod exercise;
mod plain;
mod request;
mod sheet;

use std::process::ExitCode;

use text::{Style, tr};

pub use self::exercise::test_exercise;
pub use self::plain::stop_if_endless;
pub use self::sheet::{Marked, test_workspace};
use crate::Workspace;

/// libtest's own status for a failure. For any other, cargo adds three lines about the process.
const FAILURE: u8 = 101;

/// The count that libtest ends with, which tools read.
#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    filtered_out: usize,
}

impl Tally {
    fn line(&self, is_success: bool) -> String {
        let Self {
            passed,
            failed,
            skipped,
            filtered_out,
        } = self;
        let result = ok_or_failed(is_success);
        format!(
            "test result: {result}. {passed} passed; {failed} failed; {skipped} ignored; 0 measured; {filtered_out} \
             filtered out\n"
        )
    }
}

fn ok_or_failed(is_success: bool) -> String {
    if is_success {
        Style::Green.paint("ok")
    } else {
        Style::Red.paint("FAILED")
    }
}

fn exit_code(is_success: bool) -> ExitCode {
    if is_success {
        ExitCode::SUCCESS
    } else {
        ExitCode::from(FAILURE)
    }
}

fn stop(message: impl std::fmt::Display) -> ! {
    text::note(message);
    std::process::exit(FAILURE.into())
}

pub(crate) fn workspace() -> Workspace {
    Workspace::find().unwrap_or_else(|| {
        stop(tr!(
            "Run `cargo test` from the lab's folder.",
            "Lancez `cargo test` depuis le dossier du TP."
        ))
    })
}
