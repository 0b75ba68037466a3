//! One leap of HashLife: the recursion that computes results.

use fearless_simd::Level;
use patterns::Rule;

use super::leaf::{self, LEAF_LEVEL};
use super::store::{Id, Store};
use crate::stop::{Stop, Watcher, watch};

/// Results computed between two looks at the watcher and at the memory.
const BETWEEN_LOOKS: u32 = 1024;

pub(super) struct Leap<'a> {
    store: &'a mut Store,
    rule: Rule,
    simd: Level,
    /// As a power of two.
    leap: u8,
    memory: usize,
    watcher: Watcher<'a>,
    until_look: u32,
}

impl<'a> Leap<'a> {
    /// Of 2^`leap` generations.
    pub fn new(
        store: &'a mut Store,
        rule: Rule,
        leap: u8,
        memory: usize,
        watcher: Watcher<'a>,
    ) -> Self {
        Self {
            store,
            rule,
            simd: Level::new(),
            leap,
            memory,
            watcher,
            until_look: BETWEEN_LOOKS,
        }
    }

    /// The centre of `node`, after the leap or as much of it as its size allows.
    #[inline(always)]
    pub fn result(&mut self, node: Id, level: u8) -> Result<Id, Stop> {
        let leap = self.leap.min(level - 2);
        match self.store.result(node, leap) {
            Some(result) => Ok(result),
            None => self.compute(node, level, leap),
        }
    }

    fn compute(&mut self, node: Id, level: u8, leap: u8) -> Result<Id, Stop> {
        self.look_when_due()?;
        let children = self.store.children(node);
        let result = if level == LEAF_LEVEL + 1 {
            let leaves = children.map(|leaf| self.store.rows(leaf));
            let centre = leaf::centre_after(self.simd, leaves, 1 << leap, self.rule);
            self.store.leaf(&centre)
        } else {
            let mut nine = self.nine_squares(children, level - 1);
            for square in &mut nine {
                *square = if leap == level - 2 {
                    self.result(*square, level - 1)?
                } else {
                    self.store.centre(*square, level - 1)
                };
            }
            let groups =
                [0, 1, 3, 4].map(|at| [nine[at], nine[at + 1], nine[at + 3], nine[at + 4]]);
            let mut four = self.store.nodes(level - 1, groups);
            for square in &mut four {
                *square = self.result(*square, level - 1)?;
            }
            self.store.node(level - 1, four)
        };
        self.store.remember(node, leap, result);
        Ok(result)
    }

    #[inline(always)]
    fn look_when_due(&mut self) -> Result<(), Stop> {
        self.until_look -= 1;
        if self.until_look == 0 {
            self.until_look = BETWEEN_LOOKS;
            watch(self.watcher, 0)?;
            if self.store.bytes() > self.memory {
                return Err(Stop::OutOfMemory(self.memory));
            }
        }
        Ok(())
    }

    /// Four squares of `level` and the five that overlap them, in reading order.
    #[inline(always)]
    fn nine_squares(&mut self, corners: [Id; 4], level: u8) -> [Id; 9] {
        let [nw, ne, sw, se] = corners.map(|corner| self.store.children(corner));
        let overlapping = [
            [nw[1], ne[0], nw[3], ne[2]],
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            [sw[1], se[0], sw[3], se[2]],
        ];
        let [north, west, middle, east, south] = self.store.nodes(level, overlapping);
        let [nw, ne, sw, se] = corners;
        [nw, north, ne, west, middle, east, sw, south, se]
    }
}
