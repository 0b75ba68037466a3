//! A set of live cells, held in a [`Tree`].
//!
//! Shared parts let 40 kB hold a hundred million cells, so nothing here walks cell by cell unless
//! asked.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::error::{Cause, Error};
use crate::rect::Rect;
use crate::tree::{BLOCK_LEVEL, Node, Tree, grow_root};

/// That [`Cells::each_block`] goes through.
const MOST_BLOCKS: usize = 1 << 24;

/// The two children on each side of a branch.
const WEST: [usize; 2] = [0, 2];
const EAST: [usize; 2] = [1, 3];
const NORTH: [usize; 2] = [0, 1];
const SOUTH: [usize; 2] = [2, 3];

/// Exact even for a pattern that fills the plane for 2^64 generations.
pub type Population = ethnum::U256;

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct Cells {
    tree: Arc<Tree>,
    root: Node,
    level: u32,
}

/// A node, with the cell at its corner.
#[derive(Clone, Copy)]
struct Placed {
    node: Node,
    level: u32,
    left: i128,
    top: i128,
}

impl Tree {
    pub fn finish(self, root: Node, level: u32) -> Cells {
        Cells {
            tree: Arc::new(self),
            root,
            level,
        }
    }
}

impl Default for Cells {
    fn default() -> Self {
        Tree::default().finish(Node::EMPTY, BLOCK_LEVEL + 1)
    }
}

impl Cells {
    /// Leaves room in an `i128` for any run of 2^64 generations.
    pub const HIGHEST_LEVEL: u32 = 100;

    pub fn is_empty(&self) -> bool {
        self.root == Node::EMPTY
    }

    /// The root and its level, which is at least 4.
    pub fn root(&self) -> (Node, u32) {
        (self.root, self.level)
    }

    pub fn children(&self, branch: Node) -> [Node; 4] {
        self.tree.children(branch)
    }

    pub fn bits(&self, block: Node) -> u64 {
        self.tree.bits(block)
    }

    /// Roughly, the memory that it holds.
    pub fn bytes(&self) -> usize {
        self.tree.bytes()
    }

    /// Of a node that [`Self::visit`] gave for `level`.
    pub fn rough_population(&self, node: Node, level: u32) -> f32 {
        self.tree.rough_population(node, level.min(self.level - 1))
    }

    pub fn population(&self) -> Population {
        self.tree.population(self.root)
    }

    /// The smallest rectangle that holds every live cell.
    pub fn bounds(&self) -> Option<Rect> {
        if self.is_empty() {
            return None;
        }
        let left = self.margin(WEST, EAST, |bits| live_columns(bits).trailing_zeros());
        let right = self.margin(EAST, WEST, |bits| live_columns(bits).leading_zeros());
        let top = self.margin(NORTH, SOUTH, |bits| bits.trailing_zeros() / 8);
        let bottom = self.margin(SOUTH, NORTH, |bits| bits.leading_zeros() / 8);
        let square = self.square();
        Some(Rect {
            left: square.left + left,
            top: square.top + top,
            width: square.width - left - right,
            height: square.height - top - bottom,
        })
    }

    /// The dead cells between the `near` side of the root and the nearest live one.
    fn margin(&self, near: [usize; 2], far: [usize; 2], in_block: impl Fn(u64) -> u32) -> i128 {
        let mut frontier = vec![self.root];
        let mut margin = 0;
        for level in (BLOCK_LEVEL..self.level).rev() {
            let mut next = self.live_children(&frontier, near);
            if next.is_empty() {
                next = self.live_children(&frontier, far);
                margin += 1 << level;
            }
            frontier = next;
        }
        let in_blocks = frontier.iter().map(|&block| in_block(self.bits(block)));
        margin + i128::from(in_blocks.min().unwrap_or(0))
    }

    /// The children on one side of `branches` that are not empty, each once.
    fn live_children(&self, branches: &[Node], side: [usize; 2]) -> Vec<Node> {
        let mut children: Vec<Node> = branches
            .iter()
            .flat_map(|&branch| side.map(|quarter| self.children(branch)[quarter]))
            .filter(|&child| child != Node::EMPTY)
            .collect();
        children.sort_unstable();
        children.dedup();
        children
    }

    /// What the root covers.
    fn square(&self) -> Rect {
        let side = 1 << self.level;
        Rect {
            left: -side / 2,
            top: 1 - side / 2,
            width: side,
            height: side,
        }
    }

