//! Ways to cut rows and columns off a failing case, to find a smaller one.

use crate::Grid;
use crate::picture::Size;

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

/// How many columns or rows go from each side.
#[derive(Clone, Copy, Default)]
pub(crate) struct Crop {
    pub left: usize,
    pub right: usize,
    pub top: usize,
    pub bottom: usize,
}

impl Crop {
    fn new(sides: &[Side], cut: usize) -> Self {
        let mut crop = Self::default();
        for side in sides {
            match side {
                Side::Left => crop.left = cut,
                Side::Right => crop.right = cut,
                Side::Top => crop.top = cut,
                Side::Bottom => crop.bottom = cut,
            }
        }
        crop
    }

    pub fn apply(self, grid: &[Vec<bool>]) -> Grid {
        grid[self.top..grid.len() - self.bottom]
            .iter()
            .map(|row| row[self.left..row.len() - self.right].to_vec())
            .collect()
    }
}

/// `start`, its half, its quarter, and so on down to 1: the boldest cut is tried first.
pub(crate) fn halvings(start: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(start), |number| Some(number / 2)).take_while(|&number| number > 0)
}

/// Ways to crop a grid, given which cuts each side allows. A square stays square: on an oblong, the
/// answer could fail for a new reason, by mixing up width and height.
pub(crate) fn crops((width, height): Size, may_cut: impl Fn(Side, usize) -> bool) -> Vec<Crop> {
    use Side::{Bottom, Left, Right, Top};
    let cut_together: [&[Side]; 4] = if width == height {
        [
            &[Right, Bottom],
            &[Left, Top],
            &[Left, Bottom],
            &[Right, Top],
        ]
    } else {
        [&[Right], &[Bottom], &[Left], &[Top]]
    };
    let mut crops = Vec::new();
    for sides in cut_together {
        let allowed: Vec<usize> = (1..width.max(height))
            .filter(|&cut| sides.iter().all(|&side| may_cut(side, cut)))
            .collect();
        for rank in halvings(allowed.len()) {
            crops.push(Crop::new(sides, allowed[rank - 1]));
        }
    }
    crops
}
