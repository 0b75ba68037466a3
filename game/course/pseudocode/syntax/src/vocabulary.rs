//! The words of the notation, for a tool that edits a text which may not parse.

use crate::names::letters;
use crate::words::{self, Spellings};

/// Each keyword's English name, and its spellings.
const KEYWORDS: &[(&str, Spellings)] = &[
    ("function", words::FUNCTION),
    ("function", words::PROCEDURE),
    ("begin", words::BEGIN),
    ("becomes", words::BECOMES),
    ("return", words::RETURN),
    ("if", words::IF),
    ("then", words::THEN),
    ("then", words::DO),
    ("else if", words::ELSE_IF),
    ("else", words::ELSE),
    ("for", words::FOR),
    ("from", words::FROM),
    ("until", words::UNTIL),
    ("to", words::TO),
    ("step", words::STEP),
    ("while", words::WHILE),
    ("repeat", words::REPEAT),
    ("break", words::BREAK),
    ("continue", words::CONTINUE),
    ("end if", words::END_IF),
    ("end for", words::END_FOR),
    ("end while", words::END_WHILE),
    ("end function", words::END_FUNCTION),
    ("end", words::END),
    ("print in line", words::PRINT_IN_LINE),
    ("print", words::PRINT),
    ("new line", words::NEW_LINE),
    ("is", words::IS),
    ("true", words::TRUE),
    ("false", words::FALSE),
    ("and", words::AND),
    ("or", words::OR),
    ("not", words::NOT),
    ("mod", words::MOD),
    ("div", words::DIV),
    ("type", words::INTEGER),
    ("type", words::REAL),
    ("type", words::BOOLEAN),
    ("type", words::TEXT),
];

/// The English name of the keyword that these words spell, if any. Every type is "type".
pub fn keyword(words: &str) -> Option<&'static str> {
    let letters = letters(words);
    let is_spelt = |spelling: &&str| {
        let is_letter = |byte: &u8| *byte != b' ';
        let written = letters.bytes().filter(is_letter);
        spelling.bytes().filter(is_letter).eq(written)
    };
    let (name, _) = KEYWORDS
        .iter()
        .find(|(_, spellings)| spellings.iter().any(is_spelt))?;
    Some(name)
}

/// Whether a word may stand before a function's name in its header, as `static`, `void` and `module` do.
pub fn may_start_a_header(word: &str) -> bool {
    let starts = [
        words::ROUTINE,
        words::ALGORITHM,
        words::MODIFIER,
        words::NO_RESULT,
    ];
    let word = letters(word);
    let mut parts = starts.iter().flat_map(|spellings| spellings.iter());
    parts.any(|spelling| spelling.split(' ').any(|part| part == word))
        || matches!(keyword(&word), Some("function" | "type"))
}