    /// Gives `visit` the corner of each node of `level` (3 or more) that is not empty and meets
    /// `within`. Above the root's own level, it gives the root's four quarters.
    pub fn visit<B>(
        &self,
        level: u32,
        within: Rect,
        mut visit: impl FnMut(i128, i128, Node) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Rect { left, top, .. } = self.square();
        let root = Placed {
            node: self.root,
            level: self.level,
            left,
            top,
        };
        self.descend(root, level.min(self.level - 1), within, &mut visit)
    }

    fn descend<B>(
        &self,
        from: Placed,
        lowest: u32,
        within: Rect,
        visit: &mut impl FnMut(i128, i128, Node) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if from.node == Node::EMPTY || !within.meets(from.left, from.top, 1 << from.level) {
            return ControlFlow::Continue(());
        }
        if from.level == lowest {
            return visit(from.left, from.top, from.node);
        }
        let level = from.level - 1;
        let half = 1_i128 << level;
        let corners = [(0, 0), (half, 0), (0, half), (half, half)];
        for (node, (dx, dy)) in self.children(from.node).into_iter().zip(corners) {
            let child = Placed {
                node,
                level,
                left: from.left + dx,
                top: from.top + dy,
            };
            self.descend(child, lowest, within, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// Gives `visit` the corner and the bits of every block, unless there are too many to go
    /// through.
    pub fn each_block(
        &self,
        mut visit: impl FnMut(i128, i128, u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut seen = 0;
        let walk = self.visit(BLOCK_LEVEL, self.square(), |left, top, block| {
            seen += 1;
            if seen > MOST_BLOCKS {
                return ControlFlow::Break(Cause::TooManyBlocks.into());
            }
            match visit(left, top, self.bits(block)) {
                Ok(()) => ControlFlow::Continue(()),
                Err(error) => ControlFlow::Break(error),
            }
        });
        match walk {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(error) => Err(error),
        }
    }

    /// The live cells in `within`, in no particular order.
    pub fn points(&self, within: Rect) -> Vec<(i128, i128)> {
        let mut points = Vec::new();
        let _ = self.visit::<Infallible>(BLOCK_LEVEL, within, |left, top, block| {
            let mut bits = self.bits(block);
            while bits != 0 {
                let x = left + i128::from(bits.trailing_zeros() % 8);
                let y = top + i128::from(bits.trailing_zeros() / 8);
                if within.meets(x, y, 1) {
                    points.push((x, y));
                }
                bits &= bits - 1;
            }
            ControlFlow::Continue(())
        });
        points
    }

    /// With these cells alive, or dead. Only the nodes above them are new, however large the rest
    /// is.
    pub fn with(&self, points: impl IntoIterator<Item = (i128, i128)>, is_alive: bool) -> Self {
        const TOO_FAR: u128 = 1 << (Cells::HIGHEST_LEVEL - 2);
        let mut cells = self.clone();
        for (x, y) in points {
            if x.unsigned_abs().max(y.unsigned_abs()) >= TOO_FAR {
                continue;
            }
            while !cells.square().meets(x, y, 1) {
                cells.grow();
            }
            let Rect { left, top, .. } = cells.square();
            cells.root = cells.set(cells.root, cells.level, x - left, y - top, is_alive);
        }
        cells
    }

    fn grow(&mut self) {
        let children = self.children(self.root);
        let tree = Arc::make_mut(&mut self.tree);
        self.root = grow_root(children, self.level, Node::EMPTY, |level, children| {
            tree.branch(level, children)
        });
        self.level += 1;
    }

    /// A copy of `node` with one cell changed. `x` and `y` count from the root's corner.
    fn set(&mut self, node: Node, level: u32, x: i128, y: i128, is_alive: bool) -> Node {
        if level == BLOCK_LEVEL {
            let bit = 1 << (8 * (y & 7) + (x & 7));
            let bits = if is_alive {
                self.bits(node) | bit
            } else {
                self.bits(node) & !bit
            };
            return Arc::make_mut(&mut self.tree).block(bits);
        }
        let column = x >> (level - 1) & 1;
        let row = y >> (level - 1) & 1;
        let quarter = (2 * row + column) as usize;
        let mut children = self.children(node);
        children[quarter] = self.set(children[quarter], level - 1, x, y, is_alive);
        Arc::make_mut(&mut self.tree).branch(level, children)
    }
}

/// A bit for each column of a block that has a live cell.
fn live_columns(bits: u64) -> u8 {
    bits.to_le_bytes().into_iter().fold(0, |all, row| all | row)
}
