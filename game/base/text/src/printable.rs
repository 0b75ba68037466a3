/// Spells out the characters that a terminal would obey rather than show. Line feeds stay.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (character.is_control() && character != '\n') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// One printable line of at most `limit` characters.
pub fn shortened(text: &str, limit: usize) -> String {
    let start: String = text.chars().take(limit + 1).collect();
    let line = printable(&start).replace('\n', "\\n");
    if line.chars().count() <= limit {
        return line;
    }
    line.chars()
        .take(limit.saturating_sub(1))
        .chain(['…'])
        .collect()
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_become_text() {
        assert_eq!(
            printable("é\x1b[2J\r\n\u{202e}"),
            "é\\u{1b}[2J\\r\n\\u{202e}"
        );
    }

    #[test]
    fn a_long_text_is_cut_between_characters() {
        assert_eq!(shortened("ééééé", 4), "ééé…");
        assert_eq!(shortened("a\nb", 4), "a\\nb");
    }
}
