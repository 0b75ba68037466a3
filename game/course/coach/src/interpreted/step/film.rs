//! The moments of one run. Each is found by running it again, with the same draws and the same input.

use anyhow::{Result, bail};
use checks::{Call, Difference, Exercise, generator};
use pseudocode::moment::{Moment, Recording, Wanted};
use pseudocode::{Machine, Run};
use rand::Rng;
use text::tr;

use crate::interpreted::followed::{Answer, Followed};
use crate::interpreted::typing::Typing;

/// The characters that a cell takes in a drawing.
const CELL_WIDTH: usize = 2;

pub struct Film<'a> {
    followed: &'a Followed,
    seed: u64,
    typing: Typing,
    pub title: String,
    pub source: &'a str,
    /// The rank of the last moment.
    pub last: usize,
    /// The rank of the moment where it goes wrong, or else of the last.
    pub goal: usize,
    pub goes_wrong: bool,
    /// What to say at the goal.
    pub verdict: String,
}

impl<'a> Film<'a> {
    pub fn of(followed: &'a Followed) -> Result<Self> {
        let (title, source) = match followed {
            Followed::Answer(answer) => (title_of(answer), &answer.source),
            Followed::Lines(program) => (program.file.clone(), &program.source),
        };
        let mut film = Self {
            followed,
            seed: rand::random(),
            typing: Typing::default(),
            title,
            source,
            last: 0,
            goal: 0,
            goes_wrong: false,
            verdict: tr!("The program ends here.", "Le programme se termine ici."),
        };
        let (run, recording) = film.record(Wanted::Last)?;
        film.last = recording.count.moments.saturating_sub(1);
        film.goal = film.last;
        if let Err(error) = &run.result {
            film.goes_wrong = true;
            film.verdict = error.explanation().to_owned();
        } else if let Followed::Answer(answer) = followed {
            film.goes_wrong = !answer.passes();
            film.verdict = verdict_of(answer);
            film.goal = film.record(wrong_moment(answer, &run))?.1.count.wanted;
        }
        Ok(film)
    }

    /// The cell that the function is asked about.
    pub fn asked(&self) -> Option<(i64, i64)> {
        match self.followed {
            Followed::Answer(answer) => match answer.call {
                Call::Neighbours { x, y, .. } => Some((x as i64, y as i64)),
                _ => None,
            },
            Followed::Lines(_) => None,
        }
    }

    pub fn moment(&self, rank: usize) -> Option<Moment> {
        self.record(Wanted::Rank(rank)).ok()?.1.moment
    }

    fn record(&self, wanted: Wanted) -> Result<(Run, Recording)> {
        let mut run = match self.followed {
            Followed::Lines(program) => {
                let typing = self.typing.rerun();
                let mut rng = generator(self.seed);
                Machine::lend(program, |machine| {
                    machine.record_next_run(wanted);
                    machine.read_from(typing);
                    machine.run(program.main(), &[], None, move || rng.next_u64())
                })
            }
            Followed::Answer(answer) => {
                let is_waiting = answer.assessment.standing().waits_for().is_some();
                match answer.pseudocode.record(&answer.call, wanted) {
                    Ok(run) if !is_waiting => run,
                    _ => bail!(answer.conclusion("step")),
                }
            }
        };
        let recording = run.recording.take().expect("it was asked for");
        Ok((run, recording))
    }
}

fn title_of(answer: &Answer) -> String {
    let exercise = answer.assessment.exercise;
    match answer.assessment.first_failure() {
        Some((index, _)) => {
            let title = exercise.checks()[index].title;
            tr!("{exercise}: {title}", "{exercise} : {title}")
        }
        None if answer.is_for_the_rust => tr!(
            "{exercise}: your pseudocode, on the case that your Rust fails",
            "{exercise} : votre pseudocode, sur le cas que rate votre Rust"
        ),
        None => tr!("{exercise}: an example", "{exercise} : un exemple"),
    }
}

/// The moment that makes the first wrong cell, where the result has cells.
fn wrong_moment(answer: &Answer, run: &Run) -> Wanted {
    let Some(Difference::Cell(x, y)) = answer.assessment.difference() else {
        return Wanted::Last;
    };
    if answer.assessment.exercise != Exercise::DrawGame {
        return Wanted::Cell { x, y };
    }
    let mut lines = run.output.split_inclusive('\n');
    let above: usize = lines.by_ref().take(y).map(str::len).sum();
    let line = lines.next().unwrap_or_default();
    let place = line.char_indices().take(CELL_WIDTH * x + 1).last();
    Wanted::Output(above + place.map_or(0, |(at, _)| at))
}

fn verdict_of(answer: &Answer) -> String {
    let Some((_, failure)) = answer.assessment.first_failure() else {
        return answer.conclusion("step");
    };
    let what = match (answer.assessment.difference(), &failure.call) {
        (Some(Difference::Cell(x, y)), Call::Grow(_)) => tr!(
            "The cell x = {x}, y = {y} ends up wrong.",
            "La cellule x = {x}, y = {y} sera fausse."
        ),
        (Some(Difference::Cell(x, y)), _) => tr!(
            "The picture goes wrong at the cell x = {x}, y = {y}.",
            "Le dessin devient faux à la cellule x = {x}, y = {y}."
        ),
        (Some(Difference::Count { expected }), _) => tr!(
            "The result should be {expected}.",
            "Le résultat devrait être {expected}."
        ),
        _ => tr!(
            "This result is not the one expected.",
            "Ce résultat n'est pas celui attendu."
        ),
    };
    match failure.mistakes.first() {
        Some(mistake) => format!("{what}\n{}", mistake.advice()),
        None => what,
    }
}
