//! Golly's macrocell format: a quadtree, one node a line, each naming earlier ones by their rank.

use text::Text;

use super::{lines, unexpected};
use crate::error::error;
use crate::{Cells, Error, Node, Pattern, Tree};

pub(super) fn read(text: &str) -> Result<Pattern, Error> {
    let (mut pattern, mut tree, mut nodes) = (Pattern::default(), Tree::default(), Vec::new());
    for (number, line) in lines(text).filter(|(_, line)| !line.is_empty()).skip(1) {
        let result = match line.as_bytes()[0] {
            b'#' => line
                .strip_prefix("#R")
                .filter(|rule| rule.starts_with(char::is_whitespace))
                .map_or(Ok(()), |rule| pattern.set_rule(rule)),
            b'.' | b'*' | b'$' => block(line).map(|bits| nodes.push((tree.block(bits), 3))),
            _ => branch(line, &nodes).map(|(children, level)| nodes.push((tree.branch(level, children), level))),
        };
        result.map_err(|error| error.at(number))?;
    }
    pattern.cells = match nodes.last() {
        None => Cells::default(),
        // A lone block is centred, like any root.
        Some(&(block, 3)) => {
            let root = tree.branch(4, [Node::EMPTY, Node::EMPTY, Node::EMPTY, block]);
            tree.finish(root, 4).moved(-4, -4)?
        }
        Some(&(root, level)) => tree.finish(root, level),
    };
    pattern.set_world(pattern.world).map(|()| pattern)
}

fn block(line: &str) -> Result<u64, Error> {
    let (mut bits, mut x, mut y) = (0, 0, 0);
    for byte in line.bytes() {
        match byte {
            b'$' => (x, y) = (0, y + 1),
            b'.' | b'*' if x < 8 && y < 8 => (bits, x) = (bits | u64::from(byte == b'*') << (8 * y + x), x + 1),
            _ => {
                return Err(unexpected(
                    line,
                    Text(
                        "at most 8 rows of 8 cells, written with . * $",
                        "au plus 8 lignes de 8 cellules, écrites avec . * $",
                    ),
                ));
            }
        }
    }
    Ok(bits)
}

fn branch(line: &str, nodes: &[(Node, u32)]) -> Result<([Node; 4], u32), Error> {
    let mut numbers = line.split_ascii_whitespace().map(str::parse::<u32>);
    let [Some(level), Some(a), Some(b), Some(c), Some(d), None] =
        std::array::from_fn(|_| numbers.next().map(|number| number.unwrap_or(u32::MAX)))
    else {
        return Err(unexpected(line, Text("a level and four node numbers", "un niveau et quatre numéros de nœuds")));
    };
    let highest = Cells::HIGHEST_LEVEL;
    if [level, a, b, c, d].contains(&u32::MAX) {
        return Err(unexpected(line, Text("a level and four node numbers", "un niveau et quatre numéros de nœuds")));
    } else if level < 4 {
        return Err(error!(
            "these are the nodes of a rule with more than two states, which is not supported.",
            "ce sont les nœuds d'une règle à plus de deux états, qui n'est pas prise en charge."
        ));
    } else if level > highest {
        return Err(error!(
            "level {level} is past the limit of {highest}.",
            "le niveau {level} dépasse la limite de {highest}."
        ));
    }
    let child = |rank: u32| match rank.checked_sub(1).map(|index| nodes.get(index as usize)) {
        None => Ok(Node::EMPTY),
        Some(Some(&(node, own_level))) if own_level + 1 == level => Ok(node),
        Some(Some(_)) => Err(error!(
            "node {rank} is not of level {}, as its parent needs.",
            "le nœud {rank} n'est pas de niveau {}, comme l'exige son parent.",
            level - 1
        )),
        Some(None) => Err(error!(
            "node {} refers to node {rank}, which is not defined yet.",
            "le nœud {} renvoie au nœud {rank}, qui n'est pas encore défini.",
            nodes.len() + 1
        )),
    };
    Ok(([child(a)?, child(b)?, child(c)?, child(d)?], level))
}
