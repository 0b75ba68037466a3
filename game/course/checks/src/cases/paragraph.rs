//! Groups the lines of a file of cases, and joins each English text to its French.

use text::{Language, Text};

use super::parse_error::{ParseError, ParseErrorOnLine};
use crate::rules::for_the_subject;
use crate::words::{FRENCH_PREFIX, SWEEP, is_word};

const TAB_WIDTH: usize = 4;

/// Lines that follow one another and go together.
pub(super) struct Paragraph {
    pub kind: Kind,
    /// The index in the file of the paragraph's first line, counted from 0.
    pub line_index: usize,
    pub lines: Vec<String>,
    french: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Comment,
    Title,
    Sweep,
    Picture,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Blank,
    French,
    Of(Kind),
}

pub(super) fn paragraphs(text: &str) -> Result<Vec<Paragraph>, ParseErrorOnLine> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let mut previous = Line::Blank;
    for (line_index, line) in text.lines().enumerate() {
        let current = classify(line);
        let line = without_tabs(line);
        match (current, paragraphs.last_mut()) {
            (Line::Blank, _) => {}
            (Line::French, Some(above)) if above.kind != Kind::Picture => {
                above.french.extend(french_of(&line).map(str::to_owned));
            }
            (Line::French, _) => return Err(ParseError::StrayFrench.on_line(line_index)),
            (Line::Of(Kind::Comment | Kind::Picture), Some(above)) if current == previous => {
                above.lines.push(line);
            }
            (Line::Of(kind), _) => paragraphs.push(Paragraph {
                kind,
                line_index,
                lines: vec![line],
                french: Vec::new(),
            }),
        }
        previous = current;
    }
    Ok(paragraphs)
}

fn classify(line: &str) -> Line {
    let content = line.trim();
    let is_at_margin = !line.starts_with(char::is_whitespace);
    if content.is_empty() {
        Line::Blank
    } else if content.starts_with('#') {
        Line::Of(Kind::Comment)
    } else if french_of(content).is_some() {
        Line::French
    } else if is_at_margin && !content.starts_with(['*', '.', '[']) {
        Line::Of(Kind::Title)
    } else if is_word(content.split(' ').next().unwrap_or_default(), SWEEP) {
        Line::Of(Kind::Sweep)
    } else {
        Line::Of(Kind::Picture)
    }
}

/// What follows `fr:` on a line. A space is allowed before the colon, since French typists put one
/// there.
fn french_of(line: &str) -> Option<&str> {
    let (label, french) = line.split_once(':')?;
    label
        .trim()
        .eq_ignore_ascii_case(FRENCH_PREFIX)
        .then_some(french)
}

/// Replaces tabs with spaces. Pictures are cut by columns, so a tab must take the room that an
/// editor gives it.
fn without_tabs(line: &str) -> String {
    let mut columns = Vec::new();
    for character in line.chars() {
        match character {
            '\t' => columns.resize((columns.len() + 1).next_multiple_of(TAB_WIDTH), ' '),
            other => columns.push(other),
        }
    }
    columns.into_iter().collect()
}

impl Paragraph {
    /// These lines of English with the paragraph's French, or twice if it has none.
    pub fn text(&self, english: &[String]) -> Text {
        let french = if self.french.is_empty() {
            english
        } else {
            &self.french
        };
        Text(
            Language::English.apply(|| self.join(english)),
            Language::French.apply(|| self.join(french)),
        )
    }

    fn join(&self, lines: &[String]) -> &'static str {
        let separator = if self.kind == Kind::Comment {
            "\n"
        } else {
            " "
        };
        let lines: Vec<&str> = lines
            .iter()
            .map(|line| line.trim().trim_start_matches('#').trim())
            .collect();
        text::printable(&for_the_subject(&lines.join(separator))).leak()
    }
}
