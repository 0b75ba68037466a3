//! `cargo coach play`: the game, with whatever is finished.

use anyhow::{Result, bail};
use builder::Compiler;
use checks::{Callee, Exercise, Runner, Status, Step, Workspace};
use group::Game;
use text::{Text, tr};

use crate::arguments::PlayArguments;
use crate::bridge::Bridge;
use crate::progress::Progress;

/// The banner has two exercises on each line, so that the usual grid fits under it.
const BANNER_COLUMN: usize = 40;

/// Where a function comes from.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Finished(Step),
    /// Rust that calls a function which is finished only in pseudocode.
    Bridged,
    Missing,
}

pub fn play(workspace: &Workspace, progress: &Progress, arguments: PlayArguments) -> Result<()> {
    let parts = Game::EXERCISES.map(|exercise| part(progress, exercise, arguments.pseudocode));
    if parts.iter().all(|part| *part == Part::Missing) {
        bail!(tr!(
            "There is nothing to play yet: it takes one step that is done.\nNext: cargo coach",
            "Il n'y a encore rien à jouer : il faut au moins une étape terminée.\nEnsuite : cargo coach"
        ));
    }
    let compiler = Compiler::unconfined(workspace);
    let work = &progress.work;
    let mut game = Game::default();
    let mut labels = Vec::new();
    for (exercise, part) in Game::EXERCISES.into_iter().zip(parts) {
        let label = label(exercise, part);
        labels.push(tr!("{exercise}: {label}", "{exercise} : {label}"));
        let callee: Box<dyn Callee> = match part {
            Part::Finished(Step::Rust) => compiler
                .start(work, exercise)
                .map_err(std::io::Error::from)?,
            Part::Finished(Step::Pseudocode) => Box::new(work.pseudocode(exercise)),
            Part::Bridged => Box::new(Bridge::build(workspace, &compiler, work)?),
            Part::Missing => continue,
        };
        game.add(exercise, callee);
    }
    let lines = labels
        .chunks(2)
        .map(|pair| format!("{:BANNER_COLUMN$}{}", pair[0], pair[1]));
    game.play(arguments.game, &lines.collect::<Vec<_>>().join("\n"));
    Ok(())
}

fn part(progress: &Progress, exercise: Exercise, only_pseudocode: bool) -> Part {
    let has = |exercise, step, status| progress.standing(exercise, step).status == status;
    let can_bridge = exercise == Exercise::Grow
        && has(exercise, Step::Rust, Status::Waiting)
        && has(Exercise::Neighbours, Step::Pseudocode, Status::Passed);
    if !only_pseudocode && has(exercise, Step::Rust, Status::Passed) {
        Part::Finished(Step::Rust)
    } else if has(exercise, Step::Pseudocode, Status::Passed) {
        Part::Finished(Step::Pseudocode)
    } else if !only_pseudocode && can_bridge {
        Part::Bridged
    } else {
        Part::Missing
    }
}

fn label(exercise: Exercise, part: Part) -> Text {
    match (part, exercise) {
        (Part::Finished(Step::Rust), _) => Text("your Rust", "votre Rust"),
        (Part::Finished(Step::Pseudocode), _) => Text("your pseudocode", "votre pseudocode"),
        (Part::Bridged, _) => Text("your Rust, not checked yet", "votre Rust, non vérifié"),
        (Part::Missing, Exercise::GenerateGrid) => {
            Text("not ready, pattern lent", "pas prêt, motif fourni")
        }
        (Part::Missing, Exercise::DrawGame) => {
            Text("not ready, drawing lent", "pas prêt, dessin fourni")
        }
        (Part::Missing, Exercise::Grow) => Text(
            "not ready, so nothing moves",
            "pas prêt, donc rien ne bouge",
        ),
        (Part::Missing, _) => Text("not ready", "pas prêt"),
    }
}
