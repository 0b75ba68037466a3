//! The left button draws or stamps, the right one erases, the middle one drags, and the wheel
//! zooms.

use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::state::{Explorer, Stroke, Tool};
use crate::view::Point;

/// In cells, between two reports of the mouse.
const LONGEST_LINE: i128 = 2000;

impl Explorer {
    pub(super) fn point(&mut self, mouse: MouseEvent) {
        if let MouseEventKind::Up(_) = mouse.kind {
            self.stroke = None;
        }
        let Some(cell) = self.camera.cell_at(Position::new(mouse.column, mouse.row)) else {
            return;
        };
        self.cursor = cell;
        self.hides_cursor &= !matches!(mouse.kind, MouseEventKind::Down(_));
        match mouse.kind {
            MouseEventKind::ScrollUp => self.take_camera().zoom_in(cell),
            MouseEventKind::ScrollDown => self.take_camera().zoom_out(cell),
            MouseEventKind::Down(button) => self.click(button),
            MouseEventKind::Drag(button) => self.drag(button),
            _ => {}
        }
    }

    fn click(&mut self, button: MouseButton) {
        match button {
            MouseButton::Left => self.start_stroke(self.tool_to_flip(self.cursor)),
            MouseButton::Right if self.stamp.is_some() => self.stamp = None,
            MouseButton::Right => self.start_stroke(Tool::Eraser),
            MouseButton::Middle => self.hold(Tool::Eraser),
        }
    }

    fn start_stroke(&mut self, tool: Tool) {
        self.put(tool);
        if self.stamp.is_none() && self.camera.shows_single_cells() {
            self.hold(tool);
        } else {
            self.stroke = None;
        }
    }

    fn hold(&mut self, tool: Tool) {
        self.stroke = Some(Stroke {
            from: self.cursor,
            tool,
        });
    }

    fn drag(&mut self, button: MouseButton) {
        let Some(Stroke { from, tool }) = self.stroke else {
            return;
        };
        let to = self.cursor;
        if button == MouseButton::Middle {
            self.take_camera().pan(from.0 - to.0, from.1 - to.1);
        } else if self.camera.shows_single_cells() {
            self.session.amend(self.painted(line(from, to), tool));
            self.hold(tool);
        }
    }
}

/// The cells after `from`, up to `to`. A fast mouse skips them.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let dx = to.0 - from.0;
    let dy = to.1 - from.1;
    let length = dx.abs().max(dy.abs()).clamp(1, LONGEST_LINE);
    (1..=length).map(move |step| (from.0 + dx * step / length, from.1 + dy * step / length))
}
