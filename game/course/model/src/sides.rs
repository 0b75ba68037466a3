/// Some of the four sides of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides(pub u8);

impl Sides {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(0b0001);
    pub const RIGHT: Self = Self(0b0010);
    pub const TOP: Self = Self(0b0100);
    pub const BOTTOM: Self = Self(0b1000);
    pub const EACH: [Self; 4] = [Self::LEFT, Self::RIGHT, Self::TOP, Self::BOTTOM];
    /// Where an index is 0, and where it is the last.
    pub const FIRST: Self = Self(0b0101);
    pub const LAST: Self = Self(0b1010);
    /// The ends of the rows, and those of the columns.
    pub const ACROSS: Self = Self(0b0011);
    pub const DOWN: Self = Self(0b1100);
    pub const ALL: Self = Self(0b1111);

    /// The sides that a cell is on.
    pub fn of((width, height): (usize, usize), (x, y): (usize, usize)) -> Self {
        let is_on = [x == 0, x + 1 == width, y == 0, y + 1 == height];
        Self((0..4).map(|bit| u8::from(is_on[bit]) << bit).sum())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Every choice of one side or more.
    pub fn every() -> impl Iterator<Item = Self> {
        (1..=Self::ALL.0).map(Self)
    }
}
