//! This year's subject: the rules that answers are judged by, and the words above its sheets.

mod read;
mod words;

use std::sync::OnceLock;

use model::Rules;

pub use self::words::name_counts;
use crate::toml_file::FORMAT;
use crate::workspace::read_given;
use crate::{Exercise, FileError};

#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub title: Option<String>,
    pub notice: Option<String>,
    pub rules: Rules,
}

/// The cases are made from it once, so a process has only one.
static CURRENT: OnceLock<Result<Subject, FileError>> = OnceLock::new();

impl Subject {
    /// The file's name in a submission, which carries the subject of its handout.
    pub const NAME: &str = "subject.toml";
    /// The file's path from the top of a workspace.
    pub const FILE: &str = "game/course/subject.toml";

    pub const DEFAULT: Self = Self {
        title: None,
        notice: None,
        rules: Rules::DEFAULT,
    };

    /// The one that this process follows, which is its workspace's unless it was given another.
    pub fn current() -> Result<&'static Self, &'static FileError> {
        let of_workspace = || Self::read(Self::FILE, &read_given(Self::FILE)?);
        CURRENT.get_or_init(of_workspace).as_ref()
    }

    /// Makes it the current one. It is refused if something was already judged by other rules.
    pub fn follow(self) -> Result<(), FileError> {
        let rules = self.rules;
        match CURRENT.get_or_init(|| Ok(self)) {
            Ok(current) if current.rules == rules => Ok(()),
            _ => Err(FileError::new(
                Self::NAME,
                text::tr!(
                    "the subject has changed since this command started. Run it again.",
                    "le sujet a changé depuis le lancement de cette commande. Relancez-la."
                ),
            )),
        }
    }

    /// Whether an answer that is right for the default subject may be wrong for this one.
    pub fn changes(&self, exercise: Exercise) -> bool {
        let own = &self.rules;
        let usual = &Rules::DEFAULT;
        match exercise {
            Exercise::GenerateGrid => own.odds != usual.odds,
            Exercise::Neighbours => own.wraps != usual.wraps,
            Exercise::DrawGame => own.alive != usual.alive || own.dead != usual.dead,
            Exercise::Grow => own.wraps != usual.wraps || own.fates != usual.fates,
            #[allow(unreachable_patterns, reason = "an instructor may add exercises")]
            _ => false,
        }
    }

    pub fn to_toml(&self) -> String {
        let mut lines = vec![format!("format = {FORMAT}")];
        for (key, text) in [("title", &self.title), ("notice", &self.notice)] {
            lines.extend(text.iter().map(|text| format!("{key} = {}", quoted(text))));
        }
        lines.extend(self.settings());
        lines.join("\n") + "\n"
    }

    /// The lines of its file that the other's does not have, titles apart.
    pub fn differences_from(&self, other: &Self) -> Vec<String> {
        let others = other.settings();
        let settings = self.settings().into_iter();
        settings.filter(|line| !others.contains(line)).collect()
    }

    fn settings(&self) -> [String; 5] {
        let rules = &self.rules;
        let digits = |counts| words::counts(counts).concat();
        let births = digits(rules.fates.births);
        let survivals = digits(rules.fates.survivals);
        [
            format!(
                "edges = {}",
                quoted(if rules.wraps { "wrap" } else { "dead" })
            ),
            format!("rule = \"B{births}/S{survivals}\""),
            format!("alive = {}", quoted(&rules.alive.to_string())),
            format!("dead = {}", quoted(&rules.dead.to_string())),
            format!("odds = {}", rules.odds),
        ]
    }
}

/// A text of one line, as TOML writes it.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

#[cfg(test)]
mod tests;
