//! Golly's macrocell format: one node a line, each naming earlier ones by their rank.

use rustc_hash::FxHashMap;

use crate::tree::BLOCK_LEVEL;
use crate::{Cells, Node, Pattern};

pub(super) fn write(pattern: &Pattern) -> String {
    let mut writer = Writer {
        cells: &pattern.cells,
        text: format!("[M2] (life lab)\n#R {}\n", pattern.rule_text()),
        ranks: FxHashMap::default(),
        by_line: FxHashMap::default(),
    };
    let (root, level) = pattern.cells.root();
    writer.rank(root, level);
    writer.text
}

struct Writer<'a> {
    cells: &'a Cells,
    text: String,
    ranks: FxHashMap<(Node, u32), usize>,
    /// Equal nodes are written once, even where the tree does not share them.
    by_line: FxHashMap<String, usize>,
}

impl Writer<'_> {
    /// Writes the node, unless it is written already.
    fn rank(&mut self, node: Node, level: u32) -> usize {
        if node == Node::EMPTY {
            return 0;
        }
        if let Some(&rank) = self.ranks.get(&(node, level)) {
            return rank;
        }
        let line = if level == BLOCK_LEVEL {
            block_line(self.cells.bits(node))
        } else {
            let children = self.cells.children(node);
            let [nw, ne, sw, se] = children.map(|child| self.rank(child, level - 1));
            format!("{level} {nw} {ne} {sw} {se}")
        };
        let rank = self.rank_of_line(line);
        self.ranks.insert((node, level), rank);
        rank
    }

    fn rank_of_line(&mut self, line: String) -> usize {
        if let Some(&rank) = self.by_line.get(&line) {
            return rank;
        }
        let rank = self.by_line.len() + 1;
        self.text += &line;
        self.text.push('\n');
        self.by_line.insert(line, rank);
        rank
    }
}

/// Without the dead cells that end a row, nor the dead rows that end the block.
fn block_line(mut bits: u64) -> String {
    let mut line = String::new();
    while bits != 0 {
        let mut row = bits as u8;
        while row != 0 {
            line.push(if row & 1 == 1 { '*' } else { '.' });
            row >>= 1;
        }
        line.push('$');
        bits >>= 8;
    }
    line
}
