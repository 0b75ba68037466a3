//! The student's tool: where you stand, and what to do next.

mod accidents;
mod arguments;
mod choice;
mod finished;
mod hint;
mod interpreted;
mod lost;
mod memory;
mod merge;
mod nearby;
mod play;
mod progress;
mod replace;
mod reset;
mod screen;
mod signing;
mod submit;
mod terminal;
mod watch;

use std::process::ExitCode;

use anyhow::{Context, Result};
use checks::{Exercise, Work, Workspace};
use text::{Text, tr};

use self::arguments::{Arguments, Command};
use self::choice::Choice;
use self::memory::Memory;
use self::progress::Progress;
use self::watch::Watch;

fn main() -> ExitCode {
    run(cli::arguments()).unwrap_or_else(|error| cli::refuse(terminal::wrapped(&error.to_string())))
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let workspace = Workspace::find().with_context(|| {
        tr!(
            "Run `cargo coach` from the lab's folder.",
            "Lancez `cargo coach` depuis le dossier du TP."
        )
    })?;
    let memory = Memory::open(&workspace)?;
    let assess = || Progress::assess(Work::open(&workspace.answers), &workspace, &memory);
    let watch = |choice: Choice| {
        let watch = Watch {
            workspace: &workspace,
            memory: &memory,
            named: remember(choice.exercise, &memory),
        };
        watch.run();
        Ok(ExitCode::SUCCESS)
    };

    match arguments.command {
        None if arguments.watch => watch(arguments.choice),
        Some(Command::Watch(choice)) => watch(choice),
        Some(Command::Help) => {
            cli::print(&cli::help::<Arguments>());
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::OnPseudocode(command)) => command.run(&workspace, |named| {
            let in_hand = assess().in_hand(remember(named, &memory), &memory);
            in_hand.unwrap_or(Exercise::ALL[0])
        }),
        None => {
            let named = remember(arguments.choice.exercise, &memory);
            let progress = assess();
            terminal::say(&screen::overview(&progress, named, &memory).to_string());
            let is_done = match named {
                Some(exercise) => progress.is_done(exercise),
                None => Exercise::ALL
                    .into_iter()
                    .all(|exercise| progress.is_done(exercise)),
            };
            Ok(if is_done {
                ExitCode::SUCCESS
            } else {
                ExitCode::FAILURE
            })
        }
        Some(Command::Hint(choice)) => {
            let named = remember(choice.exercise, &memory);
            let more = Text(
                "For the next one: cargo coach hint",
                "Pour le suivant : cargo coach hint",
            );
            terminal::say(&hint::hint(&workspace, &assess(), named, &memory, more));
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Play(arguments)) => {
            play::play(&workspace, &assess(), arguments)?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Reset { what, step }) => {
            reset::reset(&workspace, &what, step)?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Merge { theirs }) => {
            merge::merge(&workspace, &theirs)?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Submit { students }) => {
            let record = signing::ask_for_record(&workspace, students)?;
            submit::submit(&workspace, &record, &assess())?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// The exercise that the student named, which is the one in hand from now on.
fn remember(named: Option<Exercise>, memory: &Memory) -> Option<Exercise> {
    named.inspect(|&exercise| memory.choose(exercise))
}
