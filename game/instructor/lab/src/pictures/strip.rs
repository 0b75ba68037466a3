//! Generations side by side, each in a frame above its number, as textbooks draw them.

use anyhow::Result;

use super::{Picture, Style, digits};

const USUAL_PIXELS: usize = 1600;
const MOST_COLUMNS: usize = 8;
/// A panel's side, for each pixel of the gap around it and of a dot in its number.
const SIDE_PER_GAP: usize = 16;
const SIDE_PER_DOT: usize = 40;
/// The colour of a live cell.
const INK: u8 = 1;

pub struct Strip<'a> {
    style: &'a Style,
    columns: usize,
    rows: usize,
}

impl<'a> Strip<'a> {
    pub const MOST_PANELS: u64 = 64;

    pub fn new(style: &'a Style, panels: usize) -> Self {
        let rows = panels.div_ceil(MOST_COLUMNS);
        Self {
            style,
            columns: panels.div_ceil(rows),
            rows,
        }
    }

    /// The pixels that a panel's cells may take each way. The rest of its share of the picture is
    /// for its frame, its number and the gaps.
    pub fn panel_pixels(&self) -> usize {
        let pixels = self.style.pixels.unwrap_or(USUAL_PIXELS);
        let across = pixels / self.columns * 7 / 8;
        let down = pixels / self.rows * 2 / 3;
        across.min(down).saturating_sub(digits::HEIGHT + 2).max(2)
    }

    /// `panels` are generations, with their cells. All are of one size.
    pub fn png(&self, panels: &[(u64, Picture)]) -> Result<Vec<u8>> {
        let (last_generation, cells) = &panels[panels.len() - 1];
        let scale = self.style.scale(cells, self.panel_pixels());
        let sample = self.framed(&self.style.render(cells, scale));
        let gap = sample.longer_side().div_ceil(SIDE_PER_GAP);
        let widest_dot = sample.width / digits::width_of(*last_generation);
        let dot = (sample.longer_side() / SIDE_PER_DOT).min(widest_dot).max(1);
        let across = sample.width + gap;
        let down = sample.height + gap + (1 + digits::HEIGHT) * dot;

        let mut sheet = Picture::blank(self.columns * across + gap, self.rows * down + gap);
        for (index, (generation, cells)) in panels.iter().enumerate() {
            let left = gap + index % self.columns * across;
            let top = gap + index / self.columns * down;
            sheet.paste(&self.framed(&self.style.render(cells, scale)), left, top);
            let number = digits::picture(*generation, dot, INK);
            if let Some(spare) = sample.width.checked_sub(number.width) {
                sheet.paste(&number, left + spare / 2, top + sample.height + dot);
            }
        }
        self.style.encode(&sheet)
    }

    fn framed(&self, pixels: &Picture) -> Picture {
        let line = self.style.line_colour();
        let mut framed = Picture::drawn(pixels.width + 2, pixels.height + 2, |_, _| line);
        framed.paste(pixels, 1, 1);
        framed
    }
}
