//! Every square that has been seen, each stored once.

use std::{hint, iter};

use patterns::grow_root;

pub(super) use super::index::Id;
use super::index::{Index, hash_leaf, hash_node};
use super::leaf::{self, LEAF_LEVEL, Leaf};

/// The empty square of any level. It is its own children and its own result.
pub(super) const EMPTY: Id = 0;

const NO_LEAP: u8 = u8::MAX;
/// What a node or a leaf takes in its index, with room for one that is about to double.
const INDEX_BYTES: usize = 16;
/// The mark of what survives a collection, until it is given its new id.
const STAYS: Id = 1;

#[derive(Clone, Copy)]
struct Node {
    /// North-west, north-east, south-west, south-east. They come before it in the store.
    children: [Id; 4],
    /// Its centre, 2^`leap` generations on.
    result: Id,
    leap: u8,
    level: u8,
}

pub(super) struct Store {
    nodes: Vec<Node>,
    leaves: Vec<Leaf>,
    node_index: Index,
    leaf_index: Index,
}

impl Default for Store {
    fn default() -> Self {
        let empty = Node {
            children: [EMPTY; 4],
            result: EMPTY,
            leap: NO_LEAP,
            level: 0,
        };
        Self {
            nodes: vec![empty],
            leaves: vec![[0; 32]],
            node_index: Index::of(iter::empty()),
            leaf_index: Index::of(iter::empty()),
        }
    }
}

impl Store {
    /// Keeps the ids within their bits.
    pub const MOST_BYTES: usize = if usize::BITS > 32 {
        (6_u64 << 30) as usize
    } else {
        1 << 30
    };

    pub fn bytes(&self) -> usize {
        bytes_for(self.nodes.len(), self.leaves.len())
    }

    #[inline(always)]
    pub fn children(&self, node: Id) -> [Id; 4] {
        self.nodes[node as usize].children
    }

    #[inline(always)]
    pub fn rows(&self, leaf: Id) -> &Leaf {
        &self.leaves[leaf as usize]
    }

