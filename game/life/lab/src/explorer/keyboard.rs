//! What each key does.

use std::ops::ControlFlow;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use text::{Text, tr};

use super::dialog::{Dialog, Question, Typing};
use super::state::Explorer;
use crate::terminal::{self, KeyHint};
use crate::view::Point;

pub(super) const KEYS: &[KeyHint] = &[
    (Text("q", "q"), Text("quit", "quitter")),
    (Text("space", "espace"), Text("run", "lancer")),
    (Text("n", "n"), Text("step", "un pas")),
    (Text("b", "b"), Text("back", "reculer")),
    (Text("+ -", "+ -"), Text("speed", "vitesse")),
    (Text("arrows", "flèches"), Text("move", "curseur")),
    (Text("hjkl", "hjkl"), Text("pan", "défiler")),
    (Text("enter", "entrée"), Text("draw", "dessiner")),
    (Text("i o", "i o"), Text("zoom", "zoom")),
    (Text("f", "f"), Text("fit", "cadrer")),
    (Text("p", "p"), Text("pattern", "motif")),
    (Text("a", "a"), Text("soup", "hasard")),
    (Text("c", "c"), Text("clear", "effacer")),
    (Text("u", "u"), Text("undo", "annuler")),
    (Text("v", "v"), Text("fates", "destins")),
    (Text("r", "r"), Text("rule", "règle")),
    (Text("e", "e"), Text("edges", "bords")),
    (Text("s", "s"), Text("save", "enregistrer")),
    (Text("g", "g"), Text("open", "ouvrir")),
];

pub(super) const STAMP_KEYS: &[KeyHint] = &[
    (Text("enter", "entrée"), Text("stamp", "poser")),
    (Text("t", "t"), Text("turn", "tourner")),
    (Text("m", "m"), Text("mirror", "miroir")),
    (Text("esc", "échap"), Text("put away", "ranger")),
];

/// Those that are still shown while a pattern is in hand.
pub(super) const MOVING_KEYS: &[KeyHint] = KEYS.split_at(7).0;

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
            KeyCode::Char('i') => self.camera.zoom_in(self.cursor),
            KeyCode::Char('o') => self.camera.zoom_out(self.cursor),
            KeyCode::Char('f') => self.wants_fit = true,
            KeyCode::Char('v') => self.toggle_teaching(),
            KeyCode::Enter | KeyCode::Char('x') => self.put(self.tool_to_flip(self.cursor)),
            KeyCode::Esc => self.stamp = None,
            KeyCode::Char('t') => self.reshape_stamp(|(x, y)| (-y, x)),
            KeyCode::Char('m') => self.reshape_stamp(|(x, y)| (-x, y)),
            KeyCode::Char('a') => self.soup(),
            KeyCode::Char('c') => self.clear(),
            KeyCode::Char('u') => self.undo(),
            KeyCode::Char('e') => self.next_edges(),
            KeyCode::Char('p') => self.dialog = Some(Dialog::Picking(0)),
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
        let dx = across * self.camera.cells_per_dot();
        let dy = down * self.camera.cells_per_dot();
        self.cursor.0 += dx;
        self.cursor.1 += dy;
        if !self.camera.shows(self.cursor) {
            self.camera.pan(dx, dy);
        }
    }

    fn pan(&mut self, (across, down): Point) {
        let seen = self.camera.seen();
        let dx = across * (seen.width / PANS_ACROSS).max(1);
        let dy = down * (seen.height / PANS_ACROSS).max(1);
        self.camera.pan(dx, dy);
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

    fn undo(&mut self) {
        if self.session.undo().is_ok() {
            self.is_running = false;
        } else {
            self.message = tr!("There is nothing to undo.", "Il n'y a rien à annuler.");
        }
    }

    fn toggle_teaching(&mut self) {
        self.is_teaching = !self.is_teaching;
        if self.is_teaching && !self.camera.is_magnifying() {
            self.camera.magnify(self.cursor);
        }
    }

    fn reshape_stamp(&mut self, moved: fn(Point) -> Point) {
        for point in self.stamp.iter_mut().flatten() {
            *point = moved(*point);
        }
    }
}
