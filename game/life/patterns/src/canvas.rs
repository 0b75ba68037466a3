use rustc_hash::FxHashMap;

use crate::error::error;
use crate::{Cells, Error, Node, Tree};

/// Half a kilobyte each.
const MOST_TILES: usize = 1 << 19;

/// Cells being painted in any order, on tiles of 64 x 64 that exist only where needed.
#[derive(Default)]
pub struct Canvas {
    tiles: Vec<[u64; 64]>,
    /// By column and row of tiles, counted from the centre of the tree.
    places: FxHashMap<(i128, i128), usize>,
}

impl Canvas {
    /// Makes alive the cells of row `y` that `bits` has, with its lowest bit at `x`.
    pub fn paint(&mut self, x: i128, y: i128, bits: u64) -> Result<(), Error> {
        let (y, wide) = (y - 1, u128::from(bits) << (x & 63));
        for (column, bits) in [(x >> 6, wide as u64), ((x >> 6) + 1, (wide >> 64) as u64)] {
            if bits != 0 {
                self.tile((column, y >> 6))?[(y & 63) as usize] |= bits;
            }
        }
        Ok(())
    }

    fn tile(&mut self, place: (i128, i128)) -> Result<&mut [u64; 64], Error> {
        let index = *self.places.entry(place).or_insert(self.tiles.len());
        if index == self.tiles.len() {
            if index == MOST_TILES || place.0.abs().max(place.1.abs()) >> (Cells::HIGHEST_LEVEL - 8) != 0 {
                self.places.remove(&place);
                return Err(error!(
                    "the pattern is too large: the limit is {MOST_TILES} squares of 64x64 cells with something in them. Use a macrocell (.mc) file.",
                    "le motif est trop grand : la limite est de {MOST_TILES} carrés de 64x64 cellules non vides. Utilisez un fichier macrocell (.mc)."
                ));
            }
            self.tiles.push([0; 64]);
        }
        Ok(&mut self.tiles[index])
    }

    pub fn finish(self) -> Cells {
        let mut tree = Tree::default();
        let mut node = |rows: &[u64; 64]| {
            let quarters = [0, 1, 2, 3].map(|quarter| {
                tree.square(&std::array::from_fn(|y| (rows[quarter / 2 * 32 + y] >> (quarter % 2 * 32)) as u32))
            });
            tree.branch(6, quarters)
        };
        let mut layer: Vec<((i128, i128), Node)> =
            self.places.iter().map(|(&place, &index)| (place, node(&self.tiles[index]))).collect();
        let mut level = 7;
        // The four squares around the centre never share a parent: they are the root's children.
        while layer.iter().any(|&((x, y), _)| !matches!((x, y), (-1 | 0, -1 | 0))) {
            let mut parents = FxHashMap::<_, [Node; 4]>::default();
            for ((x, y), node) in layer {
                parents.entry((x >> 1, y >> 1)).or_default()[((x & 1) + 2 * (y & 1)) as usize] = node;
            }
            layer = parents.into_iter().map(|(place, children)| (place, tree.branch(level, children))).collect();
            level += 1;
        }
        let quarter = |place| layer.iter().find(|(other, _)| *other == place).map_or(Node::EMPTY, |&(_, node)| node);
        let root = tree.branch(level, [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(quarter));
        tree.finish(root, level)
    }
}
