//! Golly's macrocell format: a quadtree, one node a line, each naming earlier ones by their rank.

use text::{Text, tr};

use super::lines;
use crate::error::Cause;
use crate::tree::BLOCK_LEVEL;
use crate::{Cells, Error, Node, Pattern, Tree};

const BLOCK: Text = Text(
    "at most 8 rows of 8 cells, written with . * $",
    "au plus 8 lignes de 8 cellules, écrites avec . * $",
);
const BRANCH: Text = Text(
    "a level and four node numbers",
    "un niveau et quatre numéros de nœuds",
);

pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let mut reader = Reader::default();
    for (number, line) in lines::filled(text).skip(1) {
        reader.read_line(line).map_err(|error| error.at(number))?;
    }
    if reader.has_unused_nodes() {
        warnings.push(tr!(
            "Some nodes are no part of the pattern: the file may be cut short. Download it again.",
            "Des nœuds ne font pas partie du motif : le fichier est peut-être tronqué. \
             Téléchargez-le de nouveau."
        ));
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    /// Without its cells until the end.
    pattern: Pattern,
    tree: Tree,
    /// With their levels. The first has rank 1.
    nodes: Vec<(Node, u32)>,
    /// For each rank so far, whether that node is another's child.
    has_parent: Vec<bool>,
}

impl Reader {
    fn read_line(&mut self, line: &str) -> Result<(), Error> {
        if let Some(rule) = line.strip_prefix("#R")
            && rule.starts_with(char::is_whitespace)
        {
            self.pattern.set_rule(rule)?;
        } else if line.starts_with(['.', '*', '$']) {
            let block = self.tree.block(block_bits(line)?);
            self.nodes.push((block, BLOCK_LEVEL));
        } else if !line.starts_with('#') {
            self.read_branch(line)?;
        }
        Ok(())
    }

    fn read_branch(&mut self, line: &str) -> Result<(), Error> {
        let Some([level, ranks @ ..]) = five_numbers(line) else {
            return Err(Error::unexpected(line, BRANCH));
        };
        if level <= BLOCK_LEVEL {
            return Err(Cause::NodesOfManyStates.into());
        }
        let limit = Cells::HIGHEST_LEVEL;
        if level > limit {
            return Err(Cause::LevelTooHigh { level, limit }.into());
        }
        let mut children = [Node::EMPTY; 4];
        self.has_parent.resize(self.nodes.len() + 1, false);
        for (child, rank) in children.iter_mut().zip(ranks) {
            *child = self.child(rank, level - 1)?;
            self.has_parent[rank as usize] = true;
        }
        self.nodes.push((self.tree.branch(level, children), level));
        Ok(())
    }

    /// The node of this rank, which must be of the level `needed`.
    fn child(&self, rank: u32, needed: u32) -> Result<Node, Cause> {
        if rank == 0 {
            return Ok(Node::EMPTY);
        }
        match self.nodes.get(rank as usize - 1) {
            Some(&(node, level)) if level == needed => Ok(node),
            Some(_) => Err(Cause::ChildOfWrongLevel {
                child: rank,
                needed,
            }),
            None => Err(Cause::ChildUndefined {
                parent: self.nodes.len() + 1,
                child: rank,
            }),
        }
    }

    /// The root comes last, and so is the first thing that a cut-off file loses.
    fn has_unused_nodes(&self) -> bool {
        (1..self.nodes.len()).any(|rank| self.has_parent.get(rank) != Some(&true))
    }

    fn finish(mut self) -> Result<Pattern, Error> {
        let cells = match self.nodes.last() {
            None => Cells::default(),
            // A lone block is centred, like any root.
            Some(&(block, BLOCK_LEVEL)) => {
                let children = [Node::EMPTY, Node::EMPTY, Node::EMPTY, block];
                let root = self.tree.branch(BLOCK_LEVEL + 1, children);
                self.tree.finish(root, BLOCK_LEVEL + 1).moved(-4, -4)?
            }
            Some(&(root, level)) => self.tree.finish(root, level),
        };
        self.pattern.with_cells(cells)
    }
}

fn block_bits(line: &str) -> Result<u64, Error> {
    let mut bits = 0;
    let mut x = 0;
    let mut y = 0;
    for byte in line.bytes() {
        match byte {
            b'$' => {
                x = 0;
                y += 1;
            }
            b'.' | b'*' if x < 8 && y < 8 => {
                bits |= u64::from(byte == b'*') << (8 * y + x);
                x += 1;
            }
            _ => return Err(Error::unexpected(line, BLOCK)),
        }
    }
    Ok(bits)
}

/// Each is under `u32::MAX`.
fn five_numbers(line: &str) -> Option<[u32; 5]> {
    let mut words = line.split_ascii_whitespace();
    let mut numbers = [0; 5];
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    if words.next().is_some() || numbers.contains(&u32::MAX) {
        return None;
    }
    Some(numbers)
}
