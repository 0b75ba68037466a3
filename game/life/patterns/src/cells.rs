//! A set of live cells, as a quadtree whose equal parts may be shared.
//!
//! ```text
//! +----+----+    A node of level n is a square of side 2^n: four nodes of level n - 1,
//! | 0  | 1  |    or at level 3 a block of 8 x 8 bits, row by row from the lowest.
//! +----o----+    The root's centre `o` is the corner of the cell x = 0, y = 1, as in
//! | 2  | 3  |    a macrocell file.
//! +----+----+
//! ```
//!
//! Shared parts let 40 kB hold a hundred million cells, so nothing here walks cell by cell unless asked.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::error::error;
use crate::{Canvas, Error, Rect};

/// Exact even for a pattern that fills the plane for 2^64 generations.
pub type Population = ethnum::U256;

/// A block at level 3, and a branch above. The empty square of any level is [`Node::EMPTY`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

impl Node {
    pub const EMPTY: Self = Self(0);
}

/// The nodes of a tree that is being built, children before parents.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    blocks: Vec<u64>,
    branches: Vec<Branch>,
}

#[derive(Clone, Copy, Debug)]
struct Branch {
    level: u8,
    children: [Node; 4],
    /// Rounded, but known at once: it is for drawing.
    rough_population: f32,
}

impl Tree {
    pub fn block(&mut self, bits: u64) -> Node {
        if bits == 0 {
            return Node::EMPTY;
        }
        self.blocks.push(bits);
        Node(self.blocks.len() as u32)
    }

    /// `children` are of `level - 1`.
    pub fn branch(&mut self, level: u32, children: [Node; 4]) -> Node {
        if children == [Node::EMPTY; 4] {
            return Node::EMPTY;
        }
        let rough_population = children.iter().map(|&child| self.rough_population(child, level - 1)).sum();
        self.branches.push(Branch { level: level as u8, children, rough_population });
        Node(self.branches.len() as u32)
    }

    fn rough_population(&self, node: Node, level: u32) -> f32 {
        match node.0.checked_sub(1) {
            None => 0.0,
            Some(index) if level == 3 => self.blocks[index as usize].count_ones() as f32,
            Some(index) => self.branches[index as usize].rough_population,
        }
    }

    /// A node of 32 x 32 cells, from its rows. The lowest bit is the leftmost cell.
    pub fn square(&mut self, rows: &[u32; 32]) -> Node {
        let quarters = [0, 1, 2, 3].map(|quarter| {
            let blocks = [0, 1, 2, 3].map(|block| {
                let (left, top) = (quarter % 2 * 16 + block % 2 * 8, quarter / 2 * 16 + block / 2 * 8);
                self.block(u64::from_le_bytes(std::array::from_fn(|y| (rows[top + y] >> left) as u8)))
            });
            self.branch(4, blocks)
        });
        self.branch(5, quarters)
    }

    pub fn finish(self, root: Node, level: u32) -> Cells {
        Cells { tree: Arc::new(self), root, level }
    }
}

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct Cells {
    tree: Arc<Tree>,
    root: Node,
    level: u32,
}

impl Default for Cells {
    fn default() -> Self {
        Tree::default().finish(Node::EMPTY, 4)
    }
}

impl Cells {
    /// Leaves room in an `i128` for any run of 2^64 generations.
    pub const HIGHEST_LEVEL: u32 = 100;

    pub fn from_points(points: impl IntoIterator<Item = (i128, i128)>) -> Result<Self, Error> {
        let mut canvas = Canvas::default();
        points.into_iter().try_for_each(|(x, y)| canvas.paint(x, y, 1))?;
        Ok(canvas.finish())
    }

    pub fn is_empty(&self) -> bool {
        self.root == Node::EMPTY
    }

    /// The root and its level, which is at least 4.
    pub fn root(&self) -> (Node, u32) {
        (self.root, self.level)
    }

