//! The nodes of a quadtree whose equal parts may be shared.
//!
//! ```text
//! +----+----+    A node of level n is a square of side 2^n: four nodes of level n - 1,
//! | 0  | 1  |    or at level 3 a block of 8 x 8 bits, row by row from the lowest.
//! +----o----+    The root's centre `o` is the corner of the cell x = 0, y = 1, as in
//! | 2  | 3  |    a macrocell file.
//! +----+----+
//! ```

use std::array;

/// That of a block of 8 x 8 cells.
pub(crate) const BLOCK_LEVEL: u32 = 3;

/// A block at level 3, and a branch above. The empty square of any level is [`Node::EMPTY`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

impl Node {
    pub const EMPTY: Self = Self(0);

    /// Its place among the blocks or the branches. The empty node has none.
    fn index(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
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
        let rough_population = children
            .iter()
            .map(|&child| self.rough_population(child, level - 1))
            .sum();
        self.branches.push(Branch {
            level: level as u8,
            children,
            rough_population,
        });
        Node(self.branches.len() as u32)
    }

    /// A node of 32 x 32 cells, from its rows. The lowest bit is the leftmost cell.
    pub fn square(&mut self, rows: &[u32; 32]) -> Node {
        let quarters = [(0, 0), (16, 0), (0, 16), (16, 16)].map(|(left, top)| {
            let blocks = [(0, 0), (8, 0), (0, 8), (8, 8)]
                .map(|(dx, dy)| self.block(block_at(rows, left + dx, top + dy)));
            self.branch(BLOCK_LEVEL + 1, blocks)
        });
        self.branch(BLOCK_LEVEL + 2, quarters)
    }

    pub(crate) fn children(&self, branch: Node) -> [Node; 4] {
        match branch.index() {
            Some(index) => self.branches[index].children,
            None => [Node::EMPTY; 4],
        }
    }

    pub(crate) fn bits(&self, block: Node) -> u64 {
        match block.index() {
            Some(index) => self.blocks[index],
            None => 0,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<u64>() * self.blocks.len() + size_of::<Branch>() * self.branches.len()
    }

    pub(crate) fn rough_population(&self, node: Node, level: u32) -> f32 {
        match node.index() {
            None => 0.0,
            Some(index) if level == BLOCK_LEVEL => self.blocks[index].count_ones() as f32,
            Some(index) => self.branches[index].rough_population,
        }
    }

    /// Counts each branch once, however often it is shared.
    pub(crate) fn population(&self, branch: Node) -> ethnum::U256 {
        let mut counts = Vec::with_capacity(self.branches.len() + 1);
        counts.push(ethnum::U256::ZERO);
        for Branch {
            level, children, ..
        } in &self.branches
        {
            let count = if u32::from(*level) == BLOCK_LEVEL + 1 {
                let blocks = children.iter().map(|&block| self.bits(block).count_ones());
                blocks.sum::<u32>().into()
            } else {
                children.iter().map(|child| counts[child.0 as usize]).sum()
            };
            counts.push(count);
        }
        counts[branch.0 as usize]
    }
}

fn block_at(rows: &[u32; 32], left: usize, top: usize) -> u64 {
    u64::from_le_bytes(array::from_fn(|y| (rows[top + y] >> left) as u8))
}

/// The root one level up whose centre is the root of `level` that has these `children`.
///
/// `branch` makes a node of a level from its children. The engine's tree grows through this too.
pub fn grow_root<N: Copy>(
    children: [N; 4],
    level: u32,
    empty: N,
    mut branch: impl FnMut(u32, [N; 4]) -> N,
) -> N {
    let [nw, ne, sw, se] = children;
    let quarters = [
        branch(level, [empty, empty, empty, nw]),
        branch(level, [empty, empty, ne, empty]),
        branch(level, [empty, sw, empty, empty]),
        branch(level, [se, empty, empty, empty]),
    ];
    branch(level + 1, quarters)
}
