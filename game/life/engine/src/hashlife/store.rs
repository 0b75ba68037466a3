//! Every square that has been seen, each stored once.

use super::leaf::{self, LEAF_LEVEL, Leaf};

/// The index of a leaf at [`LEAF_LEVEL`], and of a node above.
pub(super) type Id = u32;
/// The empty square of any level. It is its own children and its own result.
pub(super) const EMPTY: Id = 0;

/// A slot of an [`Index`] holds an id, and above it some bits of the hash.
const ID_BITS: u32 = 28;
const NO_LEAP: u8 = u8::MAX;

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
        let empty = Node { children: [EMPTY; 4], result: EMPTY, leap: NO_LEAP, level: 0 };
        Self {
            nodes: vec![empty],
            leaves: vec![[0; 32]],
            node_index: Index::of(std::iter::empty()),
            leaf_index: Index::of(std::iter::empty()),
        }
    }
}

impl Store {
    /// Keeps the ids within their bits.
    pub const MOST_BYTES: usize = if usize::BITS > 32 { (6_u64 << 30) as usize } else { 1 << 30 };

    /// With room for an index that is about to double.
    pub fn bytes(&self) -> usize {
        self.nodes.len() * (size_of::<Node>() + 16) + self.leaves.len() * (size_of::<Leaf>() + 16)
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
        (stored.leap == leap || node == EMPTY).then_some(stored.result)
    }

    #[inline(always)]
    pub fn remember(&mut self, node: Id, leap: u8, result: Id) {
        let node = &mut self.nodes[node as usize];
        (node.leap, node.result) = (leap, result);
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
        std::hint::black_box(hashes.iter().fold(0, |all, &hash| all | self.node_index.first_slot(hash)));
        let mut ids = [EMPTY; N];
        for ((id, children), hash) in ids.iter_mut().zip(squares).zip(hashes) {
            if children != [EMPTY; 4] {
                let is_it =
                    |id: Id| self.nodes[id as usize].children == children && self.nodes[id as usize].level == level;
                *id = self.node_index.find_or_add(hash, is_it, self.nodes.len() as Id);
                if *id as usize == self.nodes.len() {
                    self.nodes.push(Node { children, result: EMPTY, leap: NO_LEAP, level });
                }
            }
        }
        ids
    }

    pub fn leaf(&mut self, rows: &Leaf) -> Id {
        if rows.iter().fold(0, |all, row| all | row) == 0 {
            return EMPTY;
        }
        if self.leaf_index.is_crowded(self.leaves.len() + 1) {
            self.index_leaves();
        }
        let id = self.leaf_index.find_or_add(
            hash_leaf(rows),
            |id| self.leaves[id as usize] == *rows,
            self.leaves.len() as Id,
        );
        if id as usize == self.leaves.len() {
            self.leaves.push(*rows);
        }
        id
    }

    /// The central half of a node of `level`.
    pub fn centre(&mut self, node: Id, level: u8) -> Id {
        let children = self.children(node);
        match node {
            EMPTY => EMPTY,
            _ if level == LEAF_LEVEL + 1 => self.leaf(&leaf::centre(children.map(|leaf| self.rows(leaf)))),
            _ => self.node(level - 1, [0, 1, 2, 3].map(|quarter| self.children(children[quarter])[3 - quarter])),
        }
    }

    /// The node one level up whose centre is `node`.
    pub fn surround(&mut self, node: Id, level: u8) -> Id {
        let children = self.children(node);
        let quarters = [0, 1, 2, 3].map(|quarter| {
            self.node(level, std::array::from_fn(|part| if part == 3 - quarter { children[quarter] } else { EMPTY }))
        });
        self.node(level + 1, quarters)
    }

    /// Drops all that `root` does not need, and returns its new id. The results of what stays are
    /// kept too, if all that takes no more than `bytes`.
    pub fn keep_only(&mut self, root: Id, level: u8, bytes: usize) -> Id {
        let count = |marks: &[Id]| marks.iter().filter(|&&mark| mark != EMPTY).count();
        (self.node_index.slots, self.leaf_index.slots) = (Vec::new(), Vec::new());
        let mut marks = self.mark(root, level, true);
        if count(&marks.0) * (size_of::<Node>() + 16) + count(&marks.1) * (size_of::<Leaf>() + 16) > bytes {
            marks = self.mark(root, level, false);
        }
        let (mut node_ids, mut leaf_ids) = marks;
        compact(&mut self.nodes, &mut node_ids);
        compact(&mut self.leaves, &mut leaf_ids);
        for node in &mut self.nodes[1..] {
            let new_ids = if node.level == LEAF_LEVEL + 1 { &leaf_ids } else { &node_ids };
            node.children = node.children.map(|child| new_ids[child as usize]);
            if node.result != EMPTY {
                node.result = new_ids[node.result as usize];
                node.leap = if node.result == EMPTY { NO_LEAP } else { node.leap };
            }
        }
        self.index_nodes();
        self.index_leaves();
        node_ids[root as usize]
    }

