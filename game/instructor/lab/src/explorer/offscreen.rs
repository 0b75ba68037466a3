use std::io;
use std::ops::RangeInclusive;

use patterns::{Label, Pattern};
use ratatui::prelude::{CrosstermBackend, Rect};
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::camera::Camera;
use super::state::Explorer;

type InMemory = Terminal<CrosstermBackend<Vec<u8>>>;

/// The explorer without a terminal, for `examples/frame-times.rs`.
pub struct Offscreen {
    explorer: Explorer,
    area: Rect,
    terminal: InMemory,
}

impl Offscreen {
    /// From the closest, to 2^12 cells a dot.
    pub const ZOOMS: RangeInclusive<i32> = Camera::CLOSEST..=12;

    pub fn new(pattern: Pattern, columns: u16, rows: u16) -> io::Result<Self> {
        let area = Rect::new(0, 0, columns, rows);
        let mut screen = Self {
            explorer: Explorer::new(pattern, Label::default()),
            area,
            terminal: blank(area)?,
        };
        // The first frame fits the pattern.
        screen.draw(0)?;
        Ok(screen)
    }

    /// So that the next frame is written whole, not just its changes.
    pub fn wipe(&mut self) -> io::Result<()> {
        self.terminal = blank(self.area)?;
        Ok(())
    }

    /// One frame, escape codes included.
    pub fn draw(&mut self, zoom: i32) -> io::Result<()> {
        self.explorer.camera.zoom = zoom;
        self.terminal
            .draw(|frame| self.explorer.render(frame.area(), frame.buffer_mut()))?;
        Ok(())
    }
}

fn blank(area: Rect) -> io::Result<InMemory> {
    let viewport = Viewport::Fixed(area);
    Terminal::with_options(
        CrosstermBackend::new(Vec::new()),
        TerminalOptions { viewport },
    )
}
