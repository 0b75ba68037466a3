//! What a failing case must keep while it shrinks, so that its check's title still fits it.
//!
//! A title is free text, so by default a case keeps its whole figure and loses only dead margins. A
//! sweep whose title says less names its own topic, and its cases shrink further.

use model::Sides;

use crate::input::Input;
use crate::neighbourhood::bit_of;
use crate::picture::live_cells;
use crate::rules::{right_model, value_of};
use crate::{Call, Value};

/// Whether the second call, which is cut from the first, is about the same thing.
pub(crate) type Topic = fn(&Call, &Call) -> bool;

pub(crate) fn same_figure(whole: &Call, part: &Call) -> bool {
    whole.is_oblong() == part.is_oblong()
        && whole.is_large() == part.is_large()
        && figure(whole) == figure(part)
}

#[derive(PartialEq)]
enum Figure {
    /// The nine cells and their place. One live cell far away stands for all the others.
    Around {
        alive: u16,
        has_far_cell: bool,
        sides: Sides,
        is_on_diagonal: bool,
    },
    Whole {
        population: usize,
        touched: Sides,
        next_population: Option<usize>,
    },
}

fn figure(call: &Call) -> Figure {
    let cells = call.live_cells();
    match call.cell() {
        Some(at @ (x, y)) => Figure::Around {
            alive: cells.iter().filter_map(|&cell| bit_of(at, cell)).sum(),
            has_far_cell: cells.iter().any(|&cell| bit_of(at, cell).is_none()),
            sides: call.sides(),
            is_on_diagonal: x == y,
        },
        None => Figure::Whole {
            population: cells.len(),
            touched: Sides(
                cells
                    .iter()
                    .fold(0, |all, &cell| all | Sides::of(call.size(), cell).0),
            ),
            next_population: match value_of(right_model(), call) {
                Some(Value::Grid(next)) => Some(live_cells(&next).len()),
                _ => None,
            },
        },
    }
}