    /// For each node and each leaf, 1 if it is to stay.
    fn mark(&self, root: Id, level: u8, with_results: bool) -> (Vec<Id>, Vec<Id>) {
        let (mut nodes, mut leaves) = (vec![EMPTY; self.nodes.len()], vec![EMPTY; self.leaves.len()]);
        let mut pending = vec![(root, level)];
        while let Some((id, level)) = pending.pop() {
            if level == LEAF_LEVEL {
                leaves[id as usize] = 1;
            } else if id != EMPTY && std::mem::replace(&mut nodes[id as usize], 1) == EMPTY {
                let node = &self.nodes[id as usize];
                pending.extend(
                    node.children.into_iter().chain(with_results.then_some(node.result)).map(|id| (id, level - 1)),
                );
            }
        }
        (nodes, leaves)
    }

    #[cold]
    fn index_nodes(&mut self) {
        self.node_index.slots = Vec::new();
        self.node_index = Index::of(self.nodes[1..].iter().map(|node| hash_node(node.level, node.children)));
    }

    #[cold]
    fn index_leaves(&mut self) {
        self.leaf_index.slots = Vec::new();
        self.leaf_index = Index::of(self.leaves[1..].iter().map(hash_leaf));
    }
}

/// Moves the marked items to the front, after the empty one, and turns each mark into the new id.
fn compact<T: Copy>(items: &mut Vec<T>, marks: &mut [Id]) {
    let mut kept = 1;
    marks[0] = EMPTY;
    for (id, mark) in marks.iter_mut().enumerate().filter(|(_, mark)| **mark != EMPTY) {
        (items[kept], *mark) = (items[id], kept as Id);
        kept += 1;
    }
    items.truncate(kept);
    items.shrink_to_fit();
}

/// Finds an id from its contents' hash, by open addressing. It holds no keys, and so is a fraction of
/// the size of a general hash table.
struct Index {
    /// A power of two of them, at most half taken. 0 is free.
    slots: Vec<u32>,
}

impl Index {
    /// For the ids from 1, given their hashes.
    fn of(hashes: impl ExactSizeIterator<Item = u64>) -> Self {
        let mut index = Self { slots: vec![0; (2 * hashes.len() + 64).next_power_of_two()] };
        for (id, hash) in (1..).zip(hashes) {
            index.find_or_add(hash, |_| false, id);
        }
        index
    }

    #[inline(always)]
    fn is_crowded(&self, ids: usize) -> bool {
        2 * ids > self.slots.len()
    }

    #[inline(always)]
    fn first_slot(&self, hash: u64) -> u32 {
        self.slots[hash as usize & (self.slots.len() - 1)]
    }

    /// The id for which `is_it` holds, or else `new`, which is then added.
    #[inline(always)]
    fn find_or_add(&mut self, hash: u64, is_it: impl Fn(Id) -> bool, new: Id) -> Id {
        let (mask, tag) = (self.slots.len() - 1, (hash >> 32) as u32 >> ID_BITS << ID_BITS);
        let mut at = hash as usize & mask;
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                self.slots[at] = tag | new;
                return new;
            }
            if (slot ^ tag) >> ID_BITS == 0 && is_it(slot ^ tag) {
                return slot ^ tag;
            }
            at = (at + 1) & mask;
        }
    }
}

/// Both halves of a full product, so that every bit of the inputs reaches every bit of the hash.
#[inline(always)]
fn mix(one: u64, other: u64) -> u64 {
    let product = u128::from(one ^ 0x9e37_79b9_7f4a_7c15) * u128::from(other ^ 0xd1b5_4a32_d192_ed03);
    product as u64 ^ (product >> 64) as u64
}

#[inline(always)]
fn pair(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

#[inline(always)]
fn hash_node(level: u8, [a, b, c, d]: [Id; 4]) -> u64 {
    mix(pair(a, b) ^ u64::from(level) << 57, pair(c, d))
}

fn hash_leaf(rows: &Leaf) -> u64 {
    let parts = rows.chunks_exact(4).map(|rows| mix(pair(rows[0], rows[1]), pair(rows[2], rows[3])));
    mix(parts.fold(0, |hash: u64, part| hash.rotate_left(23) ^ part), 0)
}
