//! Which cells are on the screen. A pixel is half a character, which is about square.

use patterns::Cells;
use ratatui::layout::{Position, Rect};

use super::Point;
use crate::view::View;

/// Keeps every sum of coordinates within an `i128`.
const FURTHEST: i128 = 1 << (Cells::HIGHEST_LEVEL + 16);

#[derive(Clone, Copy)]
pub struct Camera {
    pub centre: Point,
    /// A pixel is 2^`zoom` cells wide. Below 0, a cell takes several pixels.
    pub zoom: i32,
    pub area: Rect,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: (0, 0), zoom: -1, area: Rect::ZERO }
    }
}

impl Camera {
    pub const CLOSEST: i32 = -3;
    const WIDEST: i32 = Cells::HIGHEST_LEVEL as i32;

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

    pub fn cell_at(self, at: Position) -> Option<Point> {
        self.area
            .contains(at)
            .then(|| self.view().cell(usize::from(at.x) / self.dot_size(), 2 * usize::from(at.y) / self.dot_size()))
    }

    /// The characters that show a dot.
    pub fn place(self, (column, row): (usize, usize)) -> Rect {
        let size = self.dot_size();
        Rect::new((column * size) as u16, (row * size / 2) as u16, size as u16, size.div_ceil(2) as u16)
            .intersection(self.area)
    }

    pub fn pan(&mut self, dx: i128, dy: i128) {
        self.centre =
            ((self.centre.0 + dx).clamp(-FURTHEST, FURTHEST), (self.centre.1 + dy).clamp(-FURTHEST, FURTHEST));
    }

    /// Keeps `anchor` where it is on the screen.
    pub fn zoom_by(&mut self, change: i32, anchor: Point) {
        let change = (self.zoom + change).clamp(Self::CLOSEST, Self::WIDEST) - self.zoom;
        let moved = |offset: i128| (if change < 0 { offset >> -change } else { offset << change }) - offset;
        self.pan(moved(self.centre.0 - anchor.0), moved(self.centre.1 - anchor.1));
        self.zoom += change;
    }

    /// With room around a small pattern, for it to move in.
    pub fn fit(&mut self, rect: patterns::Rect) {
        self.centre = (rect.left + rect.width / 2, rect.top + rect.height / 2);
        let shows_all = |zoom: &i32| {
            let seen = Self { zoom: *zoom, ..*self }.view().rect();
            seen.union(rect.padded(3)) == seen
        };
        self.zoom = (Self::CLOSEST + 1..Self::WIDEST).find(shows_all).unwrap_or(0);
    }
}
