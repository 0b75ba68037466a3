//! Shows any automaton in the terminal.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use chance::Generator;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::prelude::{Buffer, Rect};
use text::{Text, tr};

use super::automaton::Automaton;
use super::board::{Board, Size};
use super::painter::{Painter, dots_per_character};
use crate::pictures::Picture;
use crate::terminal::{self, KeyHint, Screen, Tick};

const KEYS: &[KeyHint] = &[
    (Text("q", "q"), Text("quit", "quitter")),
    (Text("space", "espace"), Text("pause", "pause")),
    (Text("n", "n"), Text("step", "un pas")),
    (Text("+ -", "+ -"), Text("speed", "vitesse")),
];
/// Steps a second.
const SPEEDS: [u32; 6] = [1, 3, 6, 12, 25, 60];
const FIRST_SPEED: usize = 3;
/// The columns and rows of a terminal that does not tell.
const USUAL_SCREEN: (usize, usize) = (80, 24);
const FOOTER_ROWS: usize = 4;

/// An automaton with what is particular to it on the screen.
pub(super) trait Show {
    const KEYS: &[KeyHint] = &[];

    fn picture(&self) -> Picture;
    /// Of one line or two.
    fn status(&self) -> String;
    fn step(&mut self);
    fn press(&mut self, _: KeyCode) {}
}

/// Runs an automaton on a grid that fills the terminal, until `q` is pressed. `start` picks each
/// cell's first state.
pub fn watch<A: Automaton>(automaton: A, mut start: impl FnMut(&mut Generator) -> A::State) {
    let rng = chance::generator(rand::random());
    let board = Board::new::<A>(room(), rng, |_, _, rng| start(rng));
    if let Err(error) = play::<A>(Plain { automaton, board }, "lab fire --out fire.gif") {
        cli::refuse(error);
    }
}

/// An automaton with no keys of its own.
struct Plain<A: Automaton> {
    automaton: A,
    board: Board<A::State>,
}

impl<A: Automaton> Show for Plain<A> {
    fn picture(&self) -> Picture {
        self.board.picture::<A>()
    }

    fn status(&self) -> String {
        tr!("Step {}", "Étape {}", self.board.steps)
    }

    fn step(&mut self) {
        self.board.step(&self.automaton);
    }
}

/// The cells that the terminal has room for.
pub(super) fn room() -> Size {
    let (columns, rows) = cli::screen_size().unwrap_or(USUAL_SCREEN);
    let rows = rows.saturating_sub(FOOTER_ROWS).max(1);
    Size {
        width: columns,
        height: rows * dots_per_character(),
    }
}

/// `instead` is a command that works without a terminal.
pub(super) fn play<A: Automaton>(show: impl Show, instead: &str) -> Result<()> {
    let mut player = Player {
        show,
        painter: Painter::for_terminal::<A>(),
        speed: FIRST_SPEED,
        is_paused: false,
        stepped: Instant::now(),
    };
    terminal::show(&mut player, instead)
}

struct Player<S> {
    show: S,
    painter: Painter,
    /// An index into [`SPEEDS`].
    speed: usize,
    is_paused: bool,
    stepped: Instant,
}

impl<S: Show> Screen for Player<S> {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let mut lines = terminal::wrapped(&self.show.status(), area.width);
        lines.extend(terminal::key_lines(&[KEYS, S::KEYS].concat(), area.width));
        let above = terminal::footer(lines, area, buffer);
        self.painter.draw(&self.show.picture(), above, buffer);
    }

    fn handle(&mut self, event: &Event) -> ControlFlow<()> {
        let Some(key) = terminal::key(event) else {
            return ControlFlow::Continue(());
        };
        match key.code {
            KeyCode::Char('q') | KeyCode::Esc => return ControlFlow::Break(()),
            _ if terminal::is_interrupt(key) => return ControlFlow::Break(()),
            KeyCode::Char(' ') => self.is_paused = !self.is_paused,
            KeyCode::Char('n') => {
                self.is_paused = true;
                self.show.step();
            }
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            other => self.show.press(other),
        }
        ControlFlow::Continue(())
    }

    fn tick(&mut self) -> Tick {
        let interval = Duration::from_secs(1) / SPEEDS[self.speed];
        if self.is_paused || self.stepped.elapsed() < interval {
            return Tick::Unchanged;
        }
        self.stepped = Instant::now();
        self.show.step();
        Tick::Changed
    }
}
