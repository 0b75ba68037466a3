//! A run as a picture of its end, a strip or a film. Each goes through the run once.

use anyhow::Result;
use patterns::Pattern;

use super::sketch::Sketchbook;
use super::{Run, stride};
use crate::pictures::{Film, Strip, Style};

/// A picture's file, and the pattern at the end of the run.
type Drawing = (Vec<u8>, Pattern);

impl Run {
    pub(super) fn png(&self, style: &Style) -> Result<Drawing> {
        let end = self.end()?;
        let mut book = Sketchbook::new(end.world, style.pixels);
        book.add(self.steps, &end.cells);
        let (_, picture) = book.pictures().next().expect("the end was added");
        Ok((style.png(&picture)?, end))
    }

    /// With a panel `every` so many generations, and one for the last.
    pub(super) fn strip(&self, style: &Style, every: u64) -> Result<Drawing> {
        let strip = Strip::new(style, self.steps.div_ceil(every) as usize + 1);
        let mut book = Sketchbook::new(self.start.world, Some(strip.panel_pixels()));
        let end = self.by_leaps(|generation, cells| {
            book.add(generation, cells);
            every
        })?;
        Ok((strip.png(&Vec::from_iter(book.pictures()))?, end))
    }

    pub(super) fn gif(&self, style: &Style) -> Result<Drawing> {
        let mut book = Sketchbook::new(self.start.world, style.pixels);
        let first_stride = stride::for_steps(self.steps);
        let mut stride = first_stride;
        let end = self.by_leaps(|generation, cells| {
            book.add(generation, cells);
            if book.ends_on_a_repeat() && stride == first_stride {
                stride = stride::instead_of(stride);
            }
            stride
        })?;
        let mut film = Film::new(style);
        for (_, picture) in book.pictures() {
            film.add(&picture)?;
        }
        Ok((film.gif()?, end))
    }
}
