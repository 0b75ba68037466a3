//! PNG and animated GIF files, for slides.

use std::io;
use std::path::Path;

use text::tr;

pub type Colour = [u8; 3];

/// A longer run is shown every so many steps.
pub const MOST_FRAMES: u64 = 200;
/// Small grids are enlarged to about so many pixels.
const WANTED_PIXELS: usize = 720;
const LARGEST_CELL: usize = 24;
/// In hundredths of a second.
const FRAME_TIME: u16 = 8;

/// Cells in reading order, each an index into a palette whose first colour is the background.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub colours: Vec<u8>,
}

/// Which of `allowed` the file's name ends with. It also makes sure, before a long run, that the file can be written.
pub fn extension(path: &Path, allowed: &[&'static str]) -> io::Result<&'static str> {
    let found = allowed
        .iter()
        .find(|allowed| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(allowed)));
    let refusal = || {
        cli::about(path)(io::Error::other(tr!(
            "end the name with one of: .{}",
            "terminez le nom par l'un de : .{}",
            allowed.join(", .")
        )))
    };
    let found = found.ok_or_else(refusal)?;
    cli::Draft::new(path).map(|_| *found)
}

impl Picture {
    /// With several pixels to a cell, and a gap between cells once they are large.
    fn enlarged(&self) -> Self {
        let scale = (WANTED_PIXELS / self.width.max(self.height)).clamp(1, LARGEST_CELL);
        let is_gap = |pixel: usize| scale >= 8 && pixel % scale == scale - 1;
        let (width, height) = (self.width * scale, self.height * scale);
        let pixel = |x: usize, y: usize| {
            if is_gap(x) || is_gap(y) { 0 } else { self.colours[y / scale * self.width + x / scale] }
        };
        Self { width, height, colours: (0..height).flat_map(|y| (0..width).map(move |x| pixel(x, y))).collect() }
    }

    pub fn write_png(&self, path: &Path, palette: &[Colour]) -> io::Result<()> {
        let (large, mut bytes) = (self.enlarged(), Vec::new());
        let mut encoder = png::Encoder::new(&mut bytes, large.width as u32, large.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.as_flattened());
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&large.colours)?;
        writer.finish()?;
        cli::write_whole(path, &bytes)
    }
}

/// A GIF that loops. All its pictures are of one size.
pub struct Film {
    palette: Vec<u8>,
    /// Already compressed.
    frames: Vec<gif::Frame<'static>>,
}

impl Film {
    pub fn new(palette: &[Colour]) -> Self {
        Self { palette: palette.concat(), frames: Vec::new() }
    }

    pub fn add(&mut self, picture: &Picture) -> io::Result<()> {
        let large = picture.enlarged();
        let side = |pixels: usize| u16::try_from(pixels).map_err(io::Error::other);
        let mut frame = gif::Frame::from_indexed_pixels(side(large.width)?, side(large.height)?, large.colours, None);
        frame.delay = FRAME_TIME;
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
        Ok(())
    }

    pub fn write(self, path: &Path) -> io::Result<()> {
        let encode = || {
            let (width, height) = self.frames.first().map_or((1, 1), |frame| (frame.width, frame.height));
            let mut encoder = gif::Encoder::new(Vec::new(), width, height, &self.palette)?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
            encoder.into_inner()
        };
        cli::write_whole(path, &encode().map_err(io::Error::other)?)
    }
}
