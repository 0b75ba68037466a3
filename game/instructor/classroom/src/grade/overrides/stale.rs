//! What a decision was made on, and what is said of one that no longer fits.

use std::fmt;

use serde::{Deserialize, Serialize};
use text::tr;

use super::scope::Scope;

/// What a decision is made on. It is written `WORK/SCALE+TEAM`, without the parts that are absent or 0.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Grounds {
    /// The fingerprint of the work.
    pub(super) work: String,
    /// What the decision's numbers are out of.
    pub(super) scale: Option<f64>,
    /// Which of the teams that have handed in under this name, counted from 0.
    pub(super) team: usize,
}

impl From<String> for Grounds {
    fn from(text: String) -> Self {
        let (rest, team) = text.split_once('+').unwrap_or((&text, ""));
        let (work, scale) = rest.split_once('/').unwrap_or((rest, ""));
        Self {
            work: work.to_owned(),
            scale: scale.parse().ok(),
            team: team.parse().unwrap_or(0),
        }
    }
}

impl From<Grounds> for String {
    fn from(grounds: Grounds) -> Self {
        grounds.to_string()
    }
}

impl fmt::Display for Grounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.work)?;
        if let Some(scale) = self.scale {
            write!(f, "/{scale}")?;
        }
        if self.team > 0 {
            write!(f, "+{}", self.team)?;
        }
        Ok(())
    }
}

/// A decision that is set aside, since what it was made on has changed.
pub struct Stale {
    pub scope: Scope,
    pub decision: String,
    pub(super) made_on: Grounds,
    pub(super) present: Grounds,
}

impl Stale {
    /// A comment is not quoted: this text may reach the students, and the comment must not.
    pub fn explain(&self) -> String {
        let change = if self.made_on.team != self.present.team {
            tr!("The students have changed", "Les étudiants ont changé")
        } else if self.made_on.work != self.present.work {
            tr!("The work has changed", "Le travail a changé")
        } else {
            tr!("The weights have changed", "Le barème a changé")
        };
        let what = if self.scope.is_comment() {
            tr!("a comment", "un commentaire")
        } else {
            self.scope.show(&self.decision)
        };
        tr!(
            "{change} since your decision ({what}), which is set aside. Decide again, in the review or in overrides.toml.",
            "{change} depuis votre décision ({what}), qui est mise de côté. Décidez de nouveau, dans la relecture \
             ou dans overrides.toml."
        )
    }
}
