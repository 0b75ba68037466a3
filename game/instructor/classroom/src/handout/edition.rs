//! Whether a handout has pseudocode, and the markers by which one source serves both kinds.
//!
//! The markers are HTML comments, so a rendered source reads as the edition with pseudocode.

use anyhow::{Result, bail};
use checks::{Exercise, Step, Weights};
use text::tr;

use super::columns::without_column;

const IF: &str = "<!-- if pseudocode -->";
const END: &str = "<!-- end -->";
/// Ends a passage too. The rest of the comment is what a Rust-only handout says in its place.
const ELSE: &str = "<!-- else ";
const COMMENT_END: &str = " -->";
/// For a row of a table or an item of a list, which a comment at the margin would break.
const LINE_IF: &str = "<!-- line if pseudocode -->";
/// A marker would show in a block of code, so there the column goes by its title.
const COLUMN: &str = "Pseudocode";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edition {
    WithPseudocode,
    RustOnly,
}

impl Edition {
    pub fn of(weights: &Weights) -> Self {
        let has_points = |exercise| weights.points(exercise, Step::Pseudocode) > 0.0;
        if Exercise::ALL.into_iter().any(has_points) {
            Self::WithPseudocode
        } else {
            Self::RustOnly
        }
    }

    pub fn steps(self) -> &'static [Step] {
        match self {
            Self::WithPseudocode => &Step::ALL,
            Self::RustOnly => &[Step::Rust],
        }
    }

    /// What this edition keeps of `source`, with no marker left. `file` is its name in errors.
    pub fn select(self, file: &str, source: &str) -> Result<String> {
        let Some(selected) = self.select_passages(&self.select_lines(source)) else {
            bail!(tr!(
                "{file}: each `{IF}` needs one `{END}` or `{ELSE}…{COMMENT_END}` after it.",
                "{file} : chaque `{IF}` doit être suivi d'un seul `{END}` ou `{ELSE}…{COMMENT_END}`."
            ));
        };
        Ok(match self {
            Self::WithPseudocode => selected,
            Self::RustOnly => without_column(&selected, COLUMN),
        })
    }

    fn select_lines(self, source: &str) -> String {
        let mut selected = String::new();
        for line in source.lines() {
            if line.contains(LINE_IF) && self == Self::RustOnly {
                continue;
            }
            // A marker alone on its line takes the line with it, and in Rust its slashes.
            let content = line.trim_start_matches([' ', '/']).trim_end();
            if [IF, END].contains(&content) {
                selected += content;
            } else {
                selected += &line.replace(LINE_IF, "");
                selected.push('\n');
            }
        }
        selected
    }

    /// `None` if the markers do not pair up.
    fn select_passages(self, source: &str) -> Option<String> {
        let mut parts = source.split(IF);
        let mut selected = parts.next()?.to_owned();
        for part in parts {
            let (passage, replacement, rest) = split_passage(part)?;
            selected += match self {
                Self::WithPseudocode => passage,
                Self::RustOnly => replacement,
            };
            selected += rest;
        }
        let has_stray_end = selected.contains(END) || selected.contains(ELSE);
        (!has_stray_end).then_some(selected)
    }
}

/// Splits what follows an opening marker into the passage, its replacement, and the text after both.
fn split_passage(text: &str) -> Option<(&str, &str, &str)> {
    if let Some((passage, rest)) = text.split_once(END) {
        return (!passage.contains(ELSE)).then_some((passage, "", rest));
    }
    let (passage, comment) = text.split_once(ELSE)?;
    let (replacement, rest) = comment.split_once(COMMENT_END)?;
    Some((passage, replacement, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(source: &str, with_pseudocode: &str, rust_only: &str) {
        let select = |edition: Edition| edition.select("page.md", source).unwrap();
        assert_eq!(select(Edition::WithPseudocode), with_pseudocode);
        assert_eq!(select(Edition::RustOnly), rust_only);
    }

    #[test]
    fn a_passage_is_kept_dropped_or_replaced() {
        check("a<!-- if pseudocode --> b<!-- end -->.", "a b.\n", "a.\n");
        check(
            "a <!-- if pseudocode -->b<!-- else c -->.",
            "a b.\n",
            "a c.\n",
        );
    }

    #[test]
    fn markers_leave_no_empty_line() {
        check(
            "a\n<!-- if pseudocode -->\nb\n<!-- end -->\nc",
            "a\nb\nc\n",
            "a\nc\n",
        );
        check(
            "a\n// <!-- if pseudocode -->\nb\n// <!-- end -->",
            "a\nb\n",
            "a\n",
        );
        check(
            "| a |\n| b<!-- line if pseudocode --> |",
            "| a |\n| b |\n",
            "| a |\n",
        );
    }

    #[test]
    fn markers_that_do_not_pair_up_are_refused() {
        for source in [
            "a <!-- if pseudocode --> b",
            "a <!-- end -->",
            "a <!-- if pseudo-code --> b <!-- else c -->",
            "a <!-- if pseudocode --> b <!-- else c --> <!-- end -->",
            "a <!-- if pseudocode --> <!-- if pseudocode --> b <!-- end --> <!-- end -->",
        ] {
            for edition in [Edition::WithPseudocode, Edition::RustOnly] {
                assert!(edition.select("page.md", source).is_err(), "{source}");
            }
        }
    }
}
