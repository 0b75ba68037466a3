//! Plays the game's last step again in a child process, which is this same program.
//!
//! The child reads the step's start on its standard input, goes as far as the suspect that it is
//! given, and tells by its exit status what came of it.

use std::io::{self, Write};
use std::process::{Command, Stdio, exit};
use std::time::Duration;
use std::{env, panic, thread};

use harness::{Call, Generator, Grid, Panic, Watch};

use super::suspect::{Suspect, Trouble, has_size, place};
use crate::counts;

const SUSPECT_VARIABLE: &str = "LIFE_REPLAY";
/// The environment variable that says where the game panicked, if it did.
const PLACE_VARIABLE: &str = "LIFE_REPLAY_PANIC";

const EXIT_INNOCENT: i32 = 0;
const EXIT_SAME_PANIC: i32 = 70;
const EXIT_WRONG_SHAPE: i32 = 71;
/// The child went over its limit of time or memory. Any status that is not listed here is read the
/// same way, since it means that the child was aborted.
const EXIT_OVER_LIMIT: i32 = 72;

/// The four functions of the game.
#[derive(Clone, Copy)]
pub struct Functions {
    pub generate_grid: fn(usize, usize, &mut Generator) -> Grid,
    pub neighbours: fn(&[Vec<bool>], usize, usize) -> usize,
    pub draw_game: fn(&[Vec<bool>]) -> String,
    pub grow: fn(&mut Grid),
}

/// What a step starts from.
#[derive(Clone)]
pub(super) enum Start {
    /// Nothing yet: the grid is to be generated.
    Seed { size: (usize, usize), seed: u64 },
    /// A grid that is still to be drawn.
    Pattern(Grid),
    /// A grid that was drawn, and is to grow.
    Shown(Grid),
}

impl Start {
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Seed { size, .. } => *size,
            Self::Pattern(grid) | Self::Shown(grid) => {
                (grid.first().map_or(0, Vec::len), grid.len())
            }
        }
    }

    /// How long the step may take. A right answer needs about a twentieth of that.
    pub fn time_limit(&self) -> Duration {
        const LEAST_TIME: Duration = Duration::from_secs(2);
        const MICROSECONDS_PER_CELL: u64 = 20;
        let (width, height) = self.size();
        LEAST_TIME + Duration::from_micros(MICROSECONDS_PER_CELL * (width * height) as u64)
    }

    /// The functions that the step calls, in the order in which it calls them.
    fn suspects(&self) -> &'static [Suspect] {
        match self {
            Self::Seed { .. } => &[Suspect::GenerateGrid, Suspect::DrawGame],
            Self::Pattern(_) => &[Suspect::DrawGame],
            Self::Shown(_) => &[Suspect::Neighbours, Suspect::Grow, Suspect::DrawGame],
        }
    }

    /// Encodes the start as the step's first call, in the harness's own notation.
    fn encode(&self) -> String {
        let call = match self.clone() {
            Self::Seed {
                size: (width, height),
                seed,
            } => Call::GenerateGrid {
                width,
                height,
                seed,
            },
            Self::Pattern(grid) => Call::DrawGame(grid),
            Self::Shown(grid) => Call::Grow(grid),
        };
        call.encode()
    }

    fn decode(line: &str) -> Option<Self> {
        match Call::decode(line)? {
            Call::GenerateGrid {
                width,
                height,
                seed,
            } => Some(Self::Seed {
                size: (width, height),
                seed,
            }),
            Call::DrawGame(grid) => Some(Self::Pattern(grid)),
            Call::Grow(grid) => Some(Self::Shown(grid)),
            Call::Neighbours { .. } => None,
        }
    }
}

/// What to tell the student, if one of the four functions causes this trouble on its own.
pub(super) fn accusation(start: &Start, trouble: &Trouble) -> Option<String> {
    let is_runaway = matches!(
        trouble,
        Trouble::Endless | Trouble::TooMuchMemory | Trouble::Abort
    );
    for &suspect in start.suspects() {
        match replay(suspect, start, trouble).ok()? {
            Some(EXIT_INNOCENT) => {}
            Some(EXIT_SAME_PANIC) => return Some(suspect.accuse(trouble)),
            // Whatever the next function did with such a grid is not its fault.
            Some(EXIT_WRONG_SHAPE) => {
                let (width, height) = start.size();
                return Some(suspect.accuse(&Trouble::WrongShape(width, height)));
            }
            _ if is_runaway => return Some(suspect.accuse(trouble)),
            _ => {}
        }
    }
    None
}

/// The child's exit status, unless a signal ended it.
fn replay(suspect: Suspect, start: &Start, trouble: &Trouble) -> io::Result<Option<i32>> {
    let mut command = Command::new(env::current_exe()?);
    command.env(SUSPECT_VARIABLE, suspect.exercise());
    if let Trouble::Panic(panic) = trouble {
        command.env(PLACE_VARIABLE, place(panic));
    }
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let sent = child
        .stdin
        .take()
        .map(|mut input| input.write_all(start.encode().as_bytes()));
    let status = child.wait()?;
    sent.transpose()?;
    Ok(status.code())
}

/// In a child that [`accusation`] started, replays the step and never returns. Elsewhere it does
/// nothing.
pub(crate) fn replay_if_asked(functions: Functions) {
    let Ok(name) = env::var(SUSPECT_VARIABLE) else {
        return;
    };
    let suspect = Suspect::ALL
        .into_iter()
        .find(|suspect| suspect.exercise() == name);
    let start = Start::decode(&io::read_to_string(io::stdin()).unwrap_or_default());
    let Some((suspect, start)) = suspect.zip(start) else {
        exit(EXIT_INNOCENT)
    };

    panic::set_hook(Box::new(|info| {
        let is_same = env::var(PLACE_VARIABLE).is_ok_and(|games| games == place(&Panic::new(info)));
        exit(if is_same {
            EXIT_SAME_PANIC
        } else {
            EXIT_INNOCENT
        })
    }));
    let mut watch = Watch::new(start.time_limit());
    thread::spawn(move || {
        watch.wait();
        exit(EXIT_OVER_LIMIT)
    });
    exit(play_up_to(suspect, start, functions))
}

fn play_up_to(suspect: Suspect, start: Start, functions: Functions) -> i32 {
    let size @ (width, height) = start.size();
    let grid = match start {
        Start::Shown(grid) if suspect == Suspect::Neighbours => {
            counts::of(&grid, functions.neighbours);
            return EXIT_INNOCENT;
        }
        Start::Shown(mut grid) => {
            (functions.grow)(&mut grid);
            grid
        }
        Start::Seed { seed, .. } => {
            (functions.generate_grid)(width, height, &mut harness::generator(seed))
        }
        Start::Pattern(grid) => grid,
    };
    if !has_size(&grid, size) {
        return EXIT_WRONG_SHAPE;
    }
    if suspect == Suspect::DrawGame {
        (functions.draw_game)(&grid);
    }
    EXIT_INNOCENT
}
