use crate::{Cells, Error, Rule, World};

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub cells: Cells,
    pub rule: Rule,
    pub world: World,
}

impl Pattern {
    /// Under Life, on the plane.
    pub(crate) fn of(cells: Cells) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }

    /// Takes the rule from `text`, and the world too if it names one, as in `B3/S23:T20,10`.
    pub fn set_rule(&mut self, text: &str) -> Result<(), Error> {
        let Some((rule, world)) = text.split_once(':') else {
            self.rule = text.parse()?;
            return Ok(());
        };
        let rule = rule.parse()?;
        self.set_world(world.parse()?)?;
        self.rule = rule;
        Ok(())
    }

    /// Cells that stick out of the new world are moved to its centre, if they fit there.
    pub fn set_world(&mut self, world: World) -> Result<(), Error> {
        if let Some(bounds) = self.cells.bounds()
            && !world.holds(bounds)
        {
            let (dx, dy) = bounds.way_to_centre();
            if !world.holds(bounds.moved(dx, dy)) {
                return Err(world.too_small_for(bounds));
            }
            self.cells = self.cells.moved(dx, dy)?;
        }
        self.world = world;
        Ok(())
    }

    /// Puts `cells` in its world, as [`Self::set_world`] would.
    pub(crate) fn with_cells(mut self, cells: Cells) -> Result<Self, Error> {
        self.cells = cells;
        self.set_world(self.world)?;
        Ok(self)
    }

    /// As a file's header gives it.
    pub fn rule_text(&self) -> String {
        format!("{}{}", self.rule, self.world)
    }
}
