//! Making [`Cells`] by painting them.

use std::array;

use rustc_hash::FxHashMap;

use crate::cells::Cells;
use crate::error::{Cause, Error};
use crate::tree::{Node, Tree};

/// Half a kilobyte each.
const MOST_TILES: usize = 1 << 19;
const TILE_LEVEL: u32 = 6;
/// In tiles from the centre.
const TOO_FAR: i128 = 1 << (Cells::HIGHEST_LEVEL - TILE_LEVEL - 2);
/// The four squares around the centre. They never share a parent: they are the root's children.
const CENTRAL: [Place; 4] = [(-1, -1), (0, -1), (-1, 0), (0, 0)];

/// 64 rows of 64 cells.
type Tile = [u64; 64];
/// A column and a row of equal squares, counted from the centre of the tree.
type Place = (i128, i128);
/// The squares of one level that are not empty.
type Layer = Vec<(Place, Node)>;

/// Cells being painted in any order, on tiles of 64 x 64 that exist only where needed.
#[derive(Default)]
pub struct Canvas {
    tiles: Vec<Tile>,
    /// Of each tile, and the other way round.
    places: Vec<Place>,
    indexes: FxHashMap<Place, usize>,
    /// The tile last painted.
    latest: usize,
}

impl Canvas {
    /// Makes alive the cells of row `y` that `bits` has, with its lowest bit at `x`.
    pub fn paint(&mut self, x: i128, y: i128, bits: u64) -> Result<(), Error> {
        // The centre of the tree is at y = 1.
        let y = y - 1;
        let column = x >> TILE_LEVEL;
        let wide = u128::from(bits) << (x & 63);
        for (column, bits) in [(column, wide as u64), (column + 1, (wide >> 64) as u64)] {
            if bits != 0 {
                let tile = self.tile((column, y >> TILE_LEVEL))?;
                tile[(y & 63) as usize] |= bits;
            }
        }
        Ok(())
    }

    #[inline]
    fn tile(&mut self, place: Place) -> Result<&mut Tile, Error> {
        // Rows are mostly painted from left to right, through tiles that were made in that order.
        let is_there = |&index: &usize| self.places.get(index) == Some(&place);
        self.latest = match [self.latest + 1, self.latest].into_iter().find(is_there) {
            Some(index) => index,
            None => self.find_or_add(place)?,
        };
        Ok(&mut self.tiles[self.latest])
    }

    fn find_or_add(&mut self, place: Place) -> Result<usize, Error> {
        if let Some(&index) = self.indexes.get(&place) {
            return Ok(index);
        }
        let index = self.tiles.len();
        let (column, row) = place;
        if index == MOST_TILES || column.abs().max(row.abs()) >= TOO_FAR {
            return Err(Cause::TooManyTiles { limit: MOST_TILES }.into());
        }
        self.tiles.push([0; 64]);
        self.places.push(place);
        self.indexes.insert(place, index);
        Ok(index)
    }

    pub fn finish(self) -> Cells {
        let mut tree = Tree::default();
        let mut layer = Layer::with_capacity(self.places.len());
        for (&place, tile) in self.places.iter().zip(&self.tiles) {
            layer.push((place, add_tile(&mut tree, tile)));
        }
        let mut level = TILE_LEVEL + 1;
        while layer.iter().any(|(place, _)| !CENTRAL.contains(place)) {
            layer = add_parents(&mut tree, layer, level);
            level += 1;
        }
        let children = CENTRAL.map(|place| node_at(&layer, place));
        let root = tree.branch(level, children);
        tree.finish(root, level)
    }
}

fn add_tile(tree: &mut Tree, tile: &Tile) -> Node {
    let quarters = [(0, 0), (32, 0), (0, 32), (32, 32)]
        .map(|(left, top)| tree.square(&array::from_fn(|y| (tile[top + y] >> left) as u32)));
    tree.branch(TILE_LEVEL, quarters)
}

/// The layer of `level`, from the one below it.
fn add_parents(tree: &mut Tree, below: Layer, level: u32) -> Layer {
    let mut families = FxHashMap::<Place, [Node; 4]>::default();
    for ((column, row), node) in below {
        let family = families.entry((column >> 1, row >> 1)).or_default();
        family[(2 * (row & 1) + (column & 1)) as usize] = node;
    }
    let mut layer = Layer::with_capacity(families.len());
    for (place, children) in families {
        layer.push((place, tree.branch(level, children)));
    }
    layer
}

fn node_at(layer: &Layer, place: Place) -> Node {
    match layer.iter().find(|(other, _)| *other == place) {
        Some(&(_, node)) => node,
        None => Node::EMPTY,
    }
}

impl Cells {
    pub fn from_points(points: impl IntoIterator<Item = (i128, i128)>) -> Result<Self, Error> {
        let mut canvas = Canvas::default();
        for (x, y) in points {
            canvas.paint(x, y, 1)?;
        }
        Ok(canvas.finish())
    }

    pub fn moved(&self, dx: i128, dy: i128) -> Result<Self, Error> {
        let mut canvas = Canvas::default();
        self.each_block(|left, top, bits| {
            for (y, row) in (top..).zip(bits.to_le_bytes()) {
                canvas.paint(left + dx, y + dy, row.into())?;
            }
            Ok(())
        })?;
        Ok(canvas.finish())
    }
}
