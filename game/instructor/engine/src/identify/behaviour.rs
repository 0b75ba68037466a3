//! What a pattern can be found to do.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub behaviour: Behaviour,
    /// Generations until it begins. For [`Behaviour::Unknown`], how many were looked at.
    pub after: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    StillLife,
    Oscillator {
        period: u64,
    },
    Spaceship {
        period: u64,
        dx: i64,
        dy: i64,
    },
    DiesOut,
    /// Into objects that never meet again, not all at one speed. `period` is that of all of them
    /// together.
    Settles {
        period: u64,
        census: Census,
    },
    /// By so many cells in each period, without end.
    Grows {
        period: u64,
        cells: u64,
    },
    Unknown,
}

/// Each kind of object with how many there are, the commonest first.
pub type Census = Vec<(Object, usize)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// Its name in the catalogue, if it has one.
    pub name: Option<&'static str>,
    /// In its smallest phase.
    pub cells: usize,
    /// A still life, an oscillator or a spaceship.
    pub behaviour: Behaviour,
}

impl Behaviour {
    /// Of a shape that comes back after `period` generations, moved by `dx` and `dy`.
    pub(super) fn periodic(period: u64, dx: i64, dy: i64) -> Self {
        match (period, dx, dy) {
            (1, 0, 0) => Self::StillLife,
            (_, 0, 0) => Self::Oscillator { period },
            _ => Self::Spaceship { period, dx, dy },
        }
    }
}
