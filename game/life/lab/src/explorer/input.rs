//! What each key and the mouse do.

use patterns::{Cells, Pattern, Rect, Span, World};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use text::{Text, tr};

use super::dialog::{Dialog, Question, Typing};
use super::{Explorer, FASTEST, Point};
use crate::terminal;

pub(super) const KEYS: &[(Text, Text)] = &[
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

pub(super) const STAMP_KEYS: &[(Text, Text)] = &[
    (Text("enter", "entrée"), Text("stamp", "poser")),
    (Text("t", "t"), Text("turn", "tourner")),
    (Text("m", "m"), Text("mirror", "miroir")),
    (Text("esc", "échap"), Text("put away", "ranger")),
];

const LARGEST_SOUP: i128 = 512;

impl Explorer {
    /// Returns whether to go on.
    pub(super) fn react(&mut self, event: &Event) -> bool {
        match (terminal::key(event), event) {
            (Some(key), _) => {
                self.message.clear();
                self.stroke = None;
                return match self.dialog.take() {
                    Some(dialog) => self.answer(dialog, key),
                    None => self.press(key),
                };
            }
            (_, Event::Mouse(mouse)) if self.dialog.is_none() => self.point(*mouse),
            _ => {}
        }
        true
    }

    fn press(&mut self, key: KeyEvent) -> bool {
        let (seen, dot) = (self.camera.view().rect(), self.camera.cells_per_dot());
        let way = match key.code {
            KeyCode::Left | KeyCode::Char('h') => (-1, 0),
            KeyCode::Right | KeyCode::Char('l') => (1, 0),
            KeyCode::Up | KeyCode::Char('k') => (0, -1),
            KeyCode::Down | KeyCode::Char('j') => (0, 1),
            _ => (0, 0),
        };
        match key.code {
            _ if key.code == KeyCode::Char('q') || terminal::is_interrupt(key) => {
                self.dialog = Some(Dialog::Question(Question::Quit));
                return self.session.is_unsaved;
            }
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down
                if !key.modifiers.contains(KeyModifiers::SHIFT) =>
            {
                self.cursor = (self.cursor.0 + way.0 * dot, self.cursor.1 + way.1 * dot);
                if self.camera.view().dot(self.cursor).is_none() {
                    self.camera.pan(way.0 * dot, way.1 * dot);
                }
            }
            _ if way != (0, 0) => self.camera.pan(way.0 * (seen.width / 6).max(1), way.1 * (seen.height / 6).max(1)),
            KeyCode::Char(' ') => {
                self.is_running ^= true;
                if self.session.is_busy() {
                    self.session.cancel();
                }
            }
            KeyCode::Char(letter @ ('n' | 'b')) => self.step(letter == 'n'),
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(FASTEST),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('i') => self.camera.zoom_by(-1, self.cursor),
            KeyCode::Char('o') => self.camera.zoom_by(1, self.cursor),
            KeyCode::Char('f') => self.wants_fit = true,
            KeyCode::Char('v') => {
                self.is_teaching ^= true;
                if self.is_teaching && self.camera.zoom >= 0 {
                    (self.camera.centre, self.camera.zoom) = (self.cursor, -1);
                }
            }
            KeyCode::Enter | KeyCode::Char('x') => self.put(!self.is_alive(self.cursor)),
            KeyCode::Esc => self.stamp = None,
            KeyCode::Char('t') => self.stamp.iter_mut().flatten().for_each(|point| *point = (-point.1, point.0)),
            KeyCode::Char('m') => self.stamp.iter_mut().flatten().for_each(|point| point.0 = -point.0),
            KeyCode::Char('a') => self.soup(seen),
            KeyCode::Char('c') => {
                self.session.edit(Pattern { cells: Cells::default(), ..self.session.now.pattern }, true)
            }
            KeyCode::Char('u') if !self.session.undo() => {
                self.message = tr!("There is nothing to undo.", "Il n'y a rien à annuler.")
            }
            KeyCode::Char('u') => self.is_running = false,
            KeyCode::Char('e') => self.next_edges(seen),
            KeyCode::Char('p') => self.dialog = Some(Dialog::Picking(0)),
            KeyCode::Char('r') => self.dialog = Some(Dialog::Typing(Typing::Rule, String::new())),
            KeyCode::Char('s') => self.dialog = Some(Dialog::Typing(Typing::Save, String::new())),
            KeyCode::Char('g') if self.session.is_unsaved => self.dialog = Some(Dialog::Question(Question::Open)),
            KeyCode::Char('g') => self.dialog = Some(Dialog::Typing(Typing::Open, String::new())),
            _ => {}
        }
        true
    }

    fn step(&mut self, is_forward: bool) {
        self.is_running = false;
        if is_forward {
            self.session.advance(1);
        } else if !self.session.step_back() {
            self.message = tr!(
                "No earlier step is known. `u` undoes an edit.",
                "Aucune étape antérieure n'est connue. `u` annule une modification."
            );
        }
    }

    /// The left button draws or stamps, the right one erases, the middle one drags, and the wheel zooms.
    fn point(&mut self, mouse: MouseEvent) {
        if let MouseEventKind::Up(_) = mouse.kind {
            self.stroke = None;
        }
        let Some(cell) = self.camera.cell_at(Position::new(mouse.column, mouse.row)) else { return };
        self.cursor = cell;
        match (mouse.kind, self.stroke) {
            (MouseEventKind::ScrollUp, _) => self.camera.zoom_by(-1, cell),
            (MouseEventKind::ScrollDown, _) => self.camera.zoom_by(1, cell),
            (MouseEventKind::Down(MouseButton::Middle), _) => self.stroke = Some((cell, false)),
            (MouseEventKind::Drag(MouseButton::Middle), Some((held, _))) => {
                self.camera.pan(held.0 - cell.0, held.1 - cell.1)
            }
            (MouseEventKind::Down(MouseButton::Right), _) if self.stamp.is_some() => self.stamp = None,
            (MouseEventKind::Down(button), _) => {
                let is_alive = button == MouseButton::Left && !self.is_alive(cell);
                self.put(is_alive);
                self.stroke = (self.stamp.is_none() && self.camera.zoom <= 0).then_some((cell, is_alive));
            }
            (MouseEventKind::Drag(_), Some((from, is_alive))) if self.camera.zoom <= 0 => {
                // A fast mouse skips cells.
                let length = (cell.0 - from.0).abs().max((cell.1 - from.1).abs()).clamp(1, 2000);
                let line = (1..=length).map(|step| {
                    (from.0 + (cell.0 - from.0) * step / length, from.1 + (cell.1 - from.1) * step / length)
                });
                self.session.amend(self.painted(line, is_alive));
                self.stroke = Some((cell, is_alive));
            }
            _ => {}
        }
    }

    fn is_alive(&self, cell: Point) -> bool {
        !self.session.now.pattern.cells.points(Rect::cell(cell)).is_empty()
    }

    /// Stamps the pattern in hand, or else sets the cell under the cursor.
    fn put(&mut self, is_alive: bool) {
        let pattern = match self.stamp_cells() {
            Some(cells) => self.painted(cells, true),
            None if self.camera.zoom <= 0 => self.painted([self.cursor], is_alive),
            None => return self.message = tr!("Zoom in with `i` to draw.", "Zoomez avec `i` pour dessiner."),
        };
        self.session.edit(pattern, false);
        self.session.is_unsaved = true;
    }

    pub(super) fn stamp_cells(&self) -> Option<Vec<Point>> {
        Some(self.stamp.as_ref()?.iter().map(|(x, y)| (self.cursor.0 + x, self.cursor.1 + y)).collect())
    }

    fn painted(&self, points: impl IntoIterator<Item = Point>, is_alive: bool) -> Pattern {
        let pattern = &self.session.now.pattern;
        Pattern {
            cells: pattern
                .cells
                .with(points.into_iter().filter(|&point| pattern.world.holds(Rect::cell(point))), is_alive),
            ..*pattern
        }
    }

    /// Fills a small world, or else most of the screen.
    fn soup(&mut self, seen: Rect) {
        let (pattern, (x, y)) = (&self.session.now.pattern, self.camera.centre);
        let (width, height) = ((seen.width * 2 / 3).min(LARGEST_SOUP), (seen.height * 2 / 3).min(LARGEST_SOUP));
        let small_world = pattern.world.rect().filter(|world| world.width.max(world.height) <= LARGEST_SOUP);
        let area = small_world.unwrap_or(Rect { left: x - width / 2, top: y - height / 2, width, height });
        let points =
            (0..area.height).flat_map(|row| (0..area.width).map(move |column| (area.left + column, area.top + row)));
        match Cells::from_points(points.filter(|&point| rand::random() && pattern.world.holds(Rect::cell(point)))) {
            Ok(cells) => self.session.edit(Pattern { cells, ..*pattern }, true),
            Err(error) => self.message = error.to_string(),
        }
    }

    /// From the plane to dead edges, to a torus, and back. A new grid is as large as the screen or the pattern.
    fn next_edges(&mut self, seen: Rect) {
        let (mut pattern, bounds) =
            (self.session.now.pattern.clone(), self.session.now.bounds.unwrap_or(Rect::cell((0, 0))));
        let span = |seen: i128, needed: i128| Span((seen - 2).min(4096).max(needed).try_into().unwrap_or(u32::MAX));
        let world = match pattern.world {
            world if world.is_plane() => {
                World { width: span(seen.width, bounds.width), height: span(seen.height, bounds.height), wraps: false }
            }
            world if !world.wraps => World { wraps: true, ..world },
            _ => World::default(),
        };
        match pattern.set_world(world) {
            Ok(()) if world.is_plane() => self.session.edit(pattern, false),
            Ok(()) => {
                self.camera.centre = (0, 0);
                self.session.edit(pattern, false);
            }
            Err(error) => self.message = error.to_string(),
        }
    }
}