    pub fn children(&self, branch: Node) -> [Node; 4] {
        branch.0.checked_sub(1).map_or([Node::EMPTY; 4], |index| self.tree.branches[index as usize].children)
    }

    pub fn bits(&self, block: Node) -> u64 {
        block.0.checked_sub(1).map_or(0, |index| self.tree.blocks[index as usize])
    }

    /// Roughly, the memory that it holds.
    pub fn bytes(&self) -> usize {
        8 * self.tree.blocks.len() + size_of::<Branch>() * self.tree.branches.len()
    }

    /// Of a node that [`Self::visit`] gave for `level`.
    pub fn rough_population(&self, node: Node, level: u32) -> f32 {
        self.tree.rough_population(node, level.min(self.level - 1))
    }

    pub fn population(&self) -> Population {
        let mut counts = Vec::with_capacity(self.tree.branches.len() + 1);
        counts.push(Population::ZERO);
        for &Branch { level, children, .. } in &self.tree.branches {
            counts.push(match level {
                4 => children.iter().map(|&block| self.bits(block).count_ones()).sum::<u32>().into(),
                _ => children.iter().map(|child| counts[child.0 as usize]).sum(),
            });
        }
        counts[self.root.0 as usize]
    }

    /// The smallest rectangle that holds every live cell.
    pub fn bounds(&self) -> Option<Rect> {
        if self.is_empty() {
            return None;
        }
        let columns = |bits: u64| bits.to_le_bytes().into_iter().fold(0, |all, row| all | row);
        let left = self.margin([0, 2], |bits| columns(bits).trailing_zeros());
        let right = self.margin([1, 3], |bits| columns(bits).leading_zeros());
        let top = self.margin([0, 1], |bits| bits.trailing_zeros() / 8);
        let bottom = self.margin([2, 3], |bits| bits.leading_zeros() / 8);
        let (side, (x, y)) = (1 << self.level, self.corner());
        Some(Rect { left: x + left, top: y + top, width: side - left - right, height: side - top - bottom })
    }

    /// The dead cells between one side of the root and the nearest live one. `near` are the children on that side.
    fn margin(&self, near: [usize; 2], in_block: impl Fn(u64) -> u32) -> i128 {
        let (mut frontier, mut margin) = (vec![self.root], 0);
        for level in (3..self.level).rev() {
            let live = |sides: [usize; 2]| -> Vec<Node> {
                frontier
                    .iter()
                    .flat_map(|&node| sides.map(|side| self.children(node)[side]))
                    .filter(|&child| child != Node::EMPTY)
                    .collect()
            };
            let mut next = live(near);
            if next.is_empty() {
                (next, margin) = (live(near.map(|side| 3 - side)), margin + (1 << level));
            }
            next.sort_unstable();
            next.dedup();
            frontier = next;
        }
        margin + i128::from(frontier.iter().map(|&block| in_block(self.bits(block))).min().unwrap_or(0))
    }

    fn square(&self) -> Rect {
        let ((left, top), side) = (self.corner(), 1 << self.level);
        Rect { left, top, width: side, height: side }
    }

    fn corner(&self) -> (i128, i128) {
        (-(1 << (self.level - 1)), 1 - (1 << (self.level - 1)))
    }

    /// Gives `visit` the corner of each node of `level` (3 or more) that is not empty and meets `within`.
    /// Above the root's own level, it gives the root's four quarters.
    pub fn visit<B>(
        &self,
        level: u32,
        within: Rect,
        mut visit: impl FnMut(i128, i128, Node) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (left, top) = self.corner();
        self.descend(self.root, self.level, (left, top), level.min(self.level - 1), within, &mut visit)
    }

