//! Which cells are on the screen. A pixel is half a character, which is about square.

use patterns::Cells;
use ratatui::layout::{Position, Rect};

use crate::view::{Point, View};

/// Keeps every sum of coordinates within an `i128`.
const FURTHEST: i128 = 1 << (Cells::HIGHEST_LEVEL + 16);
/// The widest zoom at which a cell takes several pixels.
const MAGNIFIED: i32 = -1;
/// Around a fitted pattern, in cells.
const ROOM_TO_MOVE: i128 = 3;

#[derive(Clone, Copy)]
pub struct Camera {
    pub centre: Point,
    /// A pixel is 2^`zoom` cells wide. Below 0, a cell takes several pixels.
    pub zoom: i32,
    pub area: Rect,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: (0, 0),
            zoom: MAGNIFIED,
            area: Rect::ZERO,
        }
    }
}

impl Camera {
    pub const CLOSEST: i32 = -3;
    const WIDEST: i32 = Cells::HIGHEST_LEVEL as i32;

    /// Whether a cell takes several pixels.
    pub fn is_magnifying(self) -> bool {
        self.zoom <= MAGNIFIED
    }

    pub fn shows_single_cells(self) -> bool {
        self.zoom <= 0
    }

    /// Pixels to a dot of the view, each way.
    pub fn dot_size(self) -> usize {
        1 << (-self.zoom).max(0)
    }

    /// Cells to a dot, each way.
    pub fn cells_per_dot(self) -> i128 {
        1 << self.zoom.max(0)
    }

    pub fn view(self) -> View {
        let dots = |pixels: usize| pixels.div_ceil(self.dot_size());
        View::around(
            self.centre,
            self.zoom.max(0) as u32,
            dots(self.area.width.into()),
            dots(2 * usize::from(self.area.height)),
        )
    }

    pub fn seen(self) -> patterns::Rect {
        self.view().rect()
    }

    pub fn shows(self, cell: Point) -> bool {
        self.view().dot(cell).is_some()
    }

    pub fn cell_at(self, at: Position) -> Option<Point> {
        if !self.area.contains(at) {
            return None;
        }
        let column = usize::from(at.x) / self.dot_size();
        let row = 2 * usize::from(at.y) / self.dot_size();
        Some(self.view().cell(column, row))
    }

    /// The characters that show a dot.
    pub fn place(self, (column, row): (usize, usize)) -> Rect {
        let size = self.dot_size();
        Rect::new(
            (column * size) as u16,
            (row * size / 2) as u16,
            size as u16,
            size.div_ceil(2) as u16,
        )
        .intersection(self.area)
    }

    pub fn pan(&mut self, dx: i128, dy: i128) {
        self.centre.0 = (self.centre.0 + dx).clamp(-FURTHEST, FURTHEST);
        self.centre.1 = (self.centre.1 + dy).clamp(-FURTHEST, FURTHEST);
    }

    /// Keeps `anchor` where it is on the screen.
    pub fn zoom_in(&mut self, anchor: Point) {
        if self.zoom > Self::CLOSEST {
            let (dx, dy) = self.offset_from(anchor);
            self.pan((dx >> 1) - dx, (dy >> 1) - dy);
            self.zoom -= 1;
        }
    }

    /// Keeps `anchor` where it is on the screen.
    pub fn zoom_out(&mut self, anchor: Point) {
        if self.zoom < Self::WIDEST {
            let (dx, dy) = self.offset_from(anchor);
            self.pan(dx, dy);
            self.zoom += 1;
        }
    }

    fn offset_from(self, (x, y): Point) -> Point {
        (self.centre.0 - x, self.centre.1 - y)
    }

    pub fn magnify(&mut self, centre: Point) {
        self.centre = centre;
        self.zoom = MAGNIFIED;
    }

    pub fn fit(&mut self, rect: patterns::Rect) {
        self.centre = (rect.left + rect.width / 2, rect.top + rect.height / 2);
        let wanted = rect.padded(ROOM_TO_MOVE);
        for zoom in Self::CLOSEST + 1..Self::WIDEST {
            self.zoom = zoom;
            let seen = self.seen();
            if seen.union(wanted) == seen {
                return;
            }
        }
        self.zoom = 0;
    }
}
