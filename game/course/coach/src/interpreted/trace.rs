//! `cargo coach trace`: the table of a run, as it is drawn on paper.

use std::process::ExitCode;

use anyhow::{Result, bail};
use pseudocode::moment::Wanted;
use pseudocode::{Machine, Program, Run};
use text::{printable, tr};

use super::followed::{Answer, Followed};
use super::typing::Typing;
use crate::terminal;

/// The width of a trace table that does not go to a terminal.
const PIPED_COLUMNS: usize = 120;
/// A game that never ends displays far more than anyone would read.
const MOST_DISPLAYED_LINES: usize = 200;

pub fn trace(followed: &Followed) -> Result<ExitCode> {
    match followed {
        Followed::Answer(answer) => trace_answer(answer),
        Followed::Lines(program) => trace_lines(program),
    }
}

fn trace_lines(program: &Program) -> Result<ExitCode> {
    let run = Machine::lend(program, |machine| {
        machine.record_next_run(Wanted::Last);
        machine.read_from(Typing::default());
        machine.run(program.main(), &[], None, rand::random)
    });
    cli::print(&table(&run));
    if !run.output.is_empty() {
        let mut lines: Vec<&str> = run.output.trim_end().lines().collect();
        if lines.len() > MOST_DISPLAYED_LINES {
            lines.splice(MOST_DISPLAYED_LINES.., ["…"]);
        }
        let output = printable(&lines.join("\n"));
        cli::print(&tr!("\nDisplayed:\n{output}\n", "\nAffiché :\n{output}\n"));
    }
    if let Err(error) = run.result {
        bail!("\n{error}");
    }
    Ok(ExitCode::SUCCESS)
}

fn trace_answer(answer: &Answer) -> Result<ExitCode> {
    let conclusion = answer.conclusion("trace");
    let Ok(run) = answer.pseudocode.record(&answer.call, Wanted::Last) else {
        bail!(conclusion)
    };
    cli::print(&table(&run));
    terminal::say(&format!("\n{conclusion}\n"));
    Ok(if answer.passes() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn table(run: &Run) -> String {
    let columns = cli::screen_size().map_or(PIPED_COLUMNS, |(columns, _)| columns);
    match &run.recording {
        Some(recording) => format!("{:columns$}", recording.trace),
        None => String::new(),
    }
}
