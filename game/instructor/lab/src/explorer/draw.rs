//! The explorer's screen: the tour's question, the cells, and the footer.

use ratatui::prelude::{Buffer, Rect, Stylize, Widget};
use ratatui::text::Text;

use super::dialog::Dialog;
use super::state::{Explorer, Framing};
use super::{cells, teaching};
use crate::terminal;

/// In a larger world, the camera fits the cells instead.
const LARGEST_WORLD_FITTED: i128 = 4096;

impl Explorer {
    pub(super) fn render(&mut self, area: Rect, buffer: &mut Buffer) {
        let mut footer = self.footer(area.width);
        let above = terminal::above_footer(footer.lines.len(), area);
        match &mut self.dialog {
            Some(Dialog::Picking(picker)) => picker.draw(above, buffer),
            Some(Dialog::Reading(page)) => page.draw(above, buffer),
            _ => {
                self.camera.area = self.draw_question(above, buffer);
                self.aim();
                self.draw_cells(buffer);
            }
        }
        if let Some(row) = footer.legend_row {
            footer.lines[row] = self.legend_and_plot(usize::from(area.width));
        }
        terminal::footer(footer.lines, area, buffer);
    }

    fn draw_cells(&self, buffer: &mut Buffer) {
        if self.shows_fates() {
            teaching::draw(self.pattern(), self.camera, buffer);
        } else {
            cells::draw(
                self.pattern(),
                self.marked_generation(),
                self.camera,
                buffer,
            );
        }
        for cell in self.stamp_cells().unwrap_or_default() {
            cells::draw_held(cell, self.is_alive(cell), self.camera, buffer);
        }
        if !self.hides_cursor || self.stamp.is_some() {
            cells::draw_cursor(self.cursor, self.camera, buffer);
        }
    }

    /// Returns what is left below it.
    fn draw_question(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        let Some(question) = self.question() else {
            return area;
        };
        let lines = terminal::wrapped(&question, area.width);
        let height = area.height.min(lines.len() as u16);
        Text::from(lines)
            .bold()
            .render(Rect { height, ..area }, buffer);
        Rect {
            y: area.y + height,
            height: area.height - height,
            ..area
        }
    }

    /// The camera stays still until the pattern touches a side, so that the class sees it move. The
    /// cursor stays in its view.
    fn aim(&mut self) {
        if self.camera.area.is_empty() {
            return;
        }
        let world = self.pattern().world.rect();
        let world = world.filter(|world| world.width.max(world.height) <= LARGEST_WORLD_FITTED);
        let now = &self.session.now;
        match self.framing {
            Framing::ToFit => {
                if let Some(shown) = world.or(now.bounds) {
                    self.camera.fit(shown);
                }
                self.cursor = self.camera.centre;
                self.framing = Framing::Following;
            }
            Framing::ToFill(margin) => {
                if let Some(bounds) = now.bounds {
                    self.camera.fill(bounds.padded(margin));
                }
                self.cursor = self.camera.centre;
                self.framing = Framing::Fixed;
            }
            Framing::Fixed => {}
            // While the pattern is being drawn, the cells stay under the mouse.
            _ if now.generation == 0 => {}
            // Nothing can leave a world that is all in sight.
            _ if world.is_some_and(|world| self.camera.holds(world)) => {}
            Framing::Following | Framing::Followed => {
                if let Some(bounds) = now.bounds
                    && !self.camera.holds(bounds.padded(1))
                {
                    self.camera.catch_up_with(bounds);
                    self.framing = Framing::Followed;
                }
            }
        }
        self.cursor = self.camera.nearest_shown(self.cursor);
    }
}
