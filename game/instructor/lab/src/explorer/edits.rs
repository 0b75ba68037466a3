//! Changes to the cells and their world, whether a key or the mouse asks for them.

use patterns::{Cells, Label, Pattern, Rect, Span, World};
use text::tr;

use super::state::{Explorer, Framing, Tool};
use crate::view::Point;

/// In cells each way.
const LARGEST_SOUP: i128 = 512;
/// In cells each way, unless the pattern needs more.
const LARGEST_NEW_WORLD: i128 = 4096;

impl Explorer {
    pub(super) fn tool_to_flip(&self, cell: Point) -> Tool {
        if self.is_alive(cell) {
            Tool::Eraser
        } else {
            Tool::Pencil
        }
    }

    /// Stamps the pattern in hand, or else uses `tool` under the cursor.
    pub(super) fn put(&mut self, tool: Tool) {
        self.hides_cursor = false;
        let pattern = match self.stamp_cells() {
            Some(cells) => self.painted(cells, Tool::Pencil),
            None if self.camera.shows_single_cells() => self.painted([self.cursor], tool),
            None => {
                self.message = tr!(
                    "Zoom in with `i` to draw.",
                    "Zoomez avec `i` pour dessiner."
                );
                return;
            }
        };
        self.session.edit(pattern);
        self.session.is_unsaved = true;
    }

    pub(super) fn painted(&self, points: impl IntoIterator<Item = Point>, tool: Tool) -> Pattern {
        let pattern = self.pattern();
        let inside = points
            .into_iter()
            .filter(|&point| pattern.world.holds(Rect::cell(point)));
        Pattern {
            cells: pattern.cells.with(inside, tool == Tool::Pencil),
            ..*pattern
        }
    }

    pub(super) fn clear(&mut self) {
        self.start_over_with(Cells::default());
        self.is_running = false;
        // Close enough to draw.
        if !self.camera.is_magnifying() && self.pattern().world.is_plane() {
            self.camera.magnify((0, 0));
            self.cursor = (0, 0);
        }
    }

    pub(super) fn soup(&mut self) {
        self.camera.step_away();
        let world = self.pattern().world;
        let area = self.soup_area();
        let mut points = Vec::new();
        for y in area.top..area.top + area.height {
            for x in area.left..area.left + area.width {
                if rand::random() && world.holds(Rect::cell((x, y))) {
                    points.push((x, y));
                }
            }
        }
        match Cells::from_points(points) {
            Ok(cells) => self.start_over_with(cells),
            Err(error) => self.message = error.to_string(),
        }
    }

    /// All of a small world, or else most of the screen.
    fn soup_area(&self) -> Rect {
        if let Some(world) = self.pattern().world.rect()
            && world.width.max(world.height) <= LARGEST_SOUP
        {
            return world;
        }
        let seen = self.camera.seen();
        let width = (seen.width * 2 / 3).min(LARGEST_SOUP);
        let height = (seen.height * 2 / 3).min(LARGEST_SOUP);
        let (x, y) = self.camera.centre;
        Rect {
            left: x - width / 2,
            top: y - height / 2,
            width,
            height,
        }
    }

    fn start_over_with(&mut self, cells: Cells) {
        let pattern = Pattern {
            cells,
            ..*self.pattern()
        };
        self.session.start_over(pattern, Label::default());
        self.framing = Framing::Following;
        self.tour.leave();
    }

    /// From the plane to dead edges, to a torus, and back.
    pub(super) fn next_edges(&mut self) {
        let mut pattern = self.pattern().clone();
        let world = match pattern.world {
            world if world.is_plane() => self.new_world(),
            world if !world.wraps => World {
                wraps: true,
                ..world
            },
            _ => World::default(),
        };
        if let Err(error) = pattern.set_world(world) {
            self.message = error.to_string();
            return;
        }
        if !world.is_plane() {
            self.camera.centre = (0, 0);
        }
        self.session.edit(pattern);
    }

    /// With dead edges, as large as the screen or the pattern.
    fn new_world(&self) -> World {
        let seen = self.camera.seen();
        let needed = self.session.now.bounds.unwrap_or(Rect::cell((0, 0)));
        World {
            width: span(seen.width, needed.width),
            height: span(seen.height, needed.height),
            wraps: false,
        }
    }
}

fn span(seen: i128, needed: i128) -> Span {
    // A cell to spare at each end keeps the edges in sight.
    let cells = (seen - 2).min(LARGEST_NEW_WORLD).max(needed);
    Span(cells.try_into().unwrap_or(u32::MAX))
}
