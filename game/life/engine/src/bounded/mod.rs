//! A world with edges. Only the part that the pattern can reach soon is held as a grid, which is how a
//! tube, or a small pattern in a huge world, fits in memory.

mod grid;

use patterns::{Canvas, Cells, Pattern, Rect, Span};

use self::grid::Grid;
use crate::{Stop, Watcher, watch};

/// Up to this length, a side is always held whole.
const SHORT_SIDE: i128 = 4096;
/// Between two looks at the watcher, and at whether the grid repeats.
const STRIDE: u64 = 60;

pub(crate) struct Bounded {
    /// Its cells are out of date while there is a window.
    pattern: Pattern,
    memory: usize,
    window: Option<Window>,
}

struct Window {
    grid: Grid,
    rect: Rect,
    /// Generations before a cell could reach a side of the window that is no edge of the world.
    safe_for: u64,
}

impl Bounded {
    pub fn new(pattern: &Pattern, memory: usize) -> Self {
        Self { pattern: pattern.clone(), memory, window: None }
    }

    pub fn advance(&mut self, generations: u64, watcher: Watcher) -> Result<(), Stop> {
        // Brent's method: a state is kept, and compared with later ones for twice as long each time.
        let (mut done, mut kept) = (0, None::<(u64, Rect, Vec<u64>)>);
        while done < generations {
            watch(watcher, done)?;
            let Some(window) = self.open_window()? else { break };
            let stride = STRIDE.min(generations - done).min(window.safe_for);
            window.grid.advance(stride);
            (done, window.safe_for) = (done + stride, window.safe_for - stride);
            match &kept {
                Some((then, rect, words)) if *rect == window.rect && words == window.grid.words() => {
                    done = generations - (generations - done) % (done - then);
                }
                Some((then, ..)) if done / 2 < *then => {}
                _ if generations - done < 16 * STRIDE => {}
                _ => kept = Some((done, window.rect, window.grid.words().to_vec())),
            }
        }
        Ok(())
    }

    pub fn cells(&self) -> Result<Cells, Stop> {
        let Some(Window { grid, rect, .. }) = &self.window else { return Ok(self.pattern.cells.clone()) };
        let mut canvas = Canvas::default();
        grid.each_word(|x, y, bits| canvas.paint(rect.left + x as i128, rect.top + y as i128, bits))?;
        Ok(canvas.finish())
    }

    /// A window with at least one safe generation, or `None` once everything is dead.
    fn open_window(&mut self) -> Result<Option<&mut Window>, Stop> {
        if self.window.as_ref().is_none_or(|window| window.safe_for == 0) {
            (self.pattern.cells, self.window) = (self.cells()?, None);
            self.window = self.pattern.cells.bounds().map(|bounds| self.window_around(bounds)).transpose()?;
        }
        Ok(self.window.as_mut())
    }

    fn window_around(&self, bounds: Rect) -> Result<Window, Stop> {
        let world = self.pattern.world;
        // The start, the length, and the safe generations unless it is the whole side.
        let side = |span: Span, start: i128, length: i128| {
            let margin = (length / 4).max(512);
            let (from, to) = (start - margin, start + length + margin);
            match span.range() {
                Some(all)
                    if all.end - all.start <= SHORT_SIDE || (world.wraps && (from < all.start || to > all.end)) =>
                {
                    (all.start, all.end - all.start, None)
                }
                Some(all) => (from.max(all.start), to.min(all.end) - from.max(all.start), Some(margin as u64)),
                None => (from, to - from, Some(margin as u64)),
            }
        };
        let ((left, width, safe_across), (top, height, safe_down)) =
            (side(world.width, bounds.left, bounds.width), side(world.height, bounds.top, bounds.height));
        // Two generations and a kept one, in rows of at least six words.
        if (width / 8 + 48).saturating_mul(height + 2).saturating_mul(3) > self.memory as i128 {
            return Err(Stop::OutOfMemory(self.memory));
        }
        let wraps = (world.wraps && safe_across.is_none(), world.wraps && safe_down.is_none());
        let mut grid = Grid::new(width as usize, height as usize, wraps, self.pattern.rule);
        grid.fill(|set| {
            self.pattern.cells.each_block(|x, y, bits| {
                (y - top..).zip(bits.to_le_bytes()).filter(|&(_, row)| row != 0).for_each(|(y, row)| {
                    // A block may start left of the window, though none of its cells does.
                    let skipped = row.trailing_zeros();
                    set((x - left + i128::from(skipped)) as usize, y as usize, row >> skipped);
                });
                Ok(())
            })
        })?;
        let safe_for = safe_across.into_iter().chain(safe_down).min().unwrap_or(u64::MAX);
        Ok(Window { grid, rect: Rect { left, top, width, height }, safe_for })
    }
}
