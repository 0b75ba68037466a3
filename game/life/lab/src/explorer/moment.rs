use patterns::{Pattern, Population, Rect};

/// A pattern at one generation, with what is costly to work out from it.
#[derive(Clone)]
pub struct Moment {
    pub pattern: Pattern,
    pub generation: u128,
    pub population: Population,
    pub bounds: Option<Rect>,
}

impl Moment {
    pub fn new(pattern: Pattern, generation: u128) -> Self {
        Self {
            population: pattern.cells.population(),
            bounds: pattern.cells.bounds(),
            pattern,
            generation,
        }
    }
}
