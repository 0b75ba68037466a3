//! Between [`Cells`], whose leaves are 8 x 8, and the store, whose leaves are 32 x 32. Sharing is
//! kept both ways.

use patterns::{Cells, Node, Tree};
use rustc_hash::FxHashMap;

use super::leaf::LEAF_LEVEL;
use super::store::{EMPTY, Id, Store};
use crate::squares;
use crate::stop::Stop;

/// Of the root, so that its grandchildren are nodes, not leaves.
pub(super) const LOWEST_ROOT_LEVEL: u8 = LEAF_LEVEL + 3;

/// The root and its level.
pub(super) fn import(cells: &Cells, store: &mut Store, memory: usize) -> Result<(Id, u8), Stop> {
    let cells = &squares::with_high_root(cells)?;
    let (root, level) = cells.root();
    let mut level = level as u8;
    let mut importer = Importer {
        cells,
        store,
        memory,
        ids: FxHashMap::default(),
    };
    let mut root = importer.id(root, level)?;
    while level < LOWEST_ROOT_LEVEL {
        root = store.surround(root, level);
        level += 1;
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
        if node == Node::EMPTY {
            return Ok(EMPTY);
        }
        if let Some(&id) = self.ids.get(&node) {
            return Ok(id);
        }
        if self.store.bytes() > self.memory {
            return Err(Stop::OutOfMemory(self.memory));
        }
        let id = if level == LEAF_LEVEL {
            self.store.leaf(&squares::rows(self.cells, node))
        } else {
            let mut ids = [EMPTY; 4];
            for (id, child) in ids.iter_mut().zip(self.cells.children(node)) {
                *id = self.id(child, level - 1)?;
            }
            self.store.node(level, ids)
        };
        self.ids.insert(node, id);
        Ok(id)
    }
}

pub(super) fn export(store: &Store, root: Id, level: u8) -> Cells {
    let mut exporter = Exporter {
        store,
        tree: Tree::default(),
        nodes: FxHashMap::default(),
    };
    let root = exporter.node(root, level);
    exporter.tree.finish(root, level.into())
}

struct Exporter<'a> {
    store: &'a Store,
    tree: Tree,
    nodes: FxHashMap<(Id, u8), Node>,
}

impl Exporter<'_> {
    fn node(&mut self, id: Id, level: u8) -> Node {
        if id == EMPTY {
            return Node::EMPTY;
        }
        if let Some(&node) = self.nodes.get(&(id, level)) {
            return node;
        }
        let node = if level == LEAF_LEVEL {
            self.tree.square(self.store.rows(id))
        } else {
            let children = self
                .store
                .children(id)
                .map(|child| self.node(child, level - 1));
            self.tree.branch(level.into(), children)
        };
        self.nodes.insert((id, level), node);
        node
    }
}
