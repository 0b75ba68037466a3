use std::fmt::Write;
use std::path::Path;

use rustc_hash::FxHashMap;

use crate::error::error;
use crate::{Cells, Error, Node, Pattern, Rect, Rule};

/// Of cells in the rectangle of a `.cells` file, which has a byte for each.
const LARGEST_PICTURE: i128 = 1 << 27;
const MOST_LISTED_CELLS: u128 = 1 << 26;
const RLE_LINE: usize = 70;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Cells,
    Macrocell,
}

impl Format {
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        [("rle", Self::Rle), ("cells", Self::Cells), ("mc", Self::Macrocell)]
            .into_iter()
            .find(|(known, _)| *known == extension)
            .map(|(_, format)| format)
    }

    /// Whether a file in this format says all of the pattern. `.cells` has no rule and no edges.
    pub fn keeps(self, pattern: &Pattern) -> bool {
        self != Self::Cells || (pattern.rule == Rule::LIFE && pattern.world.is_plane())
    }

    pub fn write(self, pattern: &Pattern) -> Result<String, Error> {
        let bounds = pattern.cells.bounds().unwrap_or(Rect { left: 0, top: 0, width: 0, height: 0 });
        let too_large = || {
            error!(
                "the pattern is too large for this format. Write a macrocell (.mc) file instead.",
                "le motif est trop grand pour ce format. Écrivez plutôt un fichier macrocell (.mc)."
            )
        };
        match self {
            Self::Macrocell => Ok(macrocell(pattern)),
            _ if pattern.cells.population() > MOST_LISTED_CELLS || bounds.width.max(bounds.height) >> 79 != 0 => {
                Err(too_large())
            }
            Self::Rle => rle(pattern, bounds),
            Self::Cells if bounds.width.saturating_mul(bounds.height) > LARGEST_PICTURE => Err(too_large()),
            Self::Cells => picture(&pattern.cells, bounds),
        }
    }
}

/// Gives `visit` each live cell in reading order, from the corner of `bounds`.
fn in_reading_order(cells: &Cells, bounds: Rect, mut visit: impl FnMut(i128, i128)) -> Result<(), Error> {
    let mut blocks = Vec::new();
    cells.each_block(|left, top, bits| {
        blocks.push((top - bounds.top, left - bounds.left, bits));
        Ok(())
    })?;
    blocks.sort_unstable();
    for band in blocks.chunk_by(|one, next| one.0 == next.0) {
        for (y, &(top, left, bits)) in (0..8).flat_map(|y| band.iter().map(move |block| (y, block))) {
            (0..8).filter(|x| bits >> (8 * y + x) & 1 == 1).for_each(|x| visit(left + x, top + y));
        }
    }
    Ok(())
}

fn rle(pattern: &Pattern, bounds: Rect) -> Result<String, Error> {
    let Rect { left, top, width, height } = bounds;
    let mut text = format!("#CXRLE Pos={left},{top}\nx = {width}, y = {height}, rule = {}\n", pattern.rule_text());
    let (mut line_start, mut token) = (text.len(), String::new());
    let mut run = |count: i128, symbol: char| {
        token.clear();
        let _ = match count {
            0 => return,
            1 => write!(token, "{symbol}"),
            _ => write!(token, "{count}{symbol}"),
        };
        if text.len() - line_start + token.len() > RLE_LINE {
            text.push('\n');
            line_start = text.len();
        }
        text += &token;
    };
    let (mut next_x, mut row, mut alive) = (0, 0, 0);
    in_reading_order(&pattern.cells, bounds, |x, y| {
        if (x, y) != (next_x, row) {
            run(std::mem::take(&mut alive), 'o');
            run(y - row, '$');
            run(if y == row { x - next_x } else { x }, 'b');
        }
        (next_x, row, alive) = (x + 1, y, alive + 1);
    })?;
    run(alive, 'o');
    run(1, '!');
    Ok(text + "\n")
}

fn picture(cells: &Cells, bounds: Rect) -> Result<String, Error> {
    let mut rows = vec![vec![b'.'; bounds.width.max(1) as usize]; bounds.height.max(1) as usize];
    in_reading_order(cells, bounds, |x, y| rows[y as usize][x as usize] = b'O')?;
    Ok(format!("!Name: pattern\n{}\n", String::from_utf8_lossy(&rows.join(&b'\n'))))
}

fn macrocell(pattern: &Pattern) -> String {
    let mut writer = MacrocellWriter {
        cells: &pattern.cells,
        text: format!("[M2] (life lab)\n#R {}\n", pattern.rule_text()),
        ranks: FxHashMap::default(),
        by_line: FxHashMap::default(),
    };
    let (root, level) = pattern.cells.root();
    writer.rank(root, level);
    writer.text
}

struct MacrocellWriter<'a> {
    cells: &'a Cells,
    text: String,
    ranks: FxHashMap<(Node, u32), usize>,
    /// Equal nodes are written once, even where the tree does not share them.
    by_line: FxHashMap<String, usize>,
}

impl MacrocellWriter<'_> {
    /// Writes the node, unless it is written already.
    fn rank(&mut self, node: Node, level: u32) -> usize {
        if node == Node::EMPTY {
            return 0;
        }
        if let Some(&rank) = self.ranks.get(&(node, level)) {
            return rank;
        }
        let line = if level == 3 {
            let row = |bits: u8| {
                (0..8 - bits.leading_zeros()).map(move |x| if bits >> x & 1 == 1 { '*' } else { '.' }).chain(['$'])
            };
            let bits = self.cells.bits(node);
            bits.to_le_bytes().into_iter().take(8 - bits.leading_zeros() as usize / 8).flat_map(row).collect()
        } else {
            let [a, b, c, d] = self.cells.children(node).map(|child| self.rank(child, level - 1));
            format!("{level} {a} {b} {c} {d}")
        };
        let next = self.by_line.len() + 1;
        let rank = *self.by_line.entry(line).or_insert_with_key(|line| {
            self.text.extend([line, "\n"]);
            next
        });
        self.ranks.insert((node, level), rank);
        rank
    }
}
