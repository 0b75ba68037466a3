//! Shows any automaton in the terminal.

use std::io;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::prelude::{Buffer, Color, Line, Rect};
use text::{Text, tr};

use super::board::Board;
use super::{Automaton, Generator, Look};
use crate::pictures::Picture;
use crate::terminal::{self, Screen};

const KEYS: &[(Text, Text)] = &[
    (Text("q", "q"), Text("quit", "quitter")),
    (Text("space", "espace"), Text("pause", "pause")),
    (Text("n", "n"), Text("step", "un pas")),
    (Text("+ -", "+ -"), Text("speed", "vitesse")),
];
/// Steps a second.
const SPEEDS: [u32; 6] = [1, 3, 6, 12, 25, 60];

/// An automaton with what is particular to it on the screen.
pub(super) trait Show {
    const KEYS: &[(Text, Text)] = &[];

    fn picture(&self) -> Picture;
    fn status(&self) -> String;
    fn step(&mut self);
    fn press(&mut self, _: KeyCode) {}
}

/// Runs an automaton on a grid that fills the terminal, until `q` is pressed. `start` picks each cell's first state.
pub fn watch<A: Automaton>(automaton: A, mut start: impl FnMut(&mut Generator) -> A::State) {
    let (width, height) = room();
    let board = Board::new::<A>(width, height, Generator::seed_from_u64(rand::random()), |_, _, rng| start(rng));
    play::<A>(Plain(automaton, board), "lab fire --out fire.gif").unwrap_or_else(|error| cli::refuse(error));
}

struct Plain<A: Automaton>(A, Board<A::State>);

impl<A: Automaton> Show for Plain<A> {
    fn picture(&self) -> Picture {
        self.1.picture::<A>()
    }

    fn status(&self) -> String {
        tr!("Step {}", "Étape {}", self.1.steps)
    }

    fn step(&mut self) {
        self.1.step(&self.0);
    }
}

/// The cells that the terminal has room for.
pub(super) fn room() -> (usize, usize) {
    let (columns, rows) = cli::screen_size().unwrap_or((80, 24));
    (columns, rows.saturating_sub(3).max(1) * if cli::is_coloured() { 2 } else { 1 })
}

pub(super) fn play<A: Automaton>(show: impl Show, instead: &str) -> io::Result<()> {
    let looks = A::STATES.iter().map(|&(_, look)| look).collect();
    terminal::show(
        &mut Player {
            show,
            looks,
            is_coloured: cli::is_coloured(),
            speed: 3,
            is_paused: false,
            stepped: Instant::now(),
        },
        instead,
    )
}

struct Player<S> {
    show: S,
    looks: Vec<Look>,
    is_coloured: bool,
    speed: usize,
    is_paused: bool,
    stepped: Instant,
}

impl<S: Show> Screen for Player<S> {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let mut lines = vec![Line::raw(self.show.status())];
        lines.extend(terminal::key_lines(&[KEYS, S::KEYS].concat(), area.width));
        let (area, picture) = (terminal::footer(lines, area, buffer), self.show.picture());
        // In colour a character is two dots, one above the other.
        let tall = 1 + usize::from(self.is_coloured);
        let fit = (f64::from(area.width) / picture.width as f64)
            .min(f64::from(area.height) * tall as f64 / picture.height as f64);
        let scale = if fit >= 1.0 { fit.floor() } else { fit };
        let look = |column: usize, row: usize| {
            let (x, y) = ((column as f64 / scale) as usize, (row as f64 / scale) as usize);
            (x < picture.width && y < picture.height)
                .then(|| self.looks[usize::from(picture.colours[y * picture.width + x])])
        };
        let colour =
            |look: Option<Look>| look.map_or(Color::Reset, |([red, green, blue], _)| Color::Rgb(red, green, blue));
        for at in area.positions() {
            let (column, row) = (usize::from(at.x), usize::from(at.y) * tall);
            match look(column, row) {
                Some(upper) if self.is_coloured => {
                    buffer[at].set_char('▀').set_fg(colour(Some(upper))).set_bg(colour(look(column, row + 1)))
                }
                Some((_, symbol)) => buffer[at].set_char(symbol),
                None => continue,
            };
        }
    }

    fn handle(&mut self, event: &Event) -> bool {
        let Some(key) = terminal::key(event) else { return true };
        match key.code {
            KeyCode::Char('q') | KeyCode::Esc => return false,
            _ if terminal::is_interrupt(key) => return false,
            KeyCode::Char(' ') => self.is_paused ^= true,
            KeyCode::Char('n') => {
                self.is_paused = true;
                self.show.step();
            }
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            other => self.show.press(other),
        }
        true
    }

    fn tick(&mut self) -> bool {
        let is_due = !self.is_paused && self.stepped.elapsed() >= Duration::from_secs(1) / SPEEDS[self.speed];
        if is_due {
            self.stepped = Instant::now();
            self.show.step();
        }
        is_due
    }
}
