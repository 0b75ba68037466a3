//! `cargo coach play`: the game, with whatever is finished.

use anyhow::{Result, bail};
use builder::Compiler;
use checks::{Exercise, Status, Step, Workspace};
use group::Game;
use text::{Text, tr};

use crate::arguments::PlayArguments;
use crate::finished::finished_function;
use crate::progress::Progress;

/// The banner has two exercises on each line, so that the usual grid fits under it.
const BANNER_COLUMN: usize = 40;

/// Where a function comes from.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Finished(Step),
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
        if let Part::Finished(step) = part {
            game.add(
                exercise,
                finished_function(&compiler, work, exercise, step)?,
            );
        }
    }
    let lines = labels
        .chunks(2)
        .map(|pair| format!("{:BANNER_COLUMN$}{}", pair[0], pair[1]));
    game.play(arguments.game, &lines.collect::<Vec<_>>().join("\n"));
    Ok(())
}

fn part(progress: &Progress, exercise: Exercise, only_pseudocode: bool) -> Part {
    let has = |exercise, step, status| progress.standing(exercise, step).status == status;
    if !only_pseudocode && has(exercise, Step::Rust, Status::Passed) {
        Part::Finished(Step::Rust)
    } else if has(exercise, Step::Pseudocode, Status::Passed) {
        Part::Finished(Step::Pseudocode)
    } else {
        Part::Missing
    }
}

fn label(exercise: Exercise, part: Part) -> Text {
    match (part, exercise) {
        (Part::Finished(Step::Rust), _) => Text("your Rust", "votre Rust"),
        (Part::Finished(Step::Pseudocode), _) => Text("your pseudocode", "votre pseudocode"),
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
