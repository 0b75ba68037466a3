//! Each cell's number of neighbours and its fate, in characters as well as colours.

use patterns::{Pattern, Rect, Rule, Span};
use ratatui::layout;
use ratatui::prelude::{Buffer, Color, Line, Style, Stylize};
use text::Text;

use super::camera::Camera;
use crate::automata::MOORE;
use crate::view::{Point, View};

/// A count and a symbol.
const LABEL_WIDTH: u16 = 2;

#[derive(Clone, Copy)]
struct Fate {
    symbol: char,
    colour: Color,
    name: Text,
}

const BORN: Fate = Fate {
    symbol: '+',
    colour: Color::Green,
    name: Text("born", "naît"),
};
const SURVIVES: Fate = Fate {
    symbol: '=',
    colour: Color::Cyan,
    name: Text("survives", "survit"),
};
const LONELY: Fate = Fate {
    symbol: '<',
    colour: Color::Yellow,
    name: Text("dies of loneliness", "meurt d'isolement"),
};
const CROWDED: Fate = Fate {
    symbol: '>',
    colour: Color::Red,
    name: Text("dies of overcrowding", "meurt de surpopulation"),
};

pub(super) fn legend() -> Line<'static> {
    [BORN, SURVIVES, LONELY, CROWDED]
        .into_iter()
        .map(|fate| format!("{} {}   ", fate.symbol, fate.name).fg(fate.colour))
        .collect()
}

/// The camera shows one cell to a dot, at least two characters wide.
pub(super) fn draw(pattern: &Pattern, camera: Camera, buffer: &mut Buffer) {
    let view = camera.view();
    let surroundings = Surroundings::of(view, pattern);
    for row in 0..view.height {
        for column in 0..view.width {
            let point = view.cell(column, row);
            let place = camera.place((column, row));
            if place.is_empty() || !pattern.world.holds(Rect::cell(point)) {
                continue;
            }
            let cell = surroundings.cell(point);
            if cell.is_alive || cell.neighbours > 0 {
                cell.draw(pattern.rule, place, buffer);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Cell {
    is_alive: bool,
    neighbours: u32,
}

impl Cell {
    /// `None` if it stays dead.
    fn fate(self, rule: Rule) -> Option<Fate> {
        let lives_with = |neighbours| rule.gives_life(self.is_alive, neighbours);
        match (self.is_alive, lives_with(self.neighbours)) {
            (false, false) => None,
            (false, true) => Some(BORN),
            (true, true) => Some(SURVIVES),
            (true, false) if (0..self.neighbours).any(lives_with) => Some(CROWDED),
            (true, false) => Some(LONELY),
        }
    }

    fn draw(self, rule: Rule, place: layout::Rect, buffer: &mut Buffer) {
        let (symbol, style) = match self.fate(rule) {
            Some(fate) => (fate.symbol, Style::new().fg(fate.colour).bold()),
            None => (' ', Style::new().dim()),
        };
        let style = if self.is_alive {
            style.reversed()
        } else {
            style
        };
        for at in place.positions() {
            buffer[at].set_char(' ').set_style(style);
        }
        let x = place.x + place.width.saturating_sub(LABEL_WIDTH) / 2;
        let y = place.y + (place.height - 1) / 2;
        let label = format!("{}{symbol}", self.neighbours);
        buffer.set_stringn(x, y, label, place.width.into(), Style::new());
    }
}

/// The cells on the screen and next to it, read from the tree once.
struct Surroundings<'a> {
    pattern: &'a Pattern,
    view: View,
    lit: Vec<bool>,
}

impl<'a> Surroundings<'a> {
    fn of(screen: View, pattern: &'a Pattern) -> Self {
        let view = View::tight(screen.rect().padded(1), usize::MAX);
        let lit = view.lit(&pattern.cells);
        Self { pattern, view, lit }
    }

    fn cell(&self, (x, y): Point) -> Cell {
        let around = MOORE
            .iter()
            .map(|&(dx, dy)| (x + dx as i128, y + dy as i128));
        Cell {
            is_alive: self.is_alive((x, y)),
            neighbours: around.filter(|&point| self.is_alive(point)).count() as u32,
        }
    }

    fn is_alive(&self, (x, y): Point) -> bool {
        let world = self.pattern.world;
        let point = if world.wraps {
            (wrapped(x, world.width), wrapped(y, world.height))
        } else {
            (x, y)
        };
        match self.view.dot(point) {
            Some((column, row)) => self.lit[row * self.view.width + column],
            // Across an edge that wraps, off the screen.
            None => !self.pattern.cells.points(Rect::cell(point)).is_empty(),
        }
    }
}

fn wrapped(at: i128, span: Span) -> i128 {
    match span.range() {
        Some(range) => range.start + (at - range.start).rem_euclid(span.0.into()),
        None => at,
    }
}
