//! What a step gets when it passes at last: a word, and its function at work on a glider.

use std::io;

use builder::Compiler;
use checks::{
    Call, Callee, Exercise, Grid, Judge, Pseudocode, Runner, Step, TheModel, Value, Work, frame,
    frame_grid, grid, side_by_side,
};
use cli::Style;
use group::Game;
use text::{printable, tr};

const GLIDER: [&str; 6] = ["......", "..*...", "...*..", ".***..", "......", "......"];
const FRAMES: usize = 4;

/// A function that passes, beside those that it passed with.
pub fn finished_function(
    compiler: &Compiler,
    work: &Work,
    exercise: Exercise,
    step: Step,
) -> io::Result<Box<dyn Callee>> {
    let judged = exercise
        .needs()
        .map(|_| Judge::new(compiler).assess(work, exercise, step).work);
    let work = judged.as_ref().unwrap_or(work);
    Ok(match step {
        Step::Pseudocode => Box::new(Pseudocode::of(work, exercise)),
        Step::Rust => compiler.start(work, exercise)?,
    })
}

pub fn cheer(exercise: Exercise, step: Step, function: Option<&dyn Callee>) -> String {
    let title = step.title();
    let word = Style::Green.paint(&tr!(
        "Well done! {exercise}, {title}: every check passes.",
        "Bravo ! {exercise}, {title} : toutes les vérifications passent."
    ));
    let Some(frames) = function.and_then(|function| frames(exercise, function)) else {
        return word;
    };
    let panels = Vec::from_iter(
        frames
            .iter()
            .map(|frame| Vec::from_iter(frame.lines().map(printable))),
    );
    let frames = side_by_side(&panels, 4);
    tr!(
        "{word} Here is your function at work:\n{frames}",
        "{word} Voici votre fonction à l'œuvre :\n{frames}"
    )
}

fn frames(exercise: Exercise, function: &dyn Callee) -> Option<Vec<String>> {
    let picture = |call: Call| match function.call(&call).result {
        Ok(Value::Grid(grid)) => Some(frame_grid(&grid)),
        Ok(Value::Text(text)) => Some(in_the_gliders_frame(&text)),
        _ => None,
    };
    let generations = generations(if exercise == Exercise::Grow {
        function
    } else {
        &TheModel
    });
    match exercise {
        Exercise::GenerateGrid => {
            let seeds = 0..FRAMES as u64;
            seeds
                .map(|seed| {
                    picture(Call::GenerateGrid {
                        width: 6,
                        height: 4,
                        seed,
                    })
                })
                .collect()
        }
        Exercise::Neighbours => {
            let counts = Game::all_counts(function, &generations[0]).ok()?;
            let row = |row: &Vec<usize>| {
                Vec::from_iter(row.iter().map(usize::to_string)).join(" ") + "\n"
            };
            Some(vec![
                frame_grid(&generations[0]),
                frame(&String::from_iter(counts.iter().map(row))),
            ])
        }
        Exercise::DrawGame => generations
            .into_iter()
            .map(Call::DrawGame)
            .map(picture)
            .collect(),
        Exercise::Grow => Some(generations.iter().map(|grid| frame_grid(grid)).collect()),
        #[allow(unreachable_patterns, reason = "an instructor may add exercises")]
        _ => None,
    }
}

fn generations(grow: &dyn Callee) -> Vec<Grid> {
    let mut grids = vec![grid(&GLIDER)];
    while grids.len() < FRAMES
        && let Ok(Value::Grid(next)) = grow
            .call(&Call::Grow(grids[grids.len() - 1].clone()))
            .result
    {
        grids.push(next);
    }
    grids
}

/// A frame of the grid's size, so that the glider is seen to move within it.
fn in_the_gliders_frame(picture: &str) -> String {
    let width = 2 * GLIDER[0].len() - 1;
    let border = format!("+{}+\n", "-".repeat(width));
    let lines = picture
        .lines()
        .chain(std::iter::repeat(""))
        .take(GLIDER.len());
    let rows = String::from_iter(lines.map(|line| format!("|{:width$}|\n", line.trim_end())));
    format!("{border}{rows}{border}")
}
