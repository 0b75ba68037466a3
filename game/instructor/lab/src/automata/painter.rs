//! Draws an automaton's picture in the terminal, as large as it fits.

use ratatui::prelude::{Buffer, Color, Rect};

use super::automaton::Automaton;
use crate::pictures::Picture;
use crate::terminal::Depth;

/// With how it shows each state.
pub enum Painter {
    /// A character is two dots, one above the other.
    Colours(Vec<Color>),
    Symbols(Vec<char>),
}

/// How many dots a character holds in this terminal, one above the other.
pub fn dots_per_character() -> usize {
    if cli::is_coloured() { 2 } else { 1 }
}

impl Painter {
    pub fn for_terminal<A: Automaton>() -> Self {
        let looks = A::STATES.iter().map(|&(_, look)| look);
        if cli::is_coloured() {
            let depth = Depth::of_terminal();
            Self::Colours(looks.map(|(colour, _)| depth.nearest(colour)).collect())
        } else {
            Self::Symbols(looks.map(|(_, symbol)| symbol).collect())
        }
    }

    pub fn draw(&self, picture: &Picture, area: Rect, buffer: &mut Buffer) {
        match self {
            Self::Colours(colours) => draw_colours(colours, picture, area, buffer),
            Self::Symbols(symbols) => draw_symbols(symbols, picture, area, buffer),
        }
    }
}

fn draw_colours(colours: &[Color], picture: &Picture, area: Rect, buffer: &mut Buffer) {
    let dots = Scaled::to_fit(picture, area.width.into(), 2 * u32::from(area.height));
    for at in area.positions() {
        let row = 2 * u32::from(at.y);
        let Some(upper) = dots.state(at.x.into(), row) else {
            continue;
        };
        let lower = match dots.state(at.x.into(), row + 1) {
            Some(state) => colours[state],
            None => Color::Reset,
        };
        buffer[at]
            .set_char('▀')
            .set_fg(colours[upper])
            .set_bg(lower);
    }
}

fn draw_symbols(symbols: &[char], picture: &Picture, area: Rect, buffer: &mut Buffer) {
    let dots = Scaled::to_fit(picture, area.width.into(), area.height.into());
    for at in area.positions() {
        if let Some(state) = dots.state(at.x.into(), at.y.into()) {
            buffer[at].set_char(symbols[state]);
        }
    }
}

struct Scaled<'a> {
    picture: &'a Picture,
    /// Dots to a cell, each way. It is whole if it enlarges.
    scale: f64,
}

impl<'a> Scaled<'a> {
    fn to_fit(picture: &'a Picture, columns: u32, rows: u32) -> Self {
        let across = f64::from(columns) / picture.width as f64;
        let down = f64::from(rows) / picture.height as f64;
        let fit = across.min(down);
        let scale = if fit >= 1.0 { fit.floor() } else { fit };
        Self { picture, scale }
    }

    /// `None` beyond the picture.
    fn state(&self, column: u32, row: u32) -> Option<usize> {
        let x = (f64::from(column) / self.scale) as usize;
        let y = (f64::from(row) / self.scale) as usize;
        if x >= self.picture.width || y >= self.picture.height {
            return None;
        }
        Some(self.picture.colour_at(x, y).into())
    }
}
