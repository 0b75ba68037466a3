//! A group's own game: the sheet's loop, over their functions in confined processes.

use anyhow::Result;
use checks::{BuildError, Runner, Step, TheModel, Work};
use group::Game;
use text::tr;

use crate::arguments::PlayArguments;
use crate::compiler::ClassCompiler;
use crate::course::Course;
use crate::intake::Submission;
use crate::lone;

pub fn play(course: &Course, arguments: PlayArguments) -> Result<()> {
    let submission = lone::submission(&arguments.submission, arguments.name.as_deref())?;
    match (&arguments.subject, submission.subject()) {
        (None, Some(its_own)) => its_own.follow()?,
        (file, _) => drop(course.follow_subject(file.as_deref())?),
    }
    let building = ClassCompiler::open(course, &arguments.submission, arguments.unconfined)?;
    let (game, banner) = build(&submission, &building)?;
    game.play(arguments.game, &banner.join("\n"));
    Ok(())
}

/// The game, and the lines that say who plays, and where the model stands in.
fn build(
    submission: &Submission,
    building: &ClassCompiler,
) -> std::io::Result<(Game, Vec<String>)> {
    let mut game = Game::default();
    let mut banner = vec![submission.name.clone()];
    let mut work = Work::default();
    for exercise in Game::EXERCISES {
        let why_not = match submission.answers.get(&(exercise, Step::Rust)) {
            None => tr!("is missing", "est absent"),
            Some(answer) if answer.is_untouched => tr!("is not started", "n'est pas commencé"),
            Some(answer) => {
                let with_answer = work
                    .clone()
                    .with(exercise, Step::Rust, answer.source.clone());
                match building.compiler.start(&with_answer, exercise) {
                    Err(BuildError::DoesNotCompile(_)) => tr!("does not compile", "ne compile pas"),
                    started => {
                        game.add(exercise, started?);
                        work = with_answer;
                        continue;
                    }
                }
            }
        };
        banner.push(tr!(
            "{exercise} {why_not}: the reference stands in",
            "{exercise} {why_not} : le corrigé le remplace"
        ));
        game.add(exercise, Box::new(TheModel));
    }
    Ok((game, banner))
}
