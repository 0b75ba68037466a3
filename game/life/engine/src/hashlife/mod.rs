//! HashLife: the plane as a quadtree in which equal squares are one node, with each node's future remembered.
//!
//! Nothing travels faster than one cell a generation. So a square of side 4n alone decides its central
//! square of side 2n, for the next n generations. That *result* comes from smaller results:
//!
//! ```text
//!   +-+-+-+-+
//!   | +-+-+-+      nine overlapping squares of half the side give nine results, n/2 generations on;
//!   | | | | |      those make four squares, whose results are n/2 generations further,
//!   | +-+-+-+      and together are the centre
//!   +-+-+-+-+
//! ```
//!
//! A square that was seen before, anywhere and at any time, costs one look-up. For a shorter leap, the
//! first half is skipped: the nine squares just give their centres.

mod convert;
mod leaf;
mod store;

use fearless_simd::Level;
use patterns::{Cells, Pattern, Rule};

use self::leaf::LEAF_LEVEL;
use self::store::{EMPTY, Id, Store};
use crate::{Stop, Watcher, watch};

/// Results computed between two looks at the watcher and at the memory.
const BETWEEN_LOOKS: u32 = 1024;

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
        Ok(Self { store, root, level, rule: pattern.rule, memory: memory.min(Store::MOST_BYTES), longest_leap: 63 })
    }

    pub fn cells(&self) -> Cells {
        convert::export(&self.store, self.root, self.level)
    }

    /// A leap that fills the memory is given up, and tried again shorter once the garbage is collected.
    pub fn advance(&mut self, generations: u64, watcher: Watcher) -> Result<(), Stop> {
        let (mut done, mut is_fresh) = (0, false);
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
                    // The chaos that forced short leaps may be over.
                    self.longest_leap += u8::from(
                        leap == self.longest_leap && leap < 63 && self.store.bytes() < self.memory / 2 && !is_fresh,
                    );
                    is_fresh = false;
                }
                Err(Stop::OutOfMemory(_)) if leap > 0 || !is_fresh => {
                    self.longest_leap =
                        if is_fresh || leap > 16 { leap - leap.div_ceil(4) } else { leap.saturating_sub(1) };
                    self.collect_garbage();
                    is_fresh = true;
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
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
        if u32::from(self.level) > Cells::HIGHEST_LEVEL + 16 {
            return Err(Stop::OutOfMemory(self.memory));
        }
        self.expand();
        let mut run = Leap {
            store: &mut self.store,
            rule: self.rule,
            simd: Level::new(),
            leap,
            memory: self.memory,
            watcher,
            until_look: BETWEEN_LOOKS,
        };
        let result = run.result(self.root, self.level);
        self.root = result.clone().unwrap_or_else(|_| self.store.centre(self.root, self.level));
        self.level -= 1;
        while self.level > LEAF_LEVEL + 3 && self.is_central() {
            (self.root, self.level) = (self.store.centre(self.root, self.level), self.level - 1);
        }
        result.map(drop)
    }

    /// Whether every live cell is in the root's central half.
    fn is_central(&self) -> bool {
        let quarters = self.store.children(self.root).map(|quarter| self.store.children(quarter));
        (0..4).all(|quarter| (0..4).all(|part| part == 3 - quarter || quarters[quarter][part] == EMPTY))
    }

    fn expand(&mut self) {
        self.root = self.store.surround(self.root, self.level);
        self.level += 1;
    }
}

struct Leap<'a> {
    store: &'a mut Store,
    rule: Rule,
    simd: Level,
    /// As a power of two.
    leap: u8,
    memory: usize,
    watcher: Watcher<'a>,
    until_look: u32,
}

impl Leap<'_> {
    /// The centre of `node`, after the leap or as much of it as its size allows.
    #[inline(always)]
    fn result(&mut self, node: Id, level: u8) -> Result<Id, Stop> {
        let leap = self.leap.min(level - 2);
        self.store.result(node, leap).map_or_else(|| self.compute(node, level, leap), Ok)
    }

    fn compute(&mut self, node: Id, level: u8, leap: u8) -> Result<Id, Stop> {
        self.until_look -= 1;
        if self.until_look == 0 {
            self.until_look = BETWEEN_LOOKS;
            watch(self.watcher, 0)?;
            if self.store.bytes() > self.memory {
                return Err(Stop::OutOfMemory(self.memory));
            }
        }
        let children = self.store.children(node);
        let result = if level == LEAF_LEVEL + 1 {
            let leaf = leaf::centre_after(self.simd, children.map(|leaf| self.store.rows(leaf)), 1 << leap, self.rule);
            self.store.leaf(&leaf)
        } else {
            let [nw, ne, sw, se] = children.map(|child| self.store.children(child));
            let [north, west, middle, east, south] = self.store.nodes(
                level - 1,
                [
                    [nw[1], ne[0], nw[3], ne[2]],
                    [nw[2], nw[3], sw[0], sw[1]],
                    [nw[3], ne[2], sw[1], se[0]],
                    [ne[2], ne[3], se[0], se[1]],
                    [sw[1], se[0], sw[3], se[2]],
                ],
            );
            let mut nine = [children[0], north, children[1], west, middle, east, children[2], south, children[3]];
            for square in &mut nine {
                *square = if leap == level - 2 {
                    self.result(*square, level - 1)?
                } else {
                    self.store.centre(*square, level - 1)
                };
            }
            let mut four = self
                .store
                .nodes(level - 1, [0, 1, 3, 4].map(|at| [nine[at], nine[at + 1], nine[at + 3], nine[at + 4]]));
            for square in &mut four {
                *square = self.result(*square, level - 1)?;
            }
            self.store.node(level - 1, four)
        };
        self.store.remember(node, leap, result);
        Ok(result)
    }
}
