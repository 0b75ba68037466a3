use std::sync::Arc;

use patterns::{Cells, Label, Pattern, Population, Rect};

/// A pattern at one generation, with what is costly to work out from it.
#[derive(Clone)]
pub struct Moment {
    pub pattern: Pattern,
    pub generation: u128,
    pub population: Population,
    pub bounds: Option<Rect>,
    /// The generation before, unless this one was reached by a leap.
    pub previous: Option<Cells>,
    pub drawing: Arc<Drawing>,
}

/// Generation 0: the pattern as it was last opened or edited.
pub struct Drawing {
    pub pattern: Pattern,
    pub label: Label,
}

impl Moment {
    pub fn first(drawing: Arc<Drawing>) -> Self {
        let pattern = drawing.pattern.clone();
        Self {
            generation: 0,
            population: pattern.cells.population(),
            bounds: pattern.cells.bounds(),
            previous: None,
            pattern,
            drawing,
        }
    }

    /// So many `generations` on, when these are the `cells`.
    pub fn later(&self, generations: u64, cells: Cells) -> Self {
        Self {
            generation: self.generation + u128::from(generations),
            population: cells.population(),
            bounds: cells.bounds(),
            previous: (generations == 1).then(|| self.pattern.cells.clone()),
            pattern: Pattern {
                cells,
                ..self.pattern
            },
            drawing: self.drawing.clone(),
        }
    }
}
