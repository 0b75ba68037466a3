//! The instructor's tool: it makes the handout, grades a class, serves its review, and audits the course.

mod arguments;
mod audit;
mod compiler;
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

use std::process::ExitCode;

use anyhow::Result;
use text::Language;

pub use self::arguments::{Arguments, Command, GradeArguments};
pub use self::confine::become_child_if_asked;
pub use self::course::Course;
pub use self::grade::{Summary, grade};

/// Runs a command in its own language, and says what went wrong.
pub fn run(command: Command) -> ExitCode {
    let language = command.language().unwrap_or_else(Language::current);
    language.apply(|| {
        let outcome = try_to_run(command);
        // The errors that a clean-up causes are not to be reported.
        drop(interrupt::hold_off());
        outcome.unwrap_or_else(|error| cli::refuse(error))
    })
}

fn try_to_run(command: Command) -> Result<ExitCode> {
    let course = Course::find()?;
    interrupt::clean_up_on_signal()?;
    match command {
        Command::Handout(arguments) => handout::write(&course, &arguments)?,
        Command::Grade(arguments) => return Ok(grade(&course, &arguments)?.show()),
        Command::Review(arguments) => review::review(&arguments)?,
        Command::Play(arguments) => play::play(&course, arguments)?,
        Command::Audit(arguments) => return audit::audit(&course, &arguments),
    }
    Ok(ExitCode::SUCCESS)
}
