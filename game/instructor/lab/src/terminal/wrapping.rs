use ratatui::prelude::Line;
use text::printable;

/// Each line of `text`, broken between words, and safe to show.
pub fn wrapped(text: &str, width: u16) -> Vec<Line<'static>> {
    let text = cli::wrapped(&printable(text), width.into());
    let lines = text.split('\n');
    lines.map(|line| Line::raw(line.to_owned())).collect()
}

/// As one paragraph of at most so many lines. If some of it is left out, it ends with `more`.
pub fn excerpt(text: &str, width: u16, most_lines: usize, more: &str) -> Vec<Line<'static>> {
    let room = most_lines * usize::from(width);
    let mut words: Vec<&str> = text.split_ascii_whitespace().take(room).collect();
    let mut lines = wrapped(&words.join(" "), width);
    while lines.len() > most_lines && words.len() > 1 {
        words.pop();
        lines = wrapped(&(words.join(" ") + more), width);
    }
    lines.truncate(most_lines);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(lines: Vec<Line>) -> Vec<String> {
        lines.iter().map(Line::to_string).collect()
    }

    #[test]
    fn a_line_breaks_between_words_but_not_before_a_question_mark() {
        assert_eq!(
            texts(wrapped("Un gosper-gun\nQue fait-il ?", 11)),
            ["Un", "gosper-gun", "Que", "fait-il ?"].map(str::to_owned)
        );
    }

    #[test]
    fn an_excerpt_says_when_there_is_more() {
        assert_eq!(texts(excerpt("one\ntwo", 9, 1, "…")), ["one two"]);
        assert_eq!(texts(excerpt("one two three", 9, 1, "…")), ["one two…"]);
    }
}
