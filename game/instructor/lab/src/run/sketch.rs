//! A run's generations, kept small until it is known how far the pattern spreads.

use patterns::{Cells, Rect, World};

use crate::pictures::Picture;
use crate::view::View;

/// A larger pattern is shown with several cells to a pixel.
const MOST_CELLS_ACROSS: usize = 1200;
/// Of a larger world, only the part with cells is shown.
const LARGEST_WORLD_SHOWN: i128 = 8 * MOST_CELLS_ACROSS as i128;
/// Around the cells in a picture.
const MARGIN: i128 = 2;
/// The colour of a live cell.
const ALIVE: u8 = 1;

pub(super) struct Sketchbook {
    world: World,
    most_dots: usize,
    sketches: Vec<Sketch>,
}

/// One generation, in a view of its own that is at least as fine as the whole run's.
struct Sketch {
    generation: u64,
    /// `None` if nothing lives.
    bounds: Option<Rect>,
    view: View,
    /// A bit for each dot of the view.
    lit: Vec<u8>,
}

impl Sketchbook {
    /// For pictures of at most so many `pixels` each way.
    pub fn new(world: World, pixels: Option<usize>) -> Self {
        // A view may have one more dot than it is allowed, to line up with the tree.
        let most_dots = pixels.map_or(MOST_CELLS_ACROSS, |pixels| pixels - 1);
        Self {
            world,
            most_dots: most_dots.min(MOST_CELLS_ACROSS),
            sketches: Vec::new(),
        }
    }

    pub fn add(&mut self, generation: u64, cells: &Cells) {
        let bounds = cells.bounds();
        let view = View::tight(bounds.unwrap_or(Rect::cell((0, 0))), self.most_dots);
        let byte = |dots: &[bool]| dots.iter().rfold(0, |byte, &dot| byte << 1 | u8::from(dot));
        self.sketches.push(Sketch {
            generation,
            bounds,
            view,
            lit: view.lit(cells).chunks(8).map(byte).collect(),
        });
    }

    /// Whether the last two have the same shape, wherever they are.
    pub fn ends_on_a_repeat(&self) -> bool {
        match &self.sketches[..] {
            [.., before, last] => before.view.width == last.view.width && before.lit == last.lit,
            _ => false,
        }
    }

    /// Each generation, with its cells in one same view.
    pub fn pictures(&self) -> impl Iterator<Item = (u64, Picture)> {
        let view = self.view();
        let drawn = move |sketch: &Sketch| (sketch.generation, sketch.in_view(view));
        self.sketches.iter().map(drawn)
    }

    /// All of a world with edges, unless it is huge. Otherwise the cells, with a margin.
    fn view(&self) -> View {
        let bounds = self.sketches.iter().filter_map(|sketch| sketch.bounds);
        let reach = bounds.reduce(Rect::union).unwrap_or(Rect::cell((0, 0)));
        let shown = match self.world.rect() {
            Some(world) if world.width.max(world.height) <= LARGEST_WORLD_SHOWN => world,
            _ => reach.padded(MARGIN),
        };
        View::tight(shown, self.most_dots)
    }
}

impl Sketch {
    fn in_view(&self, view: View) -> Picture {
        let mut picture = Picture::blank(view.width, view.height);
        let Self { view: own, lit, .. } = self;
        for dot in 0..own.width * own.height {
            if lit[dot / 8] >> (dot % 8) & 1 == 1
                && let Some((x, y)) = view.dot(own.cell(dot % own.width, dot / own.width))
            {
                picture.paint(x, y, ALIVE);
            }
        }
        picture
    }
}
