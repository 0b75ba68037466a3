//! Each cell's number of neighbours and its fate, in characters as well as colours.

use patterns::{Pattern, Rect, Rule, Span};
use ratatui::prelude::{Buffer, Color, Line, Style, Stylize};
use text::Text;

use super::camera::Camera;
use super::cells;
use super::colours::{BLUE, BROWN, GREEN, RED};
use super::tile::Tile;
use crate::automata::MOORE;
use crate::view::{Point, View};

#[derive(Clone, Copy)]
struct Fate {
    symbol: char,
    colour: Color,
    name: Text,
}

const BORN: Fate = Fate {
    symbol: '+',
    colour: GREEN,
    name: Text("born", "naît"),
};
const SURVIVES: Fate = Fate {
    symbol: '=',
    colour: BLUE,
    name: Text("survives", "survit"),
};
const LONELY: Fate = Fate {
    symbol: '<',
    colour: BROWN,
    name: Text("dies of loneliness", "meurt d'isolement"),
};
const CROWDED: Fate = Fate {
    symbol: '>',
    colour: RED,
    name: Text("dies of overcrowding", "meurt de surpopulation"),
};

pub(super) fn legend() -> Line<'static> {
    [BORN, SURVIVES, LONELY, CROWDED]
        .into_iter()
        .map(|fate| {
            format!("{} {}   ", fate.symbol, fate.name)
                .fg(fate.colour)
                .bold()
        })
        .collect()
}

/// The camera magnifies.
pub(super) fn draw(pattern: &Pattern, camera: Camera, buffer: &mut Buffer) {
    cells::draw(pattern, None, camera, buffer);
    let surroundings = Surroundings::of(camera.view(), pattern);
    for (point, tile) in camera.tiles() {
        let cell = surroundings.cell(point);
        if (cell.is_alive || cell.neighbours > 0) && pattern.world.holds(Rect::cell(point)) {
            cell.draw(pattern.rule, tile, buffer);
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

    /// A small tile has room for the fate, or else the count.
    fn draw(self, rule: Rule, tile: Tile, buffer: &mut Buffer) {
        let count = self.neighbours;
        tile.shade(' ', Style::new(), buffer);
        let Some(Fate { symbol, colour, .. }) = self.fate(rule) else {
            tile.write(&count.to_string(), Style::new(), buffer);
            return;
        };
        let label = if tile.is_small() {
            symbol.to_string()
        } else {
            format!("{count}{symbol}")
        };
        if self.is_alive {
            tile.fill(' ', colour, buffer);
            tile.write_on(&label, colour, buffer);
        } else {
            tile.write(&label, Style::new().fg(colour).bold(), buffer);
        }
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
