//! RLE and `.cells`, which list the cells in reading order.

use std::fmt::Write;

use crate::error::Cause;
use crate::{Cells, Error, Pattern, Rect};

const MOST_CELLS: u128 = 1 << 26;
const TOO_LONG_A_SIDE: i128 = 1 << 79;
/// Of cells in the rectangle of a `.cells` file, which has a byte for each.
const LARGEST_PICTURE: i128 = 1 << 27;
const LONGEST_RLE_LINE: usize = 70;

pub(super) fn rle(pattern: &Pattern) -> Result<String, Error> {
    let bounds = listable_bounds(&pattern.cells)?;
    let Rect {
        left,
        top,
        width,
        height,
    } = bounds;
    let rule = pattern.rule_text();
    let header = format!("#CXRLE Pos={left},{top}\nx = {width}, y = {height}, rule = {rule}\n");
    let mut runs = Runs::after(header);
    in_reading_order(&pattern.cells, bounds, |x, y| runs.add_cell(x, y))?;
    Ok(runs.finish())
}

pub(super) fn picture(cells: &Cells) -> Result<String, Error> {
    let bounds = listable_bounds(cells)?;
    if bounds.width.saturating_mul(bounds.height) > LARGEST_PICTURE {
        return Err(Cause::TooLargeForFormat.into());
    }
    let mut rows = vec![vec![b'.'; bounds.width.max(1) as usize]; bounds.height.max(1) as usize];
    in_reading_order(cells, bounds, |x, y| rows[y as usize][x as usize] = b'O')?;
    let body = rows.join(&b'\n');
    Ok(format!(
        "!Name: pattern\n{}\n",
        String::from_utf8_lossy(&body)
    ))
}

fn listable_bounds(cells: &Cells) -> Result<Rect, Error> {
    let bounds = cells.bounds().unwrap_or(Rect::at_origin(0, 0));
    if cells.population() > MOST_CELLS || bounds.width.max(bounds.height) >= TOO_LONG_A_SIDE {
        return Err(Cause::TooLargeForFormat.into());
    }
    Ok(bounds)
}

/// Sorts in reading order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    top: i128,
    left: i128,
    bits: u64,
}

/// Gives `visit` each live cell in reading order, from the corner of `bounds`.
fn in_reading_order(
    cells: &Cells,
    bounds: Rect,
    mut visit: impl FnMut(i128, i128),
) -> Result<(), Error> {
    let mut blocks = Vec::new();
    cells.each_block(|left, top, bits| {
        blocks.push(Block {
            top: top - bounds.top,
            left: left - bounds.left,
            bits,
        });
        Ok(())
    })?;
    blocks.sort_unstable();
    for band in blocks.chunk_by(|one, next| one.top == next.top) {
        for y in 0..8 {
            for block in band {
                for x in (0..8).filter(|x| block.bits >> (8 * y + x) & 1 == 1) {
                    visit(block.left + x, block.top + y);
                }
            }
        }
    }
    Ok(())
}

/// The text of an RLE file that is being written.
#[derive(Default)]
struct Runs {
    text: String,
    line_start: usize,
    /// Kept from one run to the next, to spare an allocation.
    token: String,
    /// Live cells that are not written yet. They end just before `next_x`, in `row`.
    alive: i128,
    next_x: i128,
    row: i128,
}

impl Runs {
    fn after(header: String) -> Self {
        Self {
            line_start: header.len(),
            text: header,
            ..Self::default()
        }
    }

    fn add_cell(&mut self, x: i128, y: i128) {
        if x != self.next_x || y != self.row {
            self.write(self.alive, 'o');
            self.alive = 0;
            self.write(y - self.row, '$');
            let dead = if y == self.row { x - self.next_x } else { x };
            self.write(dead, 'b');
        }
        self.alive += 1;
        self.next_x = x + 1;
        self.row = y;
    }

    fn write(&mut self, count: i128, symbol: char) {
        if count == 0 {
            return;
        }
        self.token.clear();
        if count > 1 {
            write!(self.token, "{count}").expect("a string takes any text");
        }
        self.token.push(symbol);
        if self.text.len() - self.line_start + self.token.len() > LONGEST_RLE_LINE {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text += &self.token;
    }

    fn finish(mut self) -> String {
        self.write(self.alive, 'o');
        self.write(1, '!');
        self.text + "\n"
    }
}
