//! HashLife: the plane as a quadtree in which equal squares are one node, with each node's future
//! remembered.
//!
//! Nothing travels faster than one cell a generation. So a square of side 4n alone decides its
//! central square of side 2n, for the next n generations. That *result* comes from smaller results:
//!
//! ```text
//!   +-+-+-+-+
//!   | +-+-+-+      nine overlapping squares of half the side give results n/2 generations on;
//!   | | | | |      those make four squares, whose results are n/2 generations further,
//!   | +-+-+-+      and together are the centre
//!   +-+-+-+-+
//! ```
//!
//! A square that was seen before, anywhere and at any time, costs one look-up. For a shorter leap,
//! the first half is skipped: the nine squares just give their centres.

mod convert;
mod index;
mod leaf;
mod leap;
mod store;

use patterns::{Cells, Pattern, Rule};

use self::convert::LOWEST_ROOT_LEVEL;
use self::leap::Leap;
use self::store::{EMPTY, Id, Store};
use crate::stop::{Stop, Watcher, watch};

/// As powers of two: the longest leap there is, and the longest that is only halved when it fails.
const LONGEST_LEAP: u8 = 63;
const SHORT_LEAP: u8 = 16;
/// Keeps coordinates within an `i128`.
const HIGHEST_LEVEL: u32 = Cells::HIGHEST_LEVEL + 16;

pub(crate) struct HashLife {
    store: Store,
    /// Centred as the root of [`Cells`] is. At least three levels above a leaf.
    root: Id,
    level: u8,
    rule: Rule,
    memory: usize,
    /// The longest leap that has not run out of memory, as a power of two.
    longest_leap: u8,
}

impl HashLife {
    pub fn new(pattern: &Pattern, memory: usize) -> Result<Self, Stop> {
        let mut store = Store::default();
        let (root, level) = convert::import(&pattern.cells, &mut store, memory)?;
        Ok(Self {
            store,
            root,
            level,
            rule: pattern.rule,
            memory: memory.min(Store::MOST_BYTES),
            longest_leap: LONGEST_LEAP,
        })
    }

    pub fn cells(&self) -> Cells {
        convert::export(&self.store, self.root, self.level)
    }

    /// A leap that fills the memory is given up, and tried again shorter once the garbage is
    /// collected.
    pub fn advance(&mut self, generations: u64, watcher: Watcher) -> Result<(), Stop> {
        let mut done = 0;
        // Whether the garbage has been collected since the last leap that succeeded.
        let mut is_fresh = false;
        while done < generations && self.root != EMPTY {
            watch(watcher, done)?;
            if self.store.bytes() > self.memory / 4 * 3 {
                self.collect_garbage();
                is_fresh = true;
            }
            let leap = ((generations - done).ilog2() as u8).min(self.longest_leap);
            match self.leap(leap, &mut |_| watcher(done)) {
                Ok(()) => {
                    done += 1 << leap;
                    if !is_fresh {
                        self.dare_more_than(leap);
                    }
                    is_fresh = false;
                }
                Err(Stop::OutOfMemory(_)) if leap > 0 || !is_fresh => {
                    self.longest_leap = if is_fresh || leap > SHORT_LEAP {
                        leap - leap.div_ceil(4)
                    } else {
                        leap.saturating_sub(1)
                    };
                    self.collect_garbage();
                    is_fresh = true;
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    /// The chaos that forced short leaps may be over.
    fn dare_more_than(&mut self, leap: u8) {
        let has_room = self.store.bytes() < self.memory / 2;
        if leap == self.longest_leap && leap < LONGEST_LEAP && has_room {
            self.longest_leap += 1;
        }
    }

    fn collect_garbage(&mut self) {
        self.root = self.store.keep_only(self.root, self.level, self.memory / 3);
    }

    /// Goes 2^`leap` generations on.
    fn leap(&mut self, leap: u8, watcher: Watcher) -> Result<(), Stop> {
        // The result is the central half, and must hold all that the pattern can reach.
        while self.level < leap + 2 || !self.is_central() {
            self.expand();
        }
        if u32::from(self.level) > HIGHEST_LEVEL {
            return Err(Stop::OutOfMemory(self.memory));
        }
        self.expand();
        let mut run = Leap::new(&mut self.store, self.rule, leap, self.memory, watcher);
        let result = run.result(self.root, self.level);
        match result {
            Ok(centre) => {
                self.root = centre;
                self.level -= 1;
            }
            Err(_) => self.shrink(),
        }
        while self.level > LOWEST_ROOT_LEVEL && self.is_central() {
            self.shrink();
        }
        result.map(drop)
    }

    /// Whether every live cell is in the root's central half.
    fn is_central(&self) -> bool {
        let quarters = self.store.children(self.root);
        matches!(
            quarters.map(|quarter| self.store.children(quarter)),
            [
                [EMPTY, EMPTY, EMPTY, _],
                [EMPTY, EMPTY, _, EMPTY],
                [EMPTY, _, EMPTY, EMPTY],
                [_, EMPTY, EMPTY, EMPTY],
            ]
        )
    }

    fn expand(&mut self) {
        self.root = self.store.surround(self.root, self.level);
        self.level += 1;
    }

    fn shrink(&mut self) {
        self.root = self.store.centre(self.root, self.level);
        self.level -= 1;
    }
}
