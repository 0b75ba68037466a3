//! A world with edges, stepped as a grid of bits.

mod bits;
mod grid;
mod rows;
mod window;

use patterns::{Cells, Pattern, Rect};

use self::window::Window;
use crate::stop::{Stop, Watcher, watch};

/// Generations between two looks at the watcher, and at whether the grid repeats.
const STRIDE: u64 = 60;
/// With fewer generations to go, finding that the grid repeats would not pay for its copy.
const WORTH_A_COPY: u64 = 16 * STRIDE;

pub(crate) struct Bounded {
    /// Its cells are out of date while there is a window.
    pattern: Pattern,
    memory: usize,
    window: Option<Window>,
}

/// For Brent's method: a state is kept, and compared with later ones for twice as long each time.
struct Kept {
    generation: u64,
    rect: Rect,
    words: Vec<u64>,
}

impl Kept {
    fn of(window: &Window, generation: u64) -> Self {
        Self {
            generation,
            rect: window.rect,
            words: window.words().to_vec(),
        }
    }

    fn is_same_as(&self, window: &Window) -> bool {
        self.rect == window.rect && self.words == window.words()
    }
}

impl Bounded {
    pub fn new(pattern: &Pattern, memory: usize) -> Self {
        Self {
            pattern: pattern.clone(),
            memory,
            window: None,
        }
    }

    pub fn advance(&mut self, generations: u64, watcher: Watcher) -> Result<(), Stop> {
        let mut done = 0;
        let mut kept: Option<Kept> = None;
        while done < generations {
            watch(watcher, done)?;
            let Some(window) = self.open_window()? else {
                break;
            };
            done += window.advance_at_most(STRIDE.min(generations - done));
            let to_go = generations - done;
            match &kept {
                Some(kept) if kept.is_same_as(window) => {
                    let cycle = done - kept.generation;
                    done = generations - to_go % cycle;
                }
                Some(kept) if done / 2 < kept.generation => {}
                _ if to_go < WORTH_A_COPY => {}
                _ => kept = Some(Kept::of(window, done)),
            }
        }
        Ok(())
    }

    pub fn cells(&self) -> Result<Cells, Stop> {
        match &self.window {
            Some(window) => window.cells(),
            None => Ok(self.pattern.cells.clone()),
        }
    }

    /// A window with at least one safe generation, or `None` once everything is dead.
    fn open_window(&mut self) -> Result<Option<&mut Window>, Stop> {
        if self.window.as_ref().is_none_or(Window::is_spent) {
            self.pattern.cells = self.cells()?;
            // Freed before the next one is made.
            self.window = None;
            if let Some(bounds) = self.pattern.cells.bounds() {
                self.window = Some(Window::around(bounds, &self.pattern, self.memory)?);
            }
        }
        Ok(self.window.as_mut())
    }
}