    fn descend<B>(
        &self,
        node: Node,
        level: u32,
        (left, top): (i128, i128),
        lowest: u32,
        within: Rect,
        visit: &mut impl FnMut(i128, i128, Node) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if node == Node::EMPTY || !within.meets(left, top, 1 << level) {
            return ControlFlow::Continue(());
        }
        if level == lowest {
            return visit(left, top, node);
        }
        let half = 1_i128 << (level - 1);
        for (child, (dx, dy)) in self.children(node).into_iter().zip([(0, 0), (half, 0), (0, half), (half, half)]) {
            self.descend(child, level - 1, (left + dx, top + dy), lowest, within, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// Gives `visit` the corner and the bits of every block, unless there are too many to go through.
    pub fn each_block(&self, mut visit: impl FnMut(i128, i128, u64) -> Result<(), Error>) -> Result<(), Error> {
        const MOST_BLOCKS: usize = 1 << 24;
        let mut seen = 0;
        let walk = self.visit(3, self.square(), |x, y, block| {
            seen += 1;
            let too_many = || error!("the pattern is too large to list: the limit is 16 million blocks of 8x8 cells. Use a macrocell (.mc) file.", "le motif est trop grand pour être énuméré : la limite est de 16 millions de blocs de 8x8 cellules. Utilisez un fichier macrocell (.mc).");
            (if seen > MOST_BLOCKS { Err(too_many()) } else { visit(x, y, self.bits(block)) }).err().map_or(ControlFlow::Continue(()), ControlFlow::Break)
        });
        walk.break_value().map_or(Ok(()), Err)
    }

    /// The live cells in `within`, in no particular order.
    pub fn points(&self, within: Rect) -> Vec<(i128, i128)> {
        let mut points = Vec::new();
        let _ = self.visit::<()>(3, within, |left, top, block| {
            let mut bits = self.bits(block);
            while bits != 0 {
                let (x, y) =
                    (left + i128::from(bits.trailing_zeros() % 8), top + i128::from(bits.trailing_zeros() / 8));
                points.extend(within.meets(x, y, 1).then_some((x, y)));
                bits &= bits - 1;
            }
            ControlFlow::Continue(())
        });
        points
    }

    /// With these cells alive, or dead. Only the nodes above them are new, however large the rest is.
    pub fn with(&self, points: impl IntoIterator<Item = (i128, i128)>, is_alive: bool) -> Self {
        let mut cells = self.clone();
        for (x, y) in points.into_iter().filter(|&(x, y)| x.abs().max(y.abs()) >> (Self::HIGHEST_LEVEL - 2) == 0) {
            while !cells.square().meets(x, y, 1) {
                let (children, level) = (cells.children(cells.root), cells.level);
                let tree = Arc::make_mut(&mut cells.tree);
                let quarters = [0, 1, 2, 3].map(|quarter| {
                    tree.branch(
                        level,
                        std::array::from_fn(|part| if part == 3 - quarter { children[quarter] } else { Node::EMPTY }),
                    )
                });
                (cells.root, cells.level) = (tree.branch(level + 1, quarters), level + 1);
            }
            let (left, top) = cells.corner();
            cells.root = cells.set(cells.root, cells.level, (x - left, y - top), is_alive);
        }
        cells
    }

    fn set(&mut self, node: Node, level: u32, (x, y): (i128, i128), is_alive: bool) -> Node {
        if level == 3 {
            let (bits, bit) = (self.bits(node), 1 << (8 * (y & 7) + (x & 7)));
            return Arc::make_mut(&mut self.tree).block(if is_alive { bits | bit } else { bits & !bit });
        }
        let (mut children, quarter) =
            (self.children(node), ((x >> (level - 1) & 1) + 2 * (y >> (level - 1) & 1)) as usize);
        children[quarter] = self.set(children[quarter], level - 1, (x, y), is_alive);
        Arc::make_mut(&mut self.tree).branch(level, children)
    }

    pub fn moved(&self, dx: i128, dy: i128) -> Result<Self, Error> {
        let mut canvas = Canvas::default();
        self.each_block(|left, top, bits| {
            (0..).zip(bits.to_le_bytes()).try_for_each(|(y, row)| canvas.paint(left + dx, top + y + dy, row.into()))
        })?;
        Ok(canvas.finish())
    }
}
