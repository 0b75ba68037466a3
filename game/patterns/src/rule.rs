use std::fmt;
use std::str::FromStr;

use text::{Text, shortened};

use crate::error::{Cause, Error};

/// How much of a refused rule is quoted, in characters.
const LONGEST_QUOTE: usize = 60;
const MOST_NEIGHBOURS: u32 = 8;

/// With how many live neighbours a cell is born, and survives. Never born with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Bit n is for n neighbours, in both.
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
    pub const LIFE: Self = Self {
        birth: 1 << 3,
        survival: 1 << 2 | 1 << 3,
    };

    /// Whether a cell is alive in the next generation. `neighbours` is at most 8.
    #[inline]
    pub fn gives_life(self, is_alive: bool, neighbours: u32) -> bool {
        let counts = if is_alive { self.survival } else { self.birth };
        counts >> neighbours & 1 == 1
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
        let spelled = match NAMED.iter().find(|(name, _)| *name == typed) {
            Some((_, rule)) => rule,
            None => typed.as_str(),
        };
        let why = match parse(spelled) {
            Some(rule) if !rule.gives_life(false, 0) => return Ok(rule),
            Some(_) => Text(
                "it gives birth with no neighbour",
                "elle fait naître sans aucune voisine",
            ),
            None => why_unreadable(spelled),
        };
        let rule = shortened(text.trim(), LONGEST_QUOTE);
        Err(Cause::UnsupportedRule { rule, why }.into())
    }
}

/// `typed` is in lower case, without spaces.
fn parse(typed: &str) -> Option<Rule> {
    let (birth, survival) = birth_and_survival(typed)?;
    Some(Rule {
        birth: counts(birth)?,
        survival: counts(survival)?,
    })
}

/// The digits of each, from `b3/s23`, `s23/b3` or `23/3`.
fn birth_and_survival(typed: &str) -> Option<(&str, &str)> {
    if let Some(rest) = typed.strip_prefix('b') {
        let (birth, survival) = rest.split_once(['s', '/']).unwrap_or((rest, ""));
        return Some((birth, survival.strip_prefix('s').unwrap_or(survival)));
    }
    if let Some(rest) = typed.strip_prefix('s') {
        let Some((survival, birth)) = rest.split_once('b') else {
            return Some(("", rest));
        };
        return Some((birth, survival.strip_suffix('/').unwrap_or(survival)));
    }
    let (survival, birth) = typed.split_once('/')?;
    Some((birth, survival))
}

fn counts(digits: &str) -> Option<u16> {
    let mut counts = 0;
    for digit in digits.chars() {
        counts |= 1 << digit.to_digit(MOST_NEIGHBOURS + 1)?;
    }
    Some(counts)
}

fn why_unreadable(typed: &str) -> Text {
    const NON_TOTALISTIC: &str = "-aceijknqrtwyz";
    let slashes = typed.matches('/').count();
    if slashes == 2 {
        Text("it has more than two states", "elle a plus de deux états")
    } else if slashes > 0 && typed.ends_with(['h', 'v']) {
        Text("it has another neighbourhood", "elle a un autre voisinage")
    } else if slashes > 0 && typed.contains(|letter| NON_TOTALISTIC.contains(letter)) {
        Text("it is not totalistic", "elle n'est pas totalistique")
    } else {
        Text(
            "it is not a known rule of birth and survival",
            "ce n'est pas une règle de naissance et de survie connue",
        )
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "B{}/S{}", digits(self.birth), digits(self.survival))
    }
}

fn digits(counts: u16) -> String {
    (0..=MOST_NEIGHBOURS)
        .filter(|count| counts >> count & 1 == 1)
        .map(|count| count.to_string())
        .collect()
}
