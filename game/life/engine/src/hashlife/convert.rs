//! Between [`Cells`], whose leaves are 8 x 8, and the store, whose leaves are 32 x 32. Sharing is kept both ways.

use patterns::{Cells, Node, Tree};
use rustc_hash::FxHashMap;

use super::leaf::{LEAF_LEVEL, Leaf};
use super::store::{EMPTY, Id, Store};
use crate::Stop;

/// The root and its level.
pub(super) fn import(cells: &Cells, store: &mut Store, memory: usize) -> Result<(Id, u8), Stop> {
    // Painting it again gives a root well above a leaf.
    let cells = if cells.root().1 <= u32::from(LEAF_LEVEL) { &cells.moved(0, 0)? } else { cells };
    let (root, level) = cells.root();
    let mut level = level as u8;
    let mut root = Importer { cells, store, memory, ids: FxHashMap::default() }.id(root, level)?;
    while level < LEAF_LEVEL + 3 {
        (root, level) = (store.surround(root, level), level + 1);
    }
    Ok((root, level))
}

struct Importer<'a> {
    cells: &'a Cells,
    store: &'a mut Store,
    memory: usize,
    ids: FxHashMap<Node, Id>,
}

impl Importer<'_> {
    fn id(&mut self, node: Node, level: u8) -> Result<Id, Stop> {
        if let Some(&id) = self.ids.get(&node).or((node == Node::EMPTY).then_some(&EMPTY)) {
            return Ok(id);
        }
        if self.store.bytes() > self.memory {
            return Err(Stop::OutOfMemory(self.memory));
        }
        let id = if level == LEAF_LEVEL {
            self.store.leaf(&rows(self.cells, node))
        } else {
            let [a, b, c, d] = self.cells.children(node).map(|child| self.id(child, level - 1));
            self.store.node(level, [a?, b?, c?, d?])
        };
        self.ids.insert(node, id);
        Ok(id)
    }
}

fn rows(cells: &Cells, node: Node) -> Leaf {
    let mut rows = [0; 32];
    for (quarter, child) in cells.children(node).into_iter().enumerate() {
        for (part, block) in cells.children(child).into_iter().enumerate() {
            let (left, top) = (quarter % 2 * 16 + part % 2 * 8, quarter / 2 * 16 + part / 2 * 8);
            for (row, bits) in rows[top..].iter_mut().zip(cells.bits(block).to_le_bytes()) {
                *row |= u32::from(bits) << left;
            }
        }
    }
    rows
}

pub(super) fn export(store: &Store, root: Id, level: u8) -> Cells {
    fn node(store: &Store, id: Id, level: u8, tree: &mut Tree, made: &mut FxHashMap<(Id, u8), Node>) -> Node {
        if let Some(&node) = made.get(&(id, level)).or((id == EMPTY).then_some(&Node::EMPTY)) {
            return node;
        }
        let new = if level == LEAF_LEVEL {
            tree.square(store.rows(id))
        } else {
            let children = store.children(id).map(|child| node(store, child, level - 1, tree, made));
            tree.branch(level.into(), children)
        };
        made.insert((id, level), new);
        new
    }
    let mut tree = Tree::default();
    let root = node(store, root, level, &mut tree, &mut FxHashMap::default());
    tree.finish(root, level.into())
}
