//! `cargo coach run`: a file of pseudocode, run for itself.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use checks::{Pseudocode, Work, Workspace};
use pseudocode::{Machine, Screen};
use text::printable;

use super::followed::with_lines_to_run;
use super::typing::Stdin;

pub fn run(workspace: &Workspace, file: &Path) -> Result<ExitCode> {
    let bytes = Pseudocode::read(file).map_err(cli::about(file))?;
    let program = Pseudocode::program(
        &Work::open(&workspace.answers),
        &cli::show_path(file),
        &bytes,
    )?;
    let program = with_lines_to_run(program)?;
    let run = Machine::lend(&program, |machine| {
        machine.show_on(Stdout);
        machine.read_from(Stdin);
        machine.run(program.main(), &[], None, rand::random)
    });
    run.result?;
    Ok(ExitCode::SUCCESS)
}

struct Stdout;

impl Screen for Stdout {
    fn write(&mut self, text: &str) {
        cli::print(&printable(text));
    }

    fn clear(&mut self) {
        cli::show_instead("");
    }

    fn wait(&mut self, time: Duration) {
        std::thread::sleep(time);
    }
}
