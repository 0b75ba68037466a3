//! What a failing case must keep while it shrinks, so that its check's title still fits it.
//!
//! A title is free text, so by default a case keeps its whole figure and loses only dead margins. A
//! sweep whose title says less names its own topic, and its cases shrink further.

use crate::picture::{Point, Size};

/// The width or height from which a grid may outgrow a fixed array or a small number type.
pub(crate) const LARGE_SIDE: usize = 16;

/// A case that shows live cells on a grid.
pub(crate) trait Figure {
    fn size(&self) -> Size;
    fn live_cells(&self) -> Vec<Point>;

    fn is_oblong(&self) -> bool {
        let (width, height) = self.size();
        width != height
    }

    fn is_large(&self) -> bool {
        let (width, height) = self.size();
        width.max(height) >= LARGE_SIDE
    }

    fn has_shape_of(&self, other: &Self) -> bool {
        self.is_oblong() == other.is_oblong() && self.is_large() == other.is_large()
    }

    /// Whether this case, which is cut from `whole`, has all its live cells, against the same edges.
    fn has_figure_of(&self, whole: &Self) -> bool {
        let cells = self.live_cells();
        let all_cells = whole.live_cells();
        self.has_shape_of(whole)
            && cells.len() == all_cells.len()
            && edges_touched(self.size(), &cells) == edges_touched(whole.size(), &all_cells)
    }
}

/// Whether one of the cells is on the left, right, top and bottom edge.
pub(crate) fn edges_touched((width, height): Size, cells: &[Point]) -> [bool; 4] {
    [
        cells.iter().any(|&(x, _)| x == 0),
        cells.iter().any(|&(x, _)| x + 1 == width),
        cells.iter().any(|&(_, y)| y == 0),
        cells.iter().any(|&(_, y)| y + 1 == height),
    ]
}