    #[inline(always)]
    pub fn result(&self, node: Id, leap: u8) -> Option<Id> {
        let stored = &self.nodes[node as usize];
        if stored.leap == leap || node == EMPTY {
            Some(stored.result)
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn remember(&mut self, node: Id, leap: u8, result: Id) {
        let node = &mut self.nodes[node as usize];
        node.leap = leap;
        node.result = result;
    }

    #[inline(always)]
    pub fn node(&mut self, level: u8, children: [Id; 4]) -> Id {
        self.nodes(level, [children])[0]
    }

    /// Several at once, so that the waits for memory overlap.
    #[inline(always)]
    pub fn nodes<const N: usize>(&mut self, level: u8, squares: [[Id; 4]; N]) -> [Id; N] {
        if self.node_index.is_crowded(self.nodes.len() + N) {
            self.index_nodes();
        }
        let hashes = squares.map(|children| hash_node(level, children));
        // Reading the first slots brings them all into the cache.
        let first_slots = hashes.iter().map(|&hash| self.node_index.first_slot(hash));
        hint::black_box(first_slots.fold(0, |all, slot| all | slot));
        let mut ids = [EMPTY; N];
        for ((id, children), hash) in ids.iter_mut().zip(squares).zip(hashes) {
            if children != [EMPTY; 4] {
                *id = self.find_or_add_node(level, children, hash);
            }
        }
        ids
    }

    #[inline(always)]
    fn find_or_add_node(&mut self, level: u8, children: [Id; 4], hash: u64) -> Id {
        let is_it = |id: Id| {
            let node = &self.nodes[id as usize];
            node.children == children && node.level == level
        };
        let id = self
            .node_index
            .find_or_add(hash, is_it, self.nodes.len() as Id);
        if id as usize == self.nodes.len() {
            self.nodes.push(Node {
                children,
                result: EMPTY,
                leap: NO_LEAP,
                level,
            });
        }
        id
    }

    pub fn leaf(&mut self, rows: &Leaf) -> Id {
        if rows.iter().fold(0, |all, row| all | row) == 0 {
            return EMPTY;
        }
        if self.leaf_index.is_crowded(self.leaves.len() + 1) {
            self.index_leaves();
        }
        let is_it = |id: Id| self.leaves[id as usize] == *rows;
        let new = self.leaves.len() as Id;
        let id = self.leaf_index.find_or_add(hash_leaf(rows), is_it, new);
        if id as usize == self.leaves.len() {
            self.leaves.push(*rows);
        }
        id
    }

    /// The central half of a node of `level`.
    pub fn centre(&mut self, node: Id, level: u8) -> Id {
        if node == EMPTY {
            return EMPTY;
        }
        let children = self.children(node);
        if level == LEAF_LEVEL + 1 {
            let centre = leaf::centre(children.map(|leaf| self.rows(leaf)));
            return self.leaf(&centre);
        }
        let [nw, ne, sw, se] = children.map(|child| self.children(child));
        self.node(level - 1, [nw[3], ne[2], sw[1], se[0]])
    }

    /// The node one level up whose centre is `node`.
    pub fn surround(&mut self, node: Id, level: u8) -> Id {
        let children = self.children(node);
        grow_root(children, level.into(), EMPTY, |level, children| {
            self.node(level as u8, children)
        })
    }

    /// Drops all that `root` does not need, and returns its new id. The results of what stays are
    /// kept too, if all that takes no more than `bytes`.
    pub fn keep_only(&mut self, root: Id, level: u8, bytes: usize) -> Id {
        self.node_index.free();
        self.leaf_index.free();
        let mut marks = self.mark(root, level, Results::Kept);
        if marks.bytes() > bytes {
            marks = self.mark(root, level, Results::Dropped);
        }
        compact(&mut self.nodes, &mut marks.nodes);
        compact(&mut self.leaves, &mut marks.leaves);
        for node in &mut self.nodes[1..] {
            node.renumber(&marks);
        }
        self.index_nodes();
        self.index_leaves();
        marks.nodes[root as usize]
    }

    fn mark(&self, root: Id, level: u8, results: Results) -> Marks {
        let mut marks = Marks {
            nodes: vec![EMPTY; self.nodes.len()],
            leaves: vec![EMPTY; self.leaves.len()],
        };
        let mut pending = vec![(root, level)];
        while let Some((id, level)) = pending.pop() {
            if level == LEAF_LEVEL {
                marks.leaves[id as usize] = STAYS;
            } else if id != EMPTY && marks.nodes[id as usize] != STAYS {
                marks.nodes[id as usize] = STAYS;
                let node = &self.nodes[id as usize];
                pending.extend(node.children.map(|child| (child, level - 1)));
                if results == Results::Kept {
                    pending.push((node.result, level - 1));
                }
            }
        }
        marks
    }

    #[cold]
    fn index_nodes(&mut self) {
        self.node_index.free();
        let nodes = self.nodes[1..].iter();
        self.node_index = Index::of(nodes.map(|node| hash_node(node.level, node.children)));
    }

    #[cold]
    fn index_leaves(&mut self) {
        self.leaf_index.free();
        self.leaf_index = Index::of(self.leaves[1..].iter().map(hash_leaf));
    }
}

fn bytes_for(nodes: usize, leaves: usize) -> usize {
    nodes * (size_of::<Node>() + INDEX_BYTES) + leaves * (size_of::<Leaf>() + INDEX_BYTES)
}

/// What a collection does with the results of the nodes that stay.
#[derive(Clone, Copy, PartialEq)]
enum Results {
    Kept,
    Dropped,
}

/// For each node and each leaf: [`EMPTY`] if it goes, or else [`STAYS`] and then its new id.
struct Marks {
    nodes: Vec<Id>,
    leaves: Vec<Id>,
}

impl Marks {
    /// Of what stays.
    fn bytes(&self) -> usize {
        let count = |marks: &[Id]| marks.iter().filter(|&&mark| mark != EMPTY).count();
        bytes_for(count(&self.nodes), count(&self.leaves))
    }
}

impl Node {
    fn renumber(&mut self, marks: &Marks) {
        let new_ids = if self.level == LEAF_LEVEL + 1 {
            &marks.leaves
        } else {
            &marks.nodes
        };
        self.children = self.children.map(|child| new_ids[child as usize]);
        if self.result != EMPTY {
            self.result = new_ids[self.result as usize];
            let was_dropped = self.result == EMPTY;
            if was_dropped {
                self.leap = NO_LEAP;
            }
        }
    }
}

/// Moves the marked items to the front, after the empty one, and turns each mark into the new id.
fn compact<T: Copy>(items: &mut Vec<T>, marks: &mut [Id]) {
    let mut kept = 1;
    marks[0] = EMPTY;
    for (id, mark) in marks.iter_mut().enumerate() {
        if *mark != EMPTY {
            items[kept] = items[id];
            *mark = kept as Id;
            kept += 1;
        }
    }
    items.truncate(kept);
    items.shrink_to_fit();
}
