//! The student's tool: where you stand, and what to do next.

mod accidents;
mod arguments;
mod finished;
mod followed;
mod hint;
mod lost;
mod memory;
mod merge;
mod names;
mod nearby;
mod play;
mod progress;
mod replace;
mod reset;
mod run;
mod screen;
mod signing;
mod step;
mod submit;
mod terminal;
mod trace;
mod translate;
mod typing;
mod watch;

use std::process::ExitCode;

use anyhow::{Context, Result};
use checks::{Exercise, Work, Workspace};
use text::{Text, tr};

use self::arguments::{Arguments, Choice, Command, ToFollow};
use self::followed::Followed;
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
    let followed = |ToFollow { name }| match name {
        Some(name) => Followed::named(&workspace, &name),
        None => {
            let in_hand = assess().in_hand(None, &memory);
            Ok(Followed::exercise(
                &workspace,
                in_hand.unwrap_or(Exercise::ALL[0]),
            ))
        }
    };

    let watch = |choice| {
        let watch = Watch {
            workspace: &workspace,
            memory: &memory,
            named: remember(choice, &memory),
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
        Some(Command::Translate(choice)) => {
            let progress = assess();
            let in_hand = progress.in_hand(remember(choice, &memory), &memory);
            translate::translate(&workspace, in_hand.unwrap_or(Exercise::ALL[0]))?;
            Ok(ExitCode::SUCCESS)
        }
        None => {
            let named = remember(arguments.choice, &memory);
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
            let named = remember(choice, &memory);
            let more = Text(
                "For the next one: cargo coach hint",
                "Pour le suivant : cargo coach hint",
            );
            terminal::say(&hint::hint(&workspace, &assess(), named, &memory, more));
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Trace(named)) => trace::trace(&followed(named)?),
        Some(Command::Step(named)) => step::step(&followed(named)?),
        Some(Command::Run { file }) => run::run(&workspace, &file),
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
fn remember(choice: Choice, memory: &Memory) -> Option<Exercise> {
    let exercise = choice.exercise?;
    memory.choose(exercise);
    Some(exercise)
}
