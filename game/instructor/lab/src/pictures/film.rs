use anyhow::Result;

use super::style::Scale;
use super::{Picture, Style};

/// A GIF that loops. All its pictures are of one size.
pub struct Film<'a> {
    style: &'a Style,
    /// Set by the first picture.
    scale: Option<Scale>,
    /// Already compressed.
    frames: Vec<gif::Frame<'static>>,
}

impl<'a> Film<'a> {
    /// After the first. A longer run is shown every so many steps.
    pub const USUAL_FRAMES: u64 = 200;

    pub fn new(style: &'a Style) -> Self {
        Self {
            style,
            scale: None,
            frames: Vec::new(),
        }
    }

    /// Whether a run of so many `steps`, in which nothing repeats, has a frame for this one. It has
    /// for the last.
    pub fn shows(step: u64, steps: u64) -> bool {
        step.is_multiple_of(steps.div_ceil(Self::USUAL_FRAMES)) || step == steps
    }

    pub fn add(&mut self, cells: &Picture) -> Result<()> {
        let scale = *self
            .scale
            .get_or_insert_with(|| self.style.scale_alone(cells));
        let pixels = self.style.render(cells, scale);
        let width = u16::try_from(pixels.width)?;
        let height = u16::try_from(pixels.height)?;
        let mut frame = gif::Frame::from_indexed_pixels(width, height, pixels.colours, None);
        frame.delay = self.style.frame_time;
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
        Ok(())
    }

    pub fn gif(self) -> Result<Vec<u8>> {
        let (width, height) = match self.frames.first() {
            Some(frame) => (frame.width, frame.height),
            None => (1, 1),
        };
        let palette = self.style.palette.as_flattened();
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        Ok(encoder.into_inner()?)
    }
}
