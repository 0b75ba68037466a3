//! What a lesson goes by.

use checks::rust_tokens;
use text::shortened;

use crate::diagnostic::{Diagnostic, Line, Span};

const LONGEST_QUOTE: usize = 40;

pub(crate) struct Clue<'a> {
    /// It is empty for an error of syntax.
    pub code: &'a str,
    pub message: &'a str,
    /// What is written under the marked place.
    label: &'a str,
    /// The message, the labels, the notes and the helps together.
    all_words: String,
    /// All the lines that the marked place runs over.
    lines: &'a [Line],
    spans: &'a [Span],
    pub file: String,
    pub number: usize,
    /// The line of the marked place, trimmed, with no comment and with its texts emptied.
    pub line: String,
    /// That line in three parts.
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl<'a> Clue<'a> {
    pub fn of(diagnostic: &'a Diagnostic) -> Option<Self> {
        let primary = diagnostic.primary_span()?;
        let place = primary.outside_libraries();
        let line = place.text.first()?;
        let start = line.highlight_start.saturating_sub(1);
        let end = line.highlight_end.saturating_sub(1).max(start);
        let part = |from, to| line.text.chars().take(to).skip(from).collect::<String>();

        let labels = diagnostic
            .spans
            .iter()
            .filter_map(|span| span.label.as_deref());
        let notes = diagnostic
            .children
            .iter()
            .map(|child| child.message.as_str());
        let words: Vec<&str> = labels.chain(notes).chain([&*diagnostic.message]).collect();
        Some(Self {
            code: diagnostic.code().unwrap_or_default(),
            message: &diagnostic.message,
            label: primary.label.as_deref().unwrap_or_default(),
            all_words: words.join("\n"),
            lines: &place.text,
            spans: &diagnostic.spans,
            file: place.file(),
            number: place.line_start,
            line: bare(&line.text),
            before: part(0, start).trim().to_owned(),
            marked: part(start, end),
            after: part(end, usize::MAX).trim().to_owned(),
        })
    }

    /// Whether rustc says any of these things.
    pub fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.all_words.contains(phrase))
    }

    pub fn marks(&self, words: &[&str]) -> bool {
        words
            .iter()
            .any(|word| word.eq_ignore_ascii_case(&self.marked))
    }

    /// Each line on which rustc marks something, in the form of [`Self::line`].
    pub fn marked_lines(&self) -> impl Iterator<Item = String> {
        let lines = self.spans.iter().filter_map(|span| span.text.first());
        lines.map(|line| bare(&line.text))
    }

    pub fn covers(&self, piece: &str) -> bool {
        self.lines
            .iter()
            .any(|line| bare(&line.text).contains(piece))
    }

    pub fn line_has(&self, pieces: &[&str]) -> bool {
        pieces.iter().any(|piece| self.line.contains(piece))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        let words = self.line.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| !word.is_empty())
    }

    /// Whether the first word of the line is one of these, whatever its case.
    pub fn starts_with(&self, words: &[&str]) -> bool {
        let first = self.words().next().unwrap_or_default();
        words.contains(&first.to_lowercase().as_str())
    }

    /// The two types of "expected `A`, found `B`", without their quotes.
    pub fn types(&self) -> Option<(&str, &str)> {
        let (expected, found) = self
            .label
            .strip_prefix("expected ")?
            .split_once(", found ")?;
        Some((expected.trim_matches('`'), found.trim_matches('`')))
    }

    pub fn has_types(&self, fits: impl Fn(&str, &str) -> bool) -> bool {
        self.types()
            .is_some_and(|(expected, found)| fits(expected, found))
    }

    /// What the message quotes, in order.
    pub fn quoted(&self, rank: usize) -> &str {
        self.message
            .split('`')
            .nth(2 * rank + 1)
            .unwrap_or_default()
    }

    /// Puts the marked text for `{it}`, what the message quotes for `{name}` and `{other}`, and the two
    /// [types](Self::types) for `{expected}` and `{found}`.
    pub fn fill(&self, sentence: &str) -> String {
        let (expected, found) = self.types().unwrap_or_default();
        let values = [
            ("{it}", self.marked.as_str()),
            ("{name}", self.quoted(0)),
            ("{other}", self.quoted(1)),
            ("{expected}", expected),
            ("{found}", found),
        ];
        let fill = |sentence: String, (placeholder, value): (&str, &str)| {
            let value = value.replace("{integer}", "i32").replace("{float}", "f64");
            sentence.replace(placeholder, &shortened(&value, LONGEST_QUOTE))
        };
        values.into_iter().fold(sentence.to_owned(), fill)
    }
}

/// A line of Rust, trimmed, with no comment and with its texts emptied.
pub(crate) fn bare(line: &str) -> String {
    let code = rust_tokens::all(line, 0).filter(|token| !token.is_comment());
    let bare: String = code
        .map(|token| {
            if token.text.starts_with('"') {
                "\"\""
            } else {
                token.text
            }
        })
        .collect();
    bare.trim().to_owned()
}
