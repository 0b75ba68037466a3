//! The interactive explorer. `input` changes it, `draw` shows it, and `session` runs the pattern.

mod camera;
mod dialog;
mod draw;
mod input;
mod session;
mod teaching;
mod worker;

use std::io;
use std::time::{Duration, Instant};

use patterns::Pattern;
use ratatui::crossterm::event::Event;
use ratatui::prelude::{Buffer, CrosstermBackend, Rect};
use ratatui::{Terminal, TerminalOptions, Viewport};

use self::camera::Camera;
use self::dialog::Dialog;
use self::session::Session;
use crate::terminal::{self, Screen};

type Point = (i128, i128);

/// Frames a second. Past the last, each frame leaps twice as far as at the speed before.
const RATES: [u32; 5] = [1, 2, 5, 10, 30];
const FASTEST: usize = RATES.len() + 47;

struct Explorer {
    session: Session,
    camera: Camera,
    /// Fitting waits until the size of the screen is known.
    wants_fit: bool,
    cursor: Point,
    /// A pattern in hand, around the cursor.
    stamp: Option<Vec<Point>>,
    /// While a button is held: where the mouse last was, and whether it draws or erases.
    stroke: Option<(Point, bool)>,
    dialog: Option<Dialog>,
    message: String,
    is_running: bool,
    is_teaching: bool,
    speed: usize,
    stepped: Instant,
}

pub fn explore(pattern: Pattern) -> io::Result<()> {
    terminal::show(
        &mut Explorer::new(pattern),
        "lab run glider --steps 40 --out glider.gif\n    lab identify r-pentomino",
    )
}

impl Explorer {
    fn new(pattern: Pattern) -> Self {
        Self {
            session: Session::new(pattern),
            camera: Camera::default(),
            wants_fit: true,
            cursor: (0, 0),
            stamp: None,
            stroke: None,
            dialog: None,
            message: String::new(),
            is_running: false,
            is_teaching: false,
            speed: 2,
            stepped: Instant::now(),
        }
    }

    /// Frames a second, and generations a frame.
    fn pace(&self) -> (u32, u64) {
        let rate = self.speed.min(RATES.len() - 1);
        (RATES[rate], 1 << (self.speed - rate))
    }
}

impl Screen for Explorer {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        self.render(area, buffer);
    }

    fn handle(&mut self, event: &Event) -> bool {
        self.react(event)
    }

    fn tick(&mut self) -> bool {
        let has_changed = self.session.collect().unwrap_or_else(|stop| {
            (self.message, self.is_running) = (stop.to_string(), false);
            true
        });
        let (rate, leap) = self.pace();
        let is_free = self.dialog.is_none() && self.stroke.is_none() && !self.session.is_busy();
        if self.is_running && is_free && self.stepped.elapsed() >= Duration::from_secs(1) / rate {
            self.stepped = Instant::now();
            self.session.advance(leap);
        }
        has_changed
    }
}

/// For the benchmark: the best time of a whole frame, escape codes included, at each zoom up to 2^12 cells a dot.
pub fn frame_times(pattern: Pattern, columns: u16, rows: u16) -> io::Result<Vec<Duration>> {
    let mut explorer = Explorer::new(pattern);
    let mut frame = |zoom| {
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, columns, rows)) };
        let (mut terminal, started) =
            (Terminal::with_options(CrosstermBackend::new(Vec::new()), options)?, Instant::now());
        explorer.camera.zoom = zoom;
        terminal.draw(|frame| explorer.render(frame.area(), frame.buffer_mut()))?;
        Ok::<_, io::Error>(started.elapsed())
    };
    // The first frame fits the pattern.
    frame(0)?;
    (Camera::CLOSEST..=12).map(|zoom| (0..100).try_fold(Duration::MAX, |best, _| Ok(best.min(frame(zoom)?)))).collect()
}
