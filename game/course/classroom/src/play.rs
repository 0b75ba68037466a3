//! A group's own game: the sheet's loop, over their functions in confined processes.

use std::io;
use std::path::Path;

use builder::{BuildError, Program};
use checks::{Call, Exercise, Fault, Grid, Step, Subject, Value};
use console::{Console, Options};
use text::{closest, fold, printable, tr};

use crate::course::Course;
use crate::intake::{self, Submission};
use crate::workshop::Workshop;

struct Game {
    workshop: Workshop,
    /// In the order of [`Exercise::ALL`].
    programs: Vec<(Program, tempfile::TempDir)>,
    /// Who plays, and where the reference stands in.
    banner: Vec<String>,
}

/// Ends the process when the game ends.
pub fn play(
    course: &Course,
    path: &Path,
    name: Option<&str>,
    options: Options,
    may_be_unconfined: bool,
) -> io::Result<bool> {
    let submission = choose(intake::read(path)?, name)?;
    let game = std::rc::Rc::new(Game::build(course, &submission, Workshop::open(course, path, may_be_unconfined)?)?);
    let (seed, counter) = (options.seed, game.clone());
    let mut console = Console::new(options, move |grid| counter.counts(grid));
    if !cli::is_screen() {
        game.banner.iter().for_each(cli::note);
    }

    let mut grid = console
        .generate(|width, height, _| game.grid(Exercise::GenerateGrid, Call::GenerateGrid { width, height, seed }));
    for step in 0_u64.. {
        console.clear();
        game.banner.iter().filter(|_| cli::is_screen()).for_each(|line| console.print(line));
        console.print(&format!("Step : {step}"));
        console.draw(|grid| game.picture(grid), &grid);
        console.grow(|grid| *grid = game.grid(Exercise::Grow, Call::Grow(grid.clone())), &mut grid);
        console.sleep();
    }
    Ok(true)
}

fn choose(mut submissions: Vec<Submission>, name: Option<&str>) -> io::Result<Submission> {
    let named = name.and_then(|name| submissions.iter().position(|submission| fold(&submission.name) == fold(name)));
    if let Some(index) = named.or((submissions.len() == 1 && name.is_none()).then_some(0)) {
        return Ok(submissions.swap_remove(index));
    }
    let names = || submissions.iter().map(|submission| submission.name.as_str());
    let choices = name
        .and_then(|name| closest(name, names()))
        .map_or_else(|| names().collect::<Vec<_>>().join("\n    "), str::to_owned);
    Err(io::Error::other(tr!(
        "Choose a submission with --name:\n    {choices}",
        "Choisissez un rendu avec --name :\n    {choices}"
    )))
}

impl Game {
    fn build(course: &Course, submission: &Submission, workshop: Workshop) -> io::Result<Self> {
        let (mut programs, mut banner, mut neighbours) =
            (Vec::new(), vec![submission.name.clone()], workshop.neighbours.clone());
        for exercise in Exercise::ALL {
            let own = match submission.answers.get(&(exercise, Step::Rust)) {
                None => Err(tr!("is missing", "est absent")),
                Some(answer) if answer.is_untouched => Err(tr!("is not started", "n'est pas commencé")),
                Some(answer) => match workshop.build(exercise, &answer.text, &neighbours) {
                    Err(BuildError::DoesNotCompile(_)) => Err(tr!("does not compile", "ne compile pas")),
                    built => Ok((built?, answer)),
                },
            };
            let built = match own {
                Ok((built, answer)) => {
                    if exercise == Exercise::Neighbours {
                        neighbours = workshop.lend_neighbours(&answer.text)?;
                    }
                    built
                }
                Err(why) => {
                    banner.push(tr!(
                        "{exercise} {why}: the reference stands in",
                        "{exercise} {why} : le corrigé le remplace"
                    ));
                    workshop.build(exercise, &course.reference(exercise, Step::Rust)?, &neighbours)?
                }
            };
            programs.push(built);
        }
        Ok(Self { workshop, programs, banner })
    }

    fn grid(&self, exercise: Exercise, call: Call) -> Grid {
        match self.values(exercise, &[call]).pop() {
            Some(Value::Grid(grid)) => grid,
            _ => stop(exercise, &Fault::Exited),
        }
    }

    fn picture(&self, grid: &[Vec<bool>]) -> String {
        match self.values(Exercise::DrawGame, &[Call::DrawGame(grid.to_vec())]).pop() {
            Some(Value::Text(picture)) => printable(&picture.replace("\r\n", "\n")),
            _ => stop(Exercise::DrawGame, &Fault::Exited),
        }
    }

    fn counts(&self, grid: &[Vec<bool>]) -> Vec<Vec<usize>> {
        let count = |value| {
            if let Value::Count(count) = value { count as usize } else { stop(Exercise::Neighbours, &Fault::Exited) }
        };
        let row = |y: usize| {
            let calls: Vec<Call> = (0..grid[y].len()).map(|x| Call::Neighbours { grid: grid.to_vec(), x, y }).collect();
            self.values(Exercise::Neighbours, &calls).into_iter().map(count).collect()
        };
        (0..grid.len()).map(row).collect()
    }

    fn values(&self, exercise: Exercise, calls: &[Call]) -> Vec<Value> {
        let outcomes = self.workshop.subject(&self.programs[exercise as usize].0).call_all(calls);
        outcomes.into_iter().map(|outcome| outcome.result.unwrap_or_else(|fault| stop(exercise, &fault))).collect()
    }
}

fn stop(exercise: Exercise, fault: &Fault) -> ! {
    cli::refuse(tr!("{exercise} stops the game.\n{}", "{exercise} arrête le jeu.\n{}", fault.describe()))
}
