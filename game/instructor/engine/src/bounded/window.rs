//! Only the part of a world that the pattern can reach soon is held as a grid. That is how a tube,
//! or a small pattern in a huge world, fits in memory.

use std::convert::Infallible;
use std::ops::{ControlFlow, Range};

use patterns::{Canvas, Cells, Pattern, Rect, Span, World};

use super::grid::Grid;
use super::rows::Axis;
use crate::squares;
use crate::stop::Stop;

/// Up to this length, a side is always held whole.
const SHORT_SIDE: i128 = 4096;
/// Around the pattern, in cells.
const NARROWEST_MARGIN: i128 = 512;

pub(super) struct Window {
    grid: Grid,
    pub rect: Rect,
    /// Generations before a cell could reach a side of the window that is no edge of the world.
    safe_for: u64,
}

/// What a window holds in one direction.
struct Side {
    cells: Range<i128>,
    wraps: bool,
    safe_for: u64,
}

impl Side {
    /// Around the `live` coordinates, along one `span` of the world.
    fn around(live: Range<i128>, span: Span, world: World) -> Self {
        let margin = ((live.end - live.start) / 4).max(NARROWEST_MARGIN);
        let mut cells = live.start - margin..live.end + margin;
        if let Some(all) = span.range() {
            let meets_an_edge = cells.start < all.start || cells.end > all.end;
            if all.end - all.start <= SHORT_SIDE || (world.wraps && meets_an_edge) {
                return Self {
                    cells: all,
                    wraps: world.wraps,
                    safe_for: u64::MAX,
                };
            }
            cells = cells.start.max(all.start)..cells.end.min(all.end);
        }
        Self {
            cells,
            wraps: false,
            safe_for: margin as u64,
        }
    }

    fn length(&self) -> i128 {
        self.cells.end - self.cells.start
    }

    fn axis(&self) -> Axis {
        Axis {
            length: self.length() as usize,
            wraps: self.wraps,
        }
    }
}

impl Window {
    /// `bounds` are those of the pattern's cells.
    pub fn around(bounds: Rect, pattern: &Pattern, memory: usize) -> Result<Self, Stop> {
        let world = pattern.world;
        let across = Side::around(bounds.left..bounds.left + bounds.width, world.width, world);
        let down = Side::around(bounds.top..bounds.top + bounds.height, world.height, world);
        let rect = Rect {
            left: across.cells.start,
            top: down.cells.start,
            width: across.length(),
            height: down.length(),
        };
        if bytes_for(rect) > memory as i128 {
            return Err(Stop::OutOfMemory(memory));
        }
        let mut grid = Grid::new(across.axis(), down.axis(), pattern.rule);
        let cells = squares::with_high_root(&pattern.cells)?;
        grid.fill(|set| paint(&cells, rect, set));
        let safe_for = across.safe_for.min(down.safe_for);
        Ok(Self {
            grid,
            rect,
            safe_for,
        })
    }

    pub fn is_spent(&self) -> bool {
        self.safe_for == 0
    }

    /// Returns how many generations were safe to go.
    pub fn advance_at_most(&mut self, generations: u64) -> u64 {
        let generations = generations.min(self.safe_for);
        self.grid.advance(generations as usize);
        self.safe_for -= generations;
        generations
    }

    pub fn words(&self) -> &[u64] {
        self.grid.words()
    }

    pub fn cells(&self) -> Result<Cells, Stop> {
        let Rect { left, top, .. } = self.rect;
        let mut canvas = Canvas::default();
        self.grid
            .each_word(|x, y, bits| canvas.paint(left + x as i128, top + y as i128, bits))?;
        Ok(canvas.finish())
    }
}

fn bytes_for(rect: Rect) -> i128 {
    /// Two generations and a kept one.
    const GRIDS: i128 = 3;
    /// A row has at least six words.
    const ROW_OVERHEAD: i128 = 6 * 8;
    let row = rect.width / 8 + ROW_OVERHEAD;
    row.saturating_mul(rect.height).saturating_mul(GRIDS)
}

/// Gives `set` the live cells up to 32 at a time, from the corner of `rect`.
fn paint(cells: &Cells, rect: Rect, set: &mut dyn FnMut(usize, usize, u32)) {
    let _ = cells.visit::<Infallible>(squares::LEVEL.into(), rect, |left, top, node| {
        // A square may start outside the window, though none of its live cells does.
        let left = (left - rect.left) as isize;
        let top = (top - rect.top) as isize;
        let skipped = left.min(0).unsigned_abs();
        for (y, row) in (top..).zip(squares::rows(cells, node)) {
            if row != 0 {
                set(left.max(0) as usize, y as usize, row >> skipped);
            }
        }
        ControlFlow::Continue(())
    });
}
