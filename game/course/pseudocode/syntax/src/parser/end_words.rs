//! Recognises the words that end a block or a statement.

use super::cursor::Cursor;
use super::opening::Construct;
use super::type_words::at_type_then_name;
use crate::words::{self, Spellings};

const NAMED_ENDS: [(Spellings, Construct); 4] = [
    (words::END_IF, Construct::If),
    (words::END_FOR, Construct::For),
    (words::END_WHILE, Construct::While),
    (words::END_FUNCTION, Construct::Function),
];

/// After one of these, `suivant` is a variable.
const TAKE_A_NAME: &[Spellings] = &[
    words::RETURN,
    words::PRINT,
    words::PRINT_IN_LINE,
    words::VARIABLES,
    words::IF,
    words::WHILE,
    words::UNTIL,
];

const END_A_STATEMENT: &[Spellings] = &[
    words::END_IF,
    words::END_FOR,
    words::END_WHILE,
    words::END_FUNCTION,
    words::ELSE,
    words::ELSE_IF,
    words::UNTIL,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EndWord {
    Of(Construct),
    /// A bare `Fin`, which closes anything but `Répéter`.
    Any,
}

impl EndWord {
    pub fn closes(self, construct: Construct) -> bool {
        match self {
            Self::Any => construct != Construct::Repeat,
            Self::Of(Construct::Function) => construct.is_function(),
            Self::Of(closed) => closed == construct,
        }
    }
}

/// The end word at the start of a statement.
pub(super) fn end_word(mut cursor: Cursor) -> Option<EndWord> {
    eat_end_word(&mut cursor)
}

pub(super) fn eat_end_word(cursor: &mut Cursor) -> Option<EndWord> {
    if cursor.word().is_none() || cursor.at_assignment() {
        return None;
    }
    for (spellings, construct) in NAMED_ENDS {
        if cursor.eat(spellings) {
            return Some(EndWord::Of(construct));
        }
    }
    // `Suivant` and `Fin` end a block only on a line of one or two words.
    let second = cursor.next();
    let line_end = if second.word().is_some() {
        second.next()
    } else {
        second
    };
    if !line_end.at_line_end() {
        return None;
    }
    if cursor.at(words::NEXT) || at_name_then_next(*cursor) {
        *cursor = line_end;
        return Some(EndWord::Of(Construct::For));
    }
    if cursor.at(words::END) {
        cursor.advance();
        return Some(EndWord::Any);
    }
    None
}

/// Whether `i Suivant` stands here, as opposed to `Retourner suivant` or `Entier suivant`.
fn at_name_then_next(cursor: Cursor) -> bool {
    cursor.next().at(words::NEXT) && !cursor.at_any(TAKE_A_NAME) && !at_type_then_name(cursor)
}

pub(super) fn at_else(cursor: Cursor) -> bool {
    cursor.at_any(&[words::ELSE, words::ELSE_IF])
}

/// Whether what stands here ends the statement before it, on the same line.
pub(super) fn ends_statement(cursor: Cursor) -> bool {
    cursor.at_line_end() || cursor.at_any(END_A_STATEMENT)
}

/// Whether what stands here, where a statement could start, ends a block instead.
pub(super) fn at_closer(cursor: Cursor) -> bool {
    ends_statement(cursor) || end_word(cursor).is_some()
}

pub(super) fn has_end_words(mut cursor: Cursor) -> bool {
    while !cursor.at_file_end() {
        if (cursor.at_line_start() || ends_statement(cursor)) && end_word(cursor).is_some() {
            return true;
        }
        cursor.advance();
    }
    false
}
