use std::fmt;
use std::str::FromStr;

use text::{Text, shortened};

use crate::Error;
use crate::error::error;

/// With how many live neighbours a cell is born, and survives. Never born with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    birth: u16,
    survival: u16,
}

const NAMED: &[(&str, &str)] = &[
    ("life", "b3/s23"),
    ("conway", "b3/s23"),
    ("conway'slife", "b3/s23"),
    ("lifehistory", "b3/s23"),
    ("highlife", "b36/s23"),
    ("seeds", "b2/s"),
    ("day&night", "b3678/s34678"),
];

impl Rule {
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// Whether a cell is alive in the next generation. `neighbours` is at most 8.
    #[inline]
    pub fn gives_life(self, is_alive: bool, neighbours: u32) -> bool {
        (if is_alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let typed = text.split_whitespace().collect::<String>().to_lowercase();
        let typed = NAMED.iter().find(|(name, _)| *name == typed).map_or(typed.as_str(), |(_, rule)| rule);
        let (birth, survival) = match (typed.strip_prefix('b'), typed.strip_prefix('s'), typed.split_once('/')) {
            (Some(rest), ..) => rest
                .split_once(['s', '/'])
                .map_or((rest, ""), |(birth, survival)| (birth, survival.strip_prefix('s').unwrap_or(survival))),
            (_, Some(rest), _) => rest
                .split_once('b')
                .map_or(("", rest), |(survival, birth)| (birth, survival.strip_suffix('/').unwrap_or(survival))),
            (.., Some((survival, birth))) => (birth, survival),
            _ => ("?", ""),
        };
        let counts = |digits: &str| digits.chars().try_fold(0, |counts, digit| Some(counts | 1 << digit.to_digit(9)?));
        let why = match counts(birth).zip(counts(survival)) {
            Some((birth, survival)) if birth & 1 == 0 => return Ok(Self { birth, survival }),
            Some(_) => Text("it gives birth with no neighbour", "elle fait naître sans aucune voisine"),
            None if typed.matches('/').count() == 2 => Text("it has more than two states", "elle a plus de deux états"),
            None if typed.ends_with(['h', 'v']) && typed.contains('/') => {
                Text("it has another neighbourhood", "elle a un autre voisinage")
            }
            None if typed.contains('/') && typed.contains(|c| "-aceijknqrtwyz".contains(c)) => {
                Text("it is not totalistic", "elle n'est pas totalistique")
            }
            None => Text(
                "it is not a known rule of birth and survival",
                "ce n'est pas une règle de naissance et de survie connue",
            ),
        };
        Err(error!(
            "the rule {} is not supported: {why}. Use a rule such as B3/S23, or open the file in Golly.",
            "la règle {} n'est pas prise en charge : {why}. Utilisez une règle comme B3/S23, ou ouvrez le fichier dans Golly.",
            shortened(text.trim(), 60)
        ))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |is_alive| {
            (0..=8).filter(|&count| self.gives_life(is_alive, count)).map(|count| count.to_string()).collect::<String>()
        };
        write!(f, "B{}/S{}", digits(false), digits(true))
    }
}
