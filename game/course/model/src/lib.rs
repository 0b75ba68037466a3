//! One model of counting, growing and drawing, driven by settings.
//!
//! [`Model::of`] a subject's [`Rules`] is right for that subject. Each mistake that the checks can name is
//! a change to one of its fields. It is no example of an answer: yours needs none of this.

mod counting;
mod drawing;
mod growing;
mod rules;
mod sides;

pub use counting::{Beyond, Counting, REACH};
pub use drawing::{Drawing, Texts, Trim};
pub use growing::{Growing, Order};
pub use rules::{Fates, Rules};
pub use sides::Sides;

pub type Grid = Vec<Vec<bool>>;

#[derive(Clone)]
pub struct Model {
    pub counting: Counting,
    pub growing: Growing,
    pub drawing: Drawing,
}

impl Model {
    pub fn of(rules: &Rules) -> Self {
        Self {
            counting: Counting::new(rules.wraps),
            growing: Growing::new(rules.fates),
            drawing: Drawing::new(rules.alive, rules.dead),
        }
    }
}

/// The length of the first row, and the number of rows.
fn size(grid: &[Vec<bool>]) -> (usize, usize) {
    (grid.first().map_or(0, Vec::len), grid.len())
}

fn turned(grid: &[Vec<bool>]) -> Grid {
    let column = |x| grid.iter().map(|row| row[x]).collect();
    (0..size(grid).0).map(column).collect()
}
