//! Both methods take in [`Cells`] by squares of 32 x 32.

use patterns::{Cells, Node};

pub(crate) const LEVEL: u8 = 5;

/// The same cells, under a root that is above the squares.
pub(crate) fn with_high_root(cells: &Cells) -> Result<Cells, patterns::Error> {
    let (_, level) = cells.root();
    if level > LEVEL.into() {
        return Ok(cells.clone());
    }
    // Painting them again gives a root well above.
    cells.moved(0, 0)
}

/// Those of a square. The lowest bit is the leftmost cell.
pub(crate) fn rows(cells: &Cells, node: Node) -> [u32; 32] {
    let mut rows = [0; 32];
    for (quarter, child) in cells.children(node).into_iter().enumerate() {
        for (part, block) in cells.children(child).into_iter().enumerate() {
            let left = quarter % 2 * 16 + part % 2 * 8;
            let top = quarter / 2 * 16 + part / 2 * 8;
            for (row, bits) in rows[top..].iter_mut().zip(cells.bits(block).to_le_bytes()) {
                *row |= u32::from(bits) << left;
            }
        }
    }
    rows
}
