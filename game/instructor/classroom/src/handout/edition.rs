//! What one handout keeps of the sources: those of its subject, with or without pseudocode.

use anyhow::{Result, anyhow};
use checks::{Exercise, Passages, Step, Subject, Weights};
use text::tr;

use super::columns::without_column;
use super::examples;

/// A marker would show in a block of code, so there the column goes by its title.
const COLUMN: &str = "Pseudocode";

pub(super) struct Edition {
    pub has_pseudocode: bool,
    passages: Passages,
    title: Option<String>,
    notice: Option<String>,
}

impl Edition {
    /// Its words are in the current language.
    pub fn new(weights: &Weights, subject: &Subject) -> Self {
        let has_points = |exercise| weights.points(exercise, Step::Pseudocode) > 0.0;
        let has_pseudocode = Exercise::ALL.into_iter().any(has_points);
        let passages = subject.passages().condition("pseudocode", has_pseudocode);
        Self {
            has_pseudocode,
            passages: examples::add_to(passages),
            title: subject.title.as_deref().map(as_plain_text),
            notice: subject.notice.as_deref().map(as_plain_text),
        }
    }

    pub fn steps(&self) -> &'static [Step] {
        if self.has_pseudocode {
            &Step::ALL
        } else {
            &[Step::Rust]
        }
    }

    /// What this edition keeps of `source`, with no marker left. `file` is its name in errors.
    pub fn select(&self, file: &str, source: &str) -> Result<String> {
        let source = String::from_iter(source.lines().flat_map(|line| [line, "\n"]));
        let selected = self.passages.select(&source).ok_or_else(|| {
            anyhow!(tr!(
                "{file}: each `<!-- if … -->` needs a known condition, and one `<!-- end -->` or `<!-- else … -->` after it.",
                "{file} : chaque `<!-- if … -->` demande une condition connue, puis un seul `<!-- end -->` ou `<!-- else … -->`."
            ))
        })?;
        Ok(if self.has_pseudocode {
            selected
        } else {
            without_column(&selected, COLUMN)
        })
    }

    /// The lab's first page, under the subject's title.
    pub fn with_title(&self, page: &str) -> String {
        match (&self.title, page.split_once('\n')) {
            (Some(title), Some((_, rest))) => format!("# {title}\n{rest}"),
            _ => page.to_owned(),
        }
    }

    /// A page, with the subject's notice under its title.
    pub fn with_notice(&self, page: &str) -> String {
        match (&self.notice, page.split_once('\n')) {
            (Some(notice), Some((title, rest))) => format!("{title}\n\n{notice}\n{rest}"),
            _ => page.to_owned(),
        }
    }
}

/// The instructor's words, in which Markdown then sees nothing of its own.
fn as_plain_text(words: &str) -> String {
    let mut escaped = String::new();
    let mut may_start_a_list = true;
    for character in words.chars() {
        if "\\`*_[]<>#|&~".contains(character) || (may_start_a_list && "-+=.)".contains(character))
        {
            escaped.push('\\');
        }
        may_start_a_list &= character.is_ascii_digit();
        escaped.push(character);
    }
    escaped
}
