//! The mark sheet of `cargo test --workspace`.
//!
//! Cargo runs packages in the order of their names, and stops at the first that fails. So this test
//! belongs to two. As `all-answers` it comes first, and ends the run if a step is unfinished. As
//! `your-mark` it comes last, for a run that goes on to the end. Either way the sheet is what stays on
//! the screen.

use std::process::ExitCode;

fn main() -> ExitCode {
    checks::test_workspace(repair::mark_every_step)
}
