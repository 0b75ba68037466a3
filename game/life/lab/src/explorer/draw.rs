//! The explorer's cells on the screen, and what lies over them.

use patterns::catalogue::ENTRIES;
use ratatui::prelude::{Buffer, Color, Modifier, Rect, StatefulWidget, Style, Widget};
use ratatui::widgets::{Block, Clear, List, ListState};

use super::dialog::Dialog;
use super::state::Explorer;
use super::teaching;
use crate::terminal;
use crate::view::Point;

/// The upper and the lower pixel of a character, as the two bits of an index.
const HALVES: [char; 4] = [' ', '▀', '▄', '█'];
/// From this zoom out, a dot with less than this share of the heaviest is drawn faintly.
const FAR: i32 = 6;
const FAINT: f32 = 0.55;
/// In a larger world, the camera fits the cells instead.
const LARGEST_WORLD_FITTED: i128 = 4096;
const PICKER_WIDTH: u16 = 32;

impl Explorer {
    pub(super) fn render(&mut self, area: Rect, buffer: &mut Buffer) {
        self.camera.area = terminal::footer(self.footer(area.width), area, buffer);
        if self.wants_fit && !self.camera.area.is_empty() {
            self.fit();
        }
        if !self.camera.shows(self.cursor) {
            self.cursor = self.camera.centre;
        }
        self.draw_cells(buffer);
        if self.shows_fates() {
            teaching::draw(self.pattern(), self.camera, buffer);
        }
        self.draw_pointer(buffer);
        if let Some(Dialog::Picking(index)) = self.dialog {
            draw_picker(index, self.camera.area, buffer);
        }
    }

    fn fit(&mut self) {
        let shown = match self.pattern().world.rect() {
            Some(world) if world.width.max(world.height) <= LARGEST_WORLD_FITTED => Some(world),
            _ => self.session.now.bounds,
        };
        if let Some(rect) = shown {
            self.camera.fit(rect);
        }
        self.cursor = self.camera.centre;
        self.wants_fit = false;
    }

    fn draw_cells(&self, buffer: &mut Buffer) {
        let view = self.camera.view();
        let size = self.camera.dot_size();
        let world = self.pattern().world;
        let weights = view.weights(&self.pattern().cells);
        let faint = self.faint_weight(&weights);
        let has_grid = size > 1 && !self.is_teaching;
        let weight = |x: usize, y: usize| weights[y / size * view.width + x / size];
        let is_outside = |x: usize, y: usize| {
            !world.is_plane() && !world.holds(patterns::Rect::cell(view.cell(x / size, y / size)))
        };
        for at in self.camera.area.positions() {
            let x = usize::from(at.x);
            let y = 2 * usize::from(at.y);
            let upper = weight(x, y);
            let lower = weight(x, y + 1);
            let halves = usize::from(upper > faint) + 2 * usize::from(lower > faint);
            if halves > 0 {
                buffer[at].set_char(HALVES[halves]);
            } else if upper + lower > 0.0 {
                buffer[at].set_char(':');
            } else if is_outside(x, y) {
                buffer[at].set_char('░').set_style(Modifier::DIM);
            } else if has_grid && x % size == 0 && y % size == 0 {
                buffer[at].set_char('·').set_style(Modifier::DIM);
            }
        }
    }

    /// From far away nearly every dot holds something, and only their weights show a shape.
    fn faint_weight(&self, weights: &[f32]) -> f32 {
        if self.camera.zoom < FAR {
            return 0.0;
        }
        weights.iter().copied().fold(0.0, f32::max) * FAINT
    }

    /// The pattern in hand, or else the cursor.
    fn draw_pointer(&self, buffer: &mut Buffer) {
        if let Some(cells) = self.stamp_cells() {
            for cell in cells {
                self.highlight(cell, buffer);
            }
        } else if !self.is_running && !self.is_teaching {
            self.highlight(self.cursor, buffer);
        }
    }

    fn highlight(&self, cell: Point, buffer: &mut Buffer) {
        let Some(dot) = self.camera.view().dot(cell) else {
            return;
        };
        let style = Style::new()
            .fg(Color::Yellow)
            .remove_modifier(Modifier::DIM);
        for at in self.camera.place(dot).positions() {
            let is_alive = buffer[at].symbol() == "█";
            let shade = if is_alive { '▓' } else { '▒' };
            buffer[at].set_char(shade).set_style(style);
        }
    }
}

/// The catalogue, with the entry at `index` chosen.
fn draw_picker(index: usize, area: Rect, buffer: &mut Buffer) {
    let with_borders = ENTRIES.len() as u16 + 2;
    let place = Rect::new(area.x, area.y, PICKER_WIDTH, with_borders).intersection(area);
    let list = List::new(ENTRIES.iter().map(|entry| entry.title.get()))
        .block(Block::bordered())
        .highlight_symbol("> ")
        .highlight_style(Modifier::REVERSED);
    let mut state = ListState::default().with_selected(Some(index));
    Clear.render(place, buffer);
    StatefulWidget::render(list, place, buffer, &mut state);
}
