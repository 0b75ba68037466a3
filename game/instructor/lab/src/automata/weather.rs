//! What a forest fire depends on, besides its trees.

use std::f64::consts::FRAC_PI_4;
use std::str::FromStr;

use text::{Text, tr};

pub const STRONGEST_WIND: f64 = 60.0;
/// The humidity at which nothing catches fire.
pub const SOAKED: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Weather {
    pub wind_from: Direction,
    /// In metres a second.
    pub wind_speed: f64,
    /// In percent.
    pub humidity: f64,
}

/// Clockwise, an eighth of a turn apart.
#[derive(Clone, Copy, Debug)]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    pub fn name(self) -> Text {
        match self {
            Self::North => Text("N", "N"),
            Self::NorthEast => Text("NE", "NE"),
            Self::East => Text("E", "E"),
            Self::SouthEast => Text("SE", "SE"),
            Self::South => Text("S", "S"),
            Self::SouthWest => Text("SW", "SO"),
            Self::West => Text("W", "O"),
            Self::NorthWest => Text("NW", "NO"),
        }
    }

    /// The way that a wind from here blows.
    pub fn downwind_arrow(self) -> char {
        match self {
            Self::North => '↓',
            Self::NorthEast => '↙',
            Self::East => '←',
            Self::SouthEast => '↖',
            Self::South => '↑',
            Self::SouthWest => '↗',
            Self::West => '→',
            Self::NorthWest => '↘',
        }
    }

    /// Clockwise from north.
    pub fn radians(self) -> f64 {
        f64::from(self as u8) * FRAC_PI_4
    }

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn anticlockwise(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }
}

impl FromStr for Direction {
    type Err = String;

    /// In either language.
    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.to_uppercase();
        for direction in Self::ALL {
            let Text(english, french) = direction.name();
            if typed == english || typed == french {
                return Ok(direction);
            }
        }
        let names = Self::ALL.map(|direction| direction.name().get()).join(", ");
        Err(tr!("give one of {names}", "choisissez parmi {names}"))
    }
}
