//! The markers by which one text serves every subject, and labs with or without pseudocode.
//!
//! ```text
//! <!-- if conway dead-edges -->kept if both hold<!-- else said otherwise, with {words} -->
//! <!-- if pseudocode -->kept or dropped<!-- end -->
//! ```
//!
//! They are HTML comments, so a rendered source reads as the default handout.

const IF: &str = "<!-- if ";
const END: &str = "<!-- end -->";
const ELSE: &str = "<!-- else ";
const COMMENT_END: &str = " -->";
/// For a row of a table or an item of a list, which a comment at the margin would break.
const LINE_IF: &str = "<!-- line if ";

#[derive(Default)]
pub struct Passages {
    conditions: Vec<(&'static str, bool)>,
    words: Vec<(&'static str, String)>,
}

impl Passages {
    pub fn condition(mut self, name: &'static str, holds: bool) -> Self {
        self.conditions.push((name, holds));
        self
    }

    /// Has `{name}` stand for these words, after an `else`.
    pub fn word(mut self, name: &'static str, words: String) -> Self {
        self.words.push((name, words));
        self
    }

    /// What is kept of `source`, with no marker left. `None` if they do not pair up, or name no condition.
    pub fn select(&self, source: &str) -> Option<String> {
        let mut text = self.select_lines(source)?;
        // The last one has none inside it.
        while let Some((before, marked)) = text.rsplit_once(IF) {
            let (conditions, rest) = marked.split_once(COMMENT_END)?;
            let (passage, replacement, mut rest) = split_passage(rest)?;
            let mut kept = self.with_words(replacement);
            // An `else` on a line of its own stands for whole lines.
            if passage.ends_with('\n') && !replacement.is_empty() {
                kept.push('\n');
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            if self.all_hold(conditions)? {
                passage.clone_into(&mut kept);
            }
            text = [before, &kept, rest].concat();
        }
        (!text.contains(END) && !text.contains(ELSE)).then_some(text)
    }

    fn select_lines(&self, source: &str) -> Option<String> {
        let mut selected = String::new();
        for line in source.split_inclusive('\n') {
            // A marker alone on its line takes the line with it, and in Rust its slashes.
            let content = line.trim_start_matches([' ', '/']);
            let is_one_comment = content
                .trim_end()
                .split_once(COMMENT_END)
                .is_some_and(|(_, rest)| rest.is_empty());
            if let Some((before, marked)) = line.split_once(LINE_IF) {
                let (conditions, rest) = marked.split_once(COMMENT_END)?;
                if self.all_hold(conditions)? {
                    selected.extend([before, rest]);
                }
            } else if content.starts_with(ELSE) {
                selected += content;
            } else if is_one_comment && (content.starts_with(IF) || content.starts_with(END)) {
                selected += content.trim_end();
            } else {
                selected += line;
            }
        }
        Some(selected)
    }

    fn all_hold(&self, names: &str) -> Option<bool> {
        names.split(' ').try_fold(true, |so_far, name| {
            let (_, holds) = self.conditions.iter().find(|(known, _)| *known == name)?;
            Some(so_far && *holds)
        })
    }

    fn with_words(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (name, words) in &self.words {
            text = text.replace(&format!("{{{name}}}"), words);
        }
        text
    }
}

/// Splits what follows an opening marker into the passage, its replacement, and the text after both.
fn split_passage(text: &str) -> Option<(&str, &str, &str)> {
    match text.split_once(END) {
        Some((passage, rest)) if !passage.contains(ELSE) => Some((passage, "", rest)),
        _ => {
            let (passage, comment) = text.split_once(ELSE)?;
            let (replacement, rest) = comment.split_once(COMMENT_END)?;
            Some((passage, replacement, rest))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn select(source: &str, holds: bool) -> Option<String> {
        let passages = Passages::default()
            .condition("x", holds)
            .condition("y", true);
        passages.word("w", "word".to_owned()).select(source)
    }

    #[test]
    fn a_passage_is_kept_dropped_or_replaced_and_leaves_no_empty_line() {
        for (source, kept, otherwise) in [
            ("a<!-- if x --> b<!-- end -->.", "a b.", "a."),
            (
                "a <!-- if y x -->{w}<!-- else {w}s -->.",
                "a {w}.",
                "a words.",
            ),
            ("a\n<!-- if x -->\nb\n<!-- end -->\nc", "a\nb\nc", "a\nc"),
            (
                "a\n// <!-- if x -->\nb\n// <!-- else c -->\nd",
                "a\nb\nd",
                "a\nc\nd",
            ),
            ("| a |\n| b<!-- line if x --> |", "| a |\n| b |", "| a |\n"),
            (
                "<!-- if y -->a<!-- if x -->b<!-- else c -->d<!-- end -->",
                "abd",
                "acd",
            ),
        ] {
            assert_eq!(select(source, true).unwrap(), kept);
            assert_eq!(select(source, false).unwrap(), otherwise);
        }
    }

    #[test]
    fn markers_that_do_not_pair_up_are_refused() {
        for source in [
            "a <!-- if x --> b",
            "a <!-- end -->",
            "a <!-- if z --> b <!-- else c -->",
            "a <!-- if x --> b <!-- else c --> <!-- end -->",
        ] {
            assert_eq!(
                [select(source, true), select(source, false)],
                [None, None],
                "{source}"
            );
        }
    }
}
