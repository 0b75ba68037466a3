//! The catalogue by family, narrowed by what is typed, beside a preview.

use patterns::catalogue::{self, NamedPattern};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout};
use ratatui::prelude::{Buffer, Line, Modifier, Rect, StatefulWidget, Stylize, Widget};
use ratatui::widgets::{Block, Borders, Clear, List, ListState};

use super::camera::Camera;
use super::cells;

const LIST_WIDTH: u16 = 32;

#[derive(Default)]
pub(super) struct Picker {
    pub typed: String,
    /// Among the entries that are found.
    chosen: usize,
}

impl Picker {
    /// `None` if nothing is found.
    pub fn entry(&self) -> Option<&'static NamedPattern> {
        catalogue::search(&self.typed).get(self.chosen).copied()
    }

    pub fn press(&mut self, key: KeyCode) {
        let count = catalogue::search(&self.typed).len().max(1);
        match key {
            KeyCode::Up => self.chosen = (self.chosen + count - 1) % count,
            KeyCode::Down | KeyCode::Tab => self.chosen = (self.chosen + 1) % count,
            KeyCode::Char(letter) => {
                self.typed.push(letter);
                self.choose_likeliest();
            }
            KeyCode::Backspace => {
                self.typed.pop();
                self.choose_likeliest();
            }
            _ => {}
        }
    }

    fn choose_likeliest(&mut self) {
        let typed = text::fold(&self.typed);
        let starts_so = |entry: &&NamedPattern| text::fold(entry.title.get()).starts_with(&typed);
        self.chosen = catalogue::search(&self.typed)
            .iter()
            .position(starts_so)
            .unwrap_or(0);
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        let columns = Layout::horizontal([Constraint::Max(LIST_WIDTH), Constraint::Fill(1)]);
        let [list, preview] = columns.areas(area);
        self.draw_list(list, buffer);
        if let Some(entry) = self.entry() {
            draw_preview(entry, preview, buffer);
        }
    }

    fn draw_list(&self, area: Rect, buffer: &mut Buffer) {
        let mut lines = Vec::new();
        let mut state = ListState::default();
        let mut heading = "";
        for (index, entry) in catalogue::search(&self.typed).into_iter().enumerate() {
            if entry.family.heading().get() != heading {
                heading = entry.family.heading().get();
                lines.push(Line::raw(heading).bold());
            }
            if index == self.chosen {
                state.select(Some(lines.len()));
            }
            lines.push(Line::raw(format!("  {}", entry.title)));
        }
        let list = List::new(lines)
            .block(Block::new().borders(Borders::RIGHT))
            .scroll_padding(3)
            .highlight_style(Modifier::REVERSED);
        StatefulWidget::render(list, area, buffer, &mut state);
    }
}

fn draw_preview(entry: &NamedPattern, area: Rect, buffer: &mut Buffer) {
    let pattern = entry.pattern();
    let mut camera = Camera {
        area,
        ..Camera::default()
    };
    if let Some(bounds) = pattern.cells.bounds() {
        camera.fit(bounds);
    }
    cells::draw(&pattern, None, camera, buffer);
}
