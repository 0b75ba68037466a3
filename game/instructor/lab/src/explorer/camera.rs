//! Which cells are on the screen. A pixel is half a character, which is about square.

use patterns::Cells;
use ratatui::layout::{Position, Rect};

use super::tile::Tile;
use crate::view::{Point, View};

/// Keeps every sum of coordinates within an `i128`.
const FURTHEST: i128 = 1 << (Cells::HIGHEST_LEVEL + 16);
/// The zooms at which a cell is a tile of 2 and of 4 pixels each way.
const SMALL_TILES: i32 = -1;
const USUAL_TILES: i32 = -2;
/// When a pattern has outgrown the view, it is given one more cell all round for so many that it is
/// long.
const LENGTH_PER_SPARE_CELL: i128 = 8;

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
            zoom: USUAL_TILES,
            area: Rect::ZERO,
        }
    }
}

impl Camera {
    pub const CLOSEST: i32 = -3;
    const WIDEST: i32 = Cells::HIGHEST_LEVEL as i32;

    /// Whether a cell takes several pixels.
    pub fn is_magnifying(self) -> bool {
        self.zoom <= SMALL_TILES
    }

    pub fn has_small_tiles(self) -> bool {
        self.zoom == SMALL_TILES
    }

    pub fn shows_single_cells(self) -> bool {
        self.zoom <= 0
    }

    /// Pixels to a dot of the view, each way.
    fn dot_size(self) -> usize {
        1 << (-self.zoom).max(0)
    }

    /// Cells to a dot, each way.
    pub fn cells_per_dot(self) -> i128 {
        1 << self.zoom.max(0)
    }

    /// Only whole dots are in it.
    pub fn view(self) -> View {
        let area = self.dotted_area();
        View::around(
            self.centre,
            self.zoom.max(0) as u32,
            usize::from(area.width) / self.dot_size(),
            2 * usize::from(area.height) / self.dot_size(),
        )
    }

    /// Tiles leave the first column to the cursor, which goes round them.
    fn dotted_area(self) -> Rect {
        let indent = u16::from(self.is_magnifying());
        Rect {
            x: self.area.x + indent,
            width: self.area.width.saturating_sub(indent),
            ..self.area
        }
    }

    pub fn seen(self) -> patterns::Rect {
        self.view().rect()
    }

    pub fn shows(self, cell: Point) -> bool {
        self.view().dot(cell).is_some()
    }

    pub fn nearest_shown(self, (x, y): Point) -> Point {
        let seen = self.seen();
        (
            x.min(seen.left + seen.width - 1).max(seen.left),
            y.min(seen.top + seen.height - 1).max(seen.top),
        )
    }

    pub fn cell_at(self, at: Position) -> Option<Point> {
        let area = self.dotted_area();
        let column = usize::from(at.x.saturating_sub(area.x)) / self.dot_size();
        let row = 2 * usize::from(at.y.checked_sub(area.y)?) / self.dot_size();
        Some(self.view().cell(column, row)).filter(|&cell| self.shows(cell))
    }

    /// The characters that show a dot of the view.
    pub fn place(self, (column, row): (usize, usize)) -> Rect {
        let area = self.dotted_area();
        let size = self.dot_size();
        Rect::new(
            area.x + (column * size) as u16,
            area.y + (row * size / 2) as u16,
            size as u16,
            size.div_ceil(2) as u16,
        )
    }

    /// While it magnifies: each cell of the view, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = (Point, Tile)> {
        let view = self.view();
        (0..view.width * view.height).map(move |index| {
            let column = index % view.width;
            let row = index / view.width;
            (view.cell(column, row), Tile(self.place((column, row))))
        })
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
        self.zoom = USUAL_TILES;
    }

    /// Out to the smallest tiles, unless it is further already.
    pub fn step_away(&mut self) {
        self.zoom = self.zoom.max(SMALL_TILES);
    }

    pub fn fit(&mut self, rect: patterns::Rect) {
        self.fit_from(Self::CLOSEST, rect);
    }

    /// As large as it can be shown, with no room to move.
    pub fn fill(&mut self, rect: patterns::Rect) {
        const LARGEST_TILES: i32 = -4;
        self.fit(rect);
        while self.zoom > LARGEST_TILES {
            let closer = Self {
                zoom: self.zoom - 1,
                ..*self
            };
            if !closer.holds(rect) {
                break;
            }
            *self = closer;
        }
    }

    /// Centres `rect`, and zooms out if that is not enough. It never zooms in.
    pub fn catch_up_with(&mut self, rect: patterns::Rect) {
        let spare = rect.width.max(rect.height) / LENGTH_PER_SPARE_CELL;
        self.fit_from(self.zoom, rect.padded(spare));
    }

    fn fit_from(&mut self, closest: i32, rect: patterns::Rect) {
        self.centre = (rect.left + rect.width / 2, rect.top + rect.height / 2);
        for zoom in closest..Self::WIDEST {
            self.zoom = zoom;
            // The larger the tiles, the sooner a pattern outgrows the view.
            let room_to_move = (self.dot_size() as i128 / 2).max(1);
            if self.holds(rect.padded(room_to_move)) {
                return;
            }
        }
        self.zoom = 0;
    }

    pub fn holds(self, rect: patterns::Rect) -> bool {
        let seen = self.seen();
        seen.union(rect) == seen
    }
}
