//! Life pattern files, and the built-in catalogue. Nothing here steps a grid.
//!
//! x grows to the right and y downward, from the same origin as in Golly.

mod canvas;
pub mod catalogue;
mod cells;
mod error;
mod open;
mod read;
mod rect;
mod rule;
mod world;
mod write;

pub use canvas::Canvas;
pub use cells::{Cells, Node, Population, Tree};
pub use error::Error;
pub use open::open;
pub use read::{Loaded, read};
pub use rect::Rect;
pub use rule::Rule;
pub use world::{Span, World};
pub use write::Format;

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub cells: Cells,
    pub rule: Rule,
    pub world: World,
}

impl Pattern {
    /// Takes the rule from `text`, and the world too if it names one, as in `B3/S23:T20,10`.
    pub fn set_rule(&mut self, text: &str) -> Result<(), Error> {
        let (rule, world) = text.split_once(':').map_or((text, None), |(rule, world)| (rule, Some(world)));
        let (rule, world) = (rule.parse()?, world.map(str::parse).transpose()?);
        if let Some(world) = world {
            self.set_world(world)?;
        }
        self.rule = rule;
        Ok(())
    }

    /// Cells that stick out of the new world are moved to its centre, if they fit there.
    pub fn set_world(&mut self, world: World) -> Result<(), Error> {
        if let Some(bounds) = self.cells.bounds().filter(|&bounds| !world.holds(bounds)) {
            let (dx, dy) = bounds.way_to_centre();
            if !world.holds(bounds.moved(dx, dy)) {
                return Err(world.too_small_for(bounds));
            }
            self.cells = self.cells.moved(dx, dy)?;
        }
        self.world = world;
        Ok(())
    }

    /// As a file's header gives it.
    pub fn rule_text(&self) -> String {
        format!("{}{}", self.rule, self.world)
    }
}
