//! PNG and animated GIF files, for slides.

mod digits;
mod film;
mod strip;
mod style;

pub use self::film::Film;
pub use self::strip::Strip;
pub use self::style::{PictureFlags, Style};

pub type Colour = [u8; 3];

/// The first colour of every palette.
const BACKGROUND: u8 = 0;

/// Cells or pixels in reading order, each an index into a palette.
#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub colours: Vec<u8>,
}

impl Picture {
    pub fn blank(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            colours: vec![BACKGROUND; width * height],
        }
    }

    fn drawn(width: usize, height: usize, colour: impl Fn(usize, usize) -> u8) -> Self {
        let mut colours = Vec::with_capacity(width * height);
        for y in 0..height {
            colours.extend((0..width).map(|x| colour(x, y)));
        }
        Self {
            width,
            height,
            colours,
        }
    }

    pub fn colour_at(&self, x: usize, y: usize) -> u8 {
        self.colours[y * self.width + x]
    }

    /// Does nothing outside the picture.
    pub fn paint(&mut self, x: usize, y: usize, colour: u8) {
        if x < self.width && y < self.height {
            self.colours[y * self.width + x] = colour;
        }
    }

    fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for y in 0..other.height {
            for x in 0..other.width {
                self.paint(left + x, top + y, other.colour_at(x, y));
            }
        }
    }

    fn longer_side(&self) -> usize {
        self.width.max(self.height)
    }
}
