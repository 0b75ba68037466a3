//! What a subject may change.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// Whether opposite edges meet. Otherwise the cells outside are dead.
    pub wraps: bool,
    pub fates: Fates,
    /// How a cell is drawn.
    pub alive: char,
    pub dead: char,
    /// The probability that a generated cell is alive.
    pub odds: f64,
}

/// Bit n is set if a cell with n live neighbours ends alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fates {
    pub births: u16,
    pub survivals: u16,
}

impl Rules {
    pub const DEFAULT: Self = Self {
        wraps: false,
        fates: Fates {
            births: 0b1000,
            survivals: 0b1100,
        },
        alive: '*',
        dead: ' ',
        odds: 0.5,
    };

    /// The least width or height. On a narrower torus, a cell would be its own neighbour.
    pub fn least_side(&self) -> usize {
        if self.wraps { 3 } else { 1 }
    }
}

impl Fates {
    /// Every number of neighbours, from 0 to 8.
    pub const ALL: u16 = 0b1_1111_1111;

    /// A wrong count may go past 8, and is then treated as 8.
    pub fn ends_alive(self, is_alive: bool, neighbours: i64) -> bool {
        let outcomes = if is_alive {
            self.survivals
        } else {
            self.births
        };
        outcomes >> neighbours.clamp(0, 8) & 1 == 1
    }
}
