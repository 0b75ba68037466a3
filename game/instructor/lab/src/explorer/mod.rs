//! The interactive explorer. `state` is what it knows. `keyboard`, `mouse` and `answers` change
//! that, `draw` and `footer` show it, and `session` runs the pattern.

mod answers;
mod camera;
mod cells;
mod colours;
mod completion;
mod dialog;
mod draw;
mod edits;
mod files;
mod footer;
mod hints;
mod keyboard;
mod moment;
mod mouse;
mod offscreen;
mod page;
mod picker;
mod session;
mod speed;
mod state;
mod teaching;
mod tile;
mod tour;
mod worker;

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::Result;
use patterns::Loaded;
use ratatui::crossterm::event::Event;
use ratatui::prelude::{Buffer, Rect};

pub use self::offscreen::Offscreen;
use self::session::Collected;
use self::state::Explorer;
use crate::terminal::{self, Screen, Tick};

pub fn explore(loaded: Loaded) -> Result<()> {
    let instead = "lab run glider --steps 40 --out glider.gif\n    lab identify r-pentomino";
    let mut explorer = Explorer::new(loaded.pattern, loaded.label);
    explorer.message = loaded.warnings.join(" ");
    terminal::show(&mut explorer, instead)
}

impl Screen for Explorer {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        self.render(area, buffer);
    }

    fn handle(&mut self, event: &Event) -> ControlFlow<()> {
        if let Some(key) = terminal::key(event) {
            self.message.clear();
            self.stroke = None;
            return match self.dialog.take() {
                Some(dialog) => self.answer(dialog, key),
                None => self.press(key),
            };
        }
        match event {
            Event::Mouse(mouse) if self.dialog.is_none() => self.point(*mouse),
            Event::Paste(text) => self.answer_with_paste(text),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn tick(&mut self) -> Tick {
        let tick = match self.session.collect() {
            Collected::Nothing => Tick::Unchanged,
            Collected::News => Tick::Changed,
            Collected::Stopped(stop) => {
                self.message = stop.to_string();
                self.is_running = false;
                Tick::Changed
            }
        };
        let is_free = self.dialog.is_none() && self.stroke.is_none() && !self.session.is_busy();
        if self.is_running && is_free && self.stepped.elapsed() >= self.speed.interval() {
            self.stepped = Instant::now();
            self.session.advance(self.speed.leap());
        }
        tick
    }
}
