//! How cells become pixels, as the flags choose.

use std::path::Path;

use anyhow::{Result, bail};
use clap::Args;
use text::tr;

use super::{BACKGROUND, Colour, Picture};

const FEWEST_PIXELS: usize = 100;
const MOST_PIXELS: usize = 4000;
/// Unless a size is asked for, small grids are enlarged to about so many pixels, and no cell is
/// larger than this.
const USUAL_PIXELS: usize = 720;
const USUAL_LARGEST_CELL: usize = 24;
/// From so many pixels, cells have a gap between them.
const CELL_WITH_A_GAP: usize = 8;
/// Lines would hide smaller cells.
const CELL_WITH_LINES: usize = 4;
const LINE_COLOUR: Colour = [150, 150, 150];
/// In hundredths of a second, as a GIF counts.
const USUAL_FRAME_TIME: u16 = 8;
/// Browsers slow down a GIF that is any faster.
const FASTEST: u16 = 50;

#[derive(Args)]
#[group(skip)]
pub struct PictureFlags {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(FEWEST_PIXELS..=MOST_PIXELS))]
    #[arg(help = tr!(
        "A picture's longer side, at most",
        "Le grand côté de l'image, au plus"
    ))]
    pixels: Option<usize>,

    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(1..=FASTEST))]
    #[arg(help = tr!(
        "A GIF's frames a second (about 12 by default)",
        "Images par seconde d'un GIF (environ 12 par défaut)"
    ))]
    fps: Option<u16>,

    #[arg(long, help = tr!("Draw lines between the cells", "Tracer un quadrillage"))]
    grid: bool,
}

impl PictureFlags {
    /// Refuses a flag that would do nothing to the file `out`.
    pub fn style(&self, palette: &[Colour], out: Option<&Path>) -> Result<Style> {
        let extension = out.and_then(Path::extension).unwrap_or_default();
        let is_gif = extension.eq_ignore_ascii_case("gif");
        let is_picture = is_gif || extension.eq_ignore_ascii_case("png");
        if self.fps.is_some() && !is_gif {
            bail!(tr!(
                "--fps is for a film. Give --out a name that ends with .gif.",
                "--fps concerne un film. Donnez à --out un nom terminé par .gif."
            ));
        }
        if (self.pixels.is_some() || self.grid) && !is_picture {
            bail!(tr!(
                "--pixels and --grid are for a picture. Give --out a name that ends with .png or \
                 .gif.",
                "--pixels et --grid concernent une image. Donnez à --out un nom terminé par .png \
                 ou .gif."
            ));
        }
        Ok(Style {
            palette: [palette, &[LINE_COLOUR]].concat(),
            pixels: self.pixels,
            frame_time: self
                .fps
                .map_or(USUAL_FRAME_TIME, |fps| (100 + fps / 2) / fps),
            has_grid: self.grid,
        })
    }
}

pub struct Style {
    /// Its last colour is for lines.
    pub(super) palette: Vec<Colour>,
    /// As asked for.
    pub pixels: Option<usize>,
    pub(super) frame_time: u16,
    has_grid: bool,
}

impl Style {
    pub fn png(&self, cells: &Picture) -> Result<Vec<u8>> {
        self.encode(&self.render(cells, self.scale_alone(cells)))
    }

    pub(super) fn encode(&self, pixels: &Picture) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, pixels.width as u32, pixels.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels.colours)?;
        writer.finish()?;
        Ok(bytes)
    }

    pub(super) fn line_colour(&self) -> u8 {
        self.palette.len() as u8 - 1
    }

    /// For a picture that holds these `cells` and nothing else.
    pub(super) fn scale_alone(&self, cells: &Picture) -> Scale {
        let usual = USUAL_PIXELS.max(cells.longer_side());
        self.scale(cells, self.pixels.unwrap_or(usual))
    }

    /// The largest at which `cells` take no more than so many `pixels` each way. Warns if that
    /// leaves no room for the grid.
    pub(super) fn scale(&self, cells: &Picture, pixels: usize) -> Scale {
        let side = cells.longer_side();
        let largest = self.pixels.unwrap_or(USUAL_LARGEST_CELL);
        if self.has_grid {
            // One more line closes the grid.
            let cell = ((pixels - 1) / side).min(largest);
            if cell >= CELL_WITH_LINES {
                return Scale::Ruled(cell);
            }
            cli::note(tr!(
                "The cells are too small for a grid, which needs {CELL_WITH_LINES} pixels for \
                 each. Raise --pixels.",
                "Les cellules sont trop petites pour un quadrillage, qui demande {CELL_WITH_LINES} \
                 pixels pour chacune. Augmentez --pixels."
            ));
        }
        match pixels / side {
            0 => Scale::Shrunk(side.div_ceil(pixels)),
            cell => Scale::Enlarged(cell.min(largest)),
        }
    }

    pub(super) fn render(&self, cells: &Picture, scale: Scale) -> Picture {
        let Picture { width, height, .. } = *cells;
        match scale {
            Scale::Shrunk(step) => {
                Picture::drawn(width.div_ceil(step), height.div_ceil(step), |x, y| {
                    cells.colour_at(x * step, y * step)
                })
            }
            Scale::Enlarged(1) => cells.clone(),
            Scale::Enlarged(cell) => Picture::drawn(width * cell, height * cell, |x, y| {
                let is_last = x % cell == cell - 1 || y % cell == cell - 1;
                if is_last && cell >= CELL_WITH_A_GAP {
                    BACKGROUND
                } else {
                    cells.colour_at(x / cell, y / cell)
                }
            }),
            Scale::Ruled(cell) => Picture::drawn(width * cell + 1, height * cell + 1, |x, y| {
                if x % cell == 0 || y % cell == 0 {
                    self.line_colour()
                } else {
                    cells.colour_at(x / cell, y / cell)
                }
            }),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Scale {
    /// One cell in so many is drawn, each way.
    Shrunk(usize),
    /// A cell takes so many pixels each way.
    Enlarged(usize),
    /// The same, of which the first is a line.
    Ruled(usize),
}
