//! A group's own game: the sheet's loop, over their functions in confined processes.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, bail};
use checks::{BuildError, Call, Exercise, Fault, Grid, Runner, Step, Subject, Value};
use console::Console;
use text::{closest, fold, printable, tr};

use crate::arguments::PlayArguments;
use crate::course::Course;
use crate::intake::{self, Submission};
use crate::roster::{self, Directory};
use crate::workshop::Workshop;

/// The exercises that the sheet's loop calls.
const PLAYED: [Exercise; 4] = [
    Exercise::GenerateGrid,
    Exercise::Neighbours,
    Exercise::DrawGame,
    Exercise::Grow,
];

struct Game {
    subjects: BTreeMap<Exercise, Box<dyn Subject>>,
    /// Who plays, and where the reference stands in.
    banner: Vec<String>,
}

pub fn play(course: &Course, arguments: PlayArguments) -> Result<()> {
    let submissions = intake::read(&arguments.submission, None)?.submissions;
    let entries = roster::entries(submissions, &Directory::default());
    let named = entries.into_iter().map(|entry| entry.submission);
    let submission = choose(named.collect(), arguments.name.as_deref())?;
    let workshop = Workshop::open(course, &arguments.submission, arguments.unconfined)?;
    let game = Rc::new(Game::build(&submission, &workshop)?);
    let seed = arguments.game.seed;
    let counter = game.clone();
    let mut console = Console::new(arguments.game, move |grid| counter.counts(grid));
    if !cli::is_screen() {
        cli::note(game.banner.join("\n"));
    }

    let mut grid = if console.has_pattern() {
        console.pattern()
    } else {
        let call = Call::GenerateGrid {
            width: console.width(),
            height: console.height(),
            seed,
        };
        game.grid(Exercise::GenerateGrid, call, &console)
    };
    let banner = if cli::is_screen() {
        printable(&game.banner.join("\n")) + "\n"
    } else {
        String::new()
    };
    for step in 0_u64.. {
        let picture = game.picture(&grid);
        console.clear();
        cli::print(&format!("{banner}Step : {step}\n"));
        console.show(&picture, &grid);
        if console.is_last(step) {
            break;
        }
        grid = game.grid(Exercise::Grow, Call::Grow(grid), &console);
        console.sleep();
    }
    Ok(())
}

/// Picks the submission that has this name. If there is only one, the name may be left out.
fn choose(mut submissions: Vec<Submission>, name: Option<&str>) -> Result<Submission> {
    let names: Vec<&str> = submissions
        .iter()
        .map(|submission| submission.name.as_str())
        .collect();
    let chosen = match name {
        Some(name) => names.iter().position(|known| fold(known) == fold(name)),
        None if names.len() == 1 => Some(0),
        None => None,
    };
    if let Some(index) = chosen {
        return Ok(submissions.swap_remove(index));
    }
    let choices = match name.and_then(|name| closest(name, names.iter().copied())) {
        Some(nearest) => nearest.to_owned(),
        None => names.join("\n    "),
    };
    bail!(tr!(
        "Choose a submission with --name:\n    {choices}",
        "Choisissez un rendu avec --name :\n    {choices}"
    ))
}

impl Game {
    fn build(submission: &Submission, workshop: &Workshop) -> std::io::Result<Self> {
        let mut game = Self {
            subjects: BTreeMap::new(),
            banner: vec![submission.name.clone()],
        };
        let mut work = workshop.references.clone();
        for exercise in PLAYED {
            let why_not = match submission.answers.get(&(exercise, Step::Rust)) {
                None => tr!("is missing", "est absent"),
                Some(answer) if answer.is_untouched => tr!("is not started", "n'est pas commencé"),
                Some(answer) => {
                    let with_answer =
                        work.clone()
                            .with(exercise, Step::Rust, answer.source.clone());
                    match workshop.compiler.start(&with_answer, exercise) {
                        Err(BuildError::DoesNotCompile(_)) => {
                            tr!("does not compile", "ne compile pas")
                        }
                        started => {
                            game.subjects.insert(exercise, started?);
                            work = with_answer;
                            continue;
                        }
                    }
                }
            };
            game.banner.push(tr!(
                "{exercise} {why_not}: the reference stands in",
                "{exercise} {why_not} : le corrigé le remplace"
            ));
            game.subjects
                .insert(exercise, workshop.compiler.start(&work, exercise)?);
        }
        Ok(game)
    }

    fn grid(&self, exercise: Exercise, call: Call, console: &Console) -> Grid {
        let Some(Value::Grid(grid)) = self.values(exercise, &[call]).pop() else {
            stop(exercise, &Fault::Exited)
        };
        let width = console.width();
        let height = console.height();
        if grid.len() != height || grid.iter().any(|row| row.len() != width) {
            cli::refuse(tr!(
                "{exercise} stops the game.\nIts grid does not have {height} rows of {width} cells.",
                "{exercise} arrête le jeu.\nSa grille n'a pas {height} lignes de {width} cellules."
            ));
        }
        grid
    }

    fn picture(&self, grid: &[Vec<bool>]) -> String {
        match self
            .values(Exercise::DrawGame, &[Call::DrawGame(grid.to_vec())])
            .pop()
        {
            Some(Value::Text(picture)) => printable(&picture.replace("\r\n", "\n")),
            _ => stop(Exercise::DrawGame, &Fault::Exited),
        }
    }

    fn counts(&self, grid: &[Vec<bool>]) -> Vec<Vec<usize>> {
        let count = |value| match value {
            Value::Count(count) => count as usize,
            _ => stop(Exercise::Neighbours, &Fault::Exited),
        };
        let mut counts = Vec::new();
        for (y, row) in grid.iter().enumerate() {
            let calls: Vec<Call> = (0..row.len())
                .map(|x| Call::Neighbours {
                    grid: grid.to_vec(),
                    x,
                    y,
                })
                .collect();
            counts.push(
                self.values(Exercise::Neighbours, &calls)
                    .into_iter()
                    .map(count)
                    .collect(),
            );
        }
        counts
    }

    /// The values that these calls return. It ends the game if one of them gives no value.
    fn values(&self, exercise: Exercise, calls: &[Call]) -> Vec<Value> {
        let mut values = Vec::new();
        for outcome in self.subjects[&exercise].call_all(calls) {
            match outcome.result {
                Ok(value) => values.push(value),
                Err(fault) => stop(exercise, &fault),
            }
        }
        values
    }
}

fn stop(exercise: Exercise, fault: &Fault) -> ! {
    cli::refuse(tr!(
        "{exercise} stops the game.\n{}",
        "{exercise} arrête le jeu.\n{}",
        fault.describe()
    ))
}
