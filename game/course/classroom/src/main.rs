//! The instructor's tool.

mod arguments;
mod audit;
mod confine;
mod course;
mod digest;
mod grade;
mod handout;
mod intake;
mod interrupt;
mod lone;
mod mistakes;
mod play;
mod progress;
mod review;
mod roster;
mod workshop;

use std::process::ExitCode;

use text::Language;

use self::arguments::{Arguments, Command};
use self::course::Course;

fn main() -> ExitCode {
    confine::become_child_if_asked();
    let Arguments { command } = cli::arguments();
    let language = command.language().unwrap_or_else(Language::current);
    language.apply(|| {
        let outcome = run(command);
        interrupt::wait_if_interrupted();
        outcome.unwrap_or_else(|error| cli::refuse(error))
    })
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    let course = Course::find()?;
    match command {
        Command::Handout(arguments) => {
            handout::write(&course, &arguments).map(|()| ExitCode::SUCCESS)
        }
        Command::Grade(arguments) => {
            interrupt::clean_up_on_signal()?;
            grade::grade(&course, &arguments)
        }
        Command::Review(arguments) => {
            interrupt::clean_up_on_signal()?;
            review::review(&arguments).map(|()| ExitCode::SUCCESS)
        }
        Command::Play(arguments) => play::play(&course, arguments).map(|()| ExitCode::SUCCESS),
        Command::Audit => audit::audit(&course),
    }
}
