//! Recognises the names of types, which are also good names for variables.

use super::cursor::Cursor;
use crate::tree::Scalar;
use crate::words;

pub(super) fn eat_scalar(cursor: &mut Cursor) -> Option<Scalar> {
    if cursor.eat(words::INTEGER) {
        Some(Scalar::Integer)
    } else if cursor.eat(words::REAL) {
        Some(Scalar::Real)
    } else if cursor.eat(words::BOOLEAN) {
        Some(Scalar::Boolean)
    } else if cursor.eat(words::TEXT) {
        Some(Scalar::Text)
    } else {
        None
    }
}

/// Passes the `:` or the `en` between names and their type.
pub(super) fn eat_of_type(cursor: &mut Cursor) -> bool {
    cursor.eat_symbol(":") || cursor.eat(words::OF_TYPE)
}

/// Whether a type and then a name stand here. Alone, `texte` or `matrice` is a variable's name.
pub(super) fn at_type_then_name(mut cursor: Cursor) -> bool {
    let is_type = eat_scalar(&mut cursor).is_some() || cursor.eat(words::ARRAY);
    let name = cursor.after_brackets();
    // In `texte en Chaîne`, the first word is the name.
    let type_follows = name.at(words::OF_TYPE) && name.next().word().is_some();
    is_type && name.word().is_some() && !type_follows
}

pub(super) fn at_names_then_type(mut cursor: Cursor) -> bool {
    while cursor.word().is_some() {
        cursor = cursor.next().after_brackets();
        if !cursor.eat_symbol(",") {
            return eat_of_type(&mut cursor) && !cursor.at_line_end();
        }
    }
    false
}
