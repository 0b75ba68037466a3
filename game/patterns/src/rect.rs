/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i128,
    pub top: i128,
    pub width: i128,
    pub height: i128,
}

impl Rect {
    pub(crate) fn at_origin(width: i128, height: i128) -> Self {
        Self {
            left: 0,
            top: 0,
            width,
            height,
        }
    }

    pub fn moved(self, dx: i128, dy: i128) -> Self {
        Self {
            left: self.left + dx,
            top: self.top + dy,
            ..self
        }
    }

    /// The move that centres it, as Golly does.
    pub fn way_to_centre(self) -> (i128, i128) {
        (-(self.width / 2) - self.left, -(self.height / 2) - self.top)
    }

    pub fn cell((left, top): (i128, i128)) -> Self {
        Self {
            left,
            top,
            width: 1,
            height: 1,
        }
    }

    pub fn union(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        let right = (self.left + self.width).max(other.left + other.width);
        let bottom = (self.top + self.height).max(other.top + other.height);
        Self {
            left,
            top,
            width: right - left,
            height: bottom - top,
        }
    }

    /// With so many more cells on every side.
    pub fn padded(self, margin: i128) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            width: self.width + 2 * margin,
            height: self.height + 2 * margin,
        }
    }

    pub(crate) fn meets(self, left: i128, top: i128, side: i128) -> bool {
        left < self.left + self.width
            && self.left < left + side
            && top < self.top + self.height
            && self.top < top + side
    }
}
