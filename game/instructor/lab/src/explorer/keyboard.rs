//! What each key does.

use std::ops::ControlFlow;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use text::tr;

use super::camera::Camera;
use super::dialog::{Dialog, Question, Typing};
use super::page::Page;
use super::picker::Picker;
use super::state::{Explorer, Framing};
use crate::terminal;
use crate::view::Point;

const LEFT: Point = (-1, 0);
const RIGHT: Point = (1, 0);
const UP: Point = (0, -1);
const DOWN: Point = (0, 1);
/// So many presses pan by a whole screen.
const PANS_ACROSS: i128 = 6;

impl Explorer {
    /// Breaks to quit.
    pub(super) fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        if key.code == KeyCode::Char('q') || terminal::is_interrupt(key) {
            return self.quit_or_ask();
        }
        match key.code {
            KeyCode::Left => self.arrow(LEFT, key.modifiers),
            KeyCode::Right => self.arrow(RIGHT, key.modifiers),
            KeyCode::Up => self.arrow(UP, key.modifiers),
            KeyCode::Down => self.arrow(DOWN, key.modifiers),
            KeyCode::Char('h') => self.pan(LEFT),
            KeyCode::Char('l') => self.pan(RIGHT),
            KeyCode::Char('k') => self.pan(UP),
            KeyCode::Char('j') => self.pan(DOWN),
            KeyCode::Char(' ') => self.run_or_pause(),
            KeyCode::Char('n') => self.step_on(),
            KeyCode::Char('b') => self.step_back(),
            KeyCode::Char('+' | '=') => self.speed.raise(),
            KeyCode::Char('-') => self.speed.lower(),
            KeyCode::Char('i') => self.zoom_in(),
            KeyCode::Char('o') => self.zoom(Camera::zoom_out),
            KeyCode::Char('f') => self.framing = Framing::ToFit,
            // `à` is the key of 0 on a French keyboard.
            KeyCode::Char('0' | 'à') | KeyCode::Home => self.rewind(),
            // A presenter's remote control sends the page keys.
            KeyCode::Tab | KeyCode::PageDown => self.next_stop(),
            KeyCode::BackTab | KeyCode::PageUp => self.previous_stop(),
            KeyCode::Char('w') => self.session.is_revealed = !self.session.is_revealed,
            KeyCode::Char('d') => self.marks_changes = !self.marks_changes,
            KeyCode::Char('z') => self.shows_footer = !self.shows_footer,
            KeyCode::Char('?') | KeyCode::F(1) => self.dialog = Some(Dialog::Reading(Page::keys())),
            KeyCode::Char('y') => {
                self.dialog = Some(Dialog::Reading(Page::about(
                    &self.session.now.drawing.label,
                )));
            }
            KeyCode::Char('v') => self.toggle_teaching(),
            KeyCode::Enter | KeyCode::Char('x') => self.put(self.tool_to_flip(self.cursor)),
            KeyCode::Esc if self.stamp.is_some() => self.stamp = None,
            KeyCode::Esc => self.tour.leave(),
            KeyCode::Char('t') => self.reshape_stamp(|(x, y)| (-y, x)),
            KeyCode::Char('m') => self.reshape_stamp(|(x, y)| (-x, y)),
            KeyCode::Char('a') => self.soup(),
            KeyCode::Char('c') => self.clear(),
            KeyCode::Char('u') => self.undo(),
            KeyCode::Char('e') => self.next_edges(),
            KeyCode::Char('p') => self.dialog = Some(Dialog::Picking(Picker::default())),
            KeyCode::Char('r') => self.dialog = Some(Dialog::blank(Typing::Rule)),
            KeyCode::Char('s') => self.dialog = Some(Dialog::blank(Typing::Save)),
            KeyCode::Char('g') if self.session.is_unsaved => {
                self.dialog = Some(Dialog::Question(Question::Open));
            }
            KeyCode::Char('g') => self.dialog = Some(Dialog::blank(Typing::Open)),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    pub(super) fn quit_or_ask(&mut self) -> ControlFlow<()> {
        if !self.session.is_unsaved {
            return ControlFlow::Break(());
        }
        self.dialog = Some(Dialog::Question(Question::Quit));
        ControlFlow::Continue(())
    }

    fn arrow(&mut self, way: Point, modifiers: KeyModifiers) {
        if modifiers.contains(KeyModifiers::SHIFT) {
            self.pan(way);
        } else {
            self.move_cursor(way);
        }
    }

    /// By one dot. At the side of the screen, the camera follows.
    fn move_cursor(&mut self, (across, down): Point) {
        self.hides_cursor = false;
        let dx = across * self.camera.cells_per_dot();
        let dy = down * self.camera.cells_per_dot();
        self.cursor.0 += dx;
        self.cursor.1 += dy;
        if !self.camera.shows(self.cursor) {
            self.take_camera().pan(dx, dy);
        }
    }

    fn pan(&mut self, (across, down): Point) {
        let seen = self.camera.seen();
        let dx = across * (seen.width / PANS_ACROSS).max(1);
        let dy = down * (seen.height / PANS_ACROSS).max(1);
        self.take_camera().pan(dx, dy);
    }

    /// Around the cursor, which may have been left at the side by a camera that follows.
    fn zoom(&mut self, change: fn(&mut Camera, Point)) {
        if self.framing == Framing::Followed {
            self.cursor = self.camera.centre;
        }
        let cursor = self.cursor;
        change(self.take_camera(), cursor);
    }

    /// From far away, it turns to the nearest cells rather than lose sight of them all.
    fn zoom_in(&mut self) {
        let before = self.camera;
        self.zoom(Camera::zoom_in);
        let cells = &self.session.now.pattern.cells;
        if before.is_magnifying() || self.camera.view().lit(cells).contains(&true) {
            return;
        }
        if let Some(nearest) = before.view().nearest_lit(cells, self.cursor) {
            self.camera.centre = nearest;
            self.cursor = nearest;
        }
    }

    fn run_or_pause(&mut self) {
        self.is_running = !self.is_running;
        if self.session.is_busy() {
            self.session.cancel();
        }
    }

    fn step_on(&mut self) {
        self.is_running = false;
        self.session.advance(1);
    }

    fn step_back(&mut self) {
        self.is_running = false;
        if self.session.step_back().is_err() {
            self.message = tr!(
                "No earlier step is known. `u` undoes an edit.",
                "Aucune étape antérieure n'est connue. `u` annule une modification."
            );
        }
    }

    fn rewind(&mut self) {
        self.session.rewind();
        self.pause_on_the_past();
    }

    fn undo(&mut self) {
        if self.session.undo().is_ok() {
            self.pause_on_the_past();
        } else {
            self.message = tr!("There is nothing to undo.", "Il n'y a rien à annuler.");
        }
    }

    /// The camera may have followed the pattern far from where it was.
    fn pause_on_the_past(&mut self) {
        self.is_running = false;
        let is_in_sight = self
            .session
            .now
            .bounds
            .is_none_or(|bounds| self.camera.holds(bounds));
        match self.framing {
            Framing::Following if is_in_sight => {}
            Framing::Fixed => {}
            _ => self.framing = Framing::ToFit,
        }
    }

    fn toggle_teaching(&mut self) {
        self.is_teaching = !self.is_teaching;
        if self.is_teaching && !self.camera.is_magnifying() {
            let cursor = self.cursor;
            self.take_camera().magnify(cursor);
        }
    }

    fn reshape_stamp(&mut self, moved: fn(Point) -> Point) {
        for point in self.stamp.iter_mut().flatten() {
            *point = moved(*point);
        }
    }
}
