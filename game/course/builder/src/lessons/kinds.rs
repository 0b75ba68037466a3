//! What an error says of types, as the lessons on them ask it.

use super::Clue;

/// The two types that do not go together, from a label or from "cannot add `A` to `B`".
fn both_types<'c>(clue: &'c Clue) -> Option<(&'c str, &'c str)> {
    let is_operator = [
        "cannot add",
        "cannot subtract",
        "cannot multiply",
        "cannot divide",
        "can't compare",
    ]
    .iter()
    .any(|start| clue.message.starts_with(start));
    clue.types()
        .or(is_operator.then(|| (clue.quoted(0), clue.quoted(1))))
}

/// Whether one of two different types is of the first kind, and the other of the second.
pub(super) fn mixes(clue: &Clue, one: fn(&str) -> bool, other: fn(&str) -> bool) -> bool {
    both_types(clue).is_some_and(|(a, b)| a != b && ((one(a) && other(b)) || (one(b) && other(a))))
}

pub(super) fn is_whole(kind: &str) -> bool {
    let size = kind.strip_prefix(['i', 'u']);
    matches!(kind, "integer" | "{integer}")
        || matches!(size, Some("size" | "8" | "16" | "32" | "64"))
}

pub(super) fn is_real(kind: &str) -> bool {
    matches!(kind, "f32" | "f64" | "{float}" | "floating-point number")
}

pub(super) fn is_a_number(kind: &str) -> bool {
    is_whole(kind) || is_real(kind)
}

pub(super) fn is_a_text(kind: &str) -> bool {
    matches!(kind, "&str" | "String")
}

pub(super) fn assigns_in_a_condition(clue: &Clue) -> bool {
    let is_assignment = clue.marked.contains(" = ") && !clue.marked.contains('{');
    // In `if a && n = 3 {`, rustc marks only the `n`.
    let is_left_of_one = clue.after.starts_with("= ")
        && (clue.before.ends_with("&&") || clue.before.ends_with("||"));
    (is_assignment && clue.types() == Some(("bool", "()")))
        || is_left_of_one
        || clue.says(&["you might have meant to compare for equality"])
}

pub(super) fn gives_no_result(clue: &Clue) -> bool {
    let is_loop = clue.marked.starts_with("for ") || clue.marked.starts_with("while ");
    let ends_with_a_loop = is_loop && clue.has_types(|_, found| found == "()");
    clue.code == "E0069" || ends_with_a_loop || clue.says(&["implicitly returns `()`"])
}

pub(super) fn differs_by_a_reference(clue: &Clue) -> bool {
    let value = |kind: &str| {
        let kind = kind.trim_start_matches('&').trim_start_matches("mut ");
        if is_whole(kind) { "integer" } else { kind }.to_owned()
    };
    let has_one = |a: &str, b: &str| a.starts_with('&') != b.starts_with('&');
    both_types(clue).is_some_and(|(a, b)| has_one(a, b) && value(a) == value(b))
        || clue.says(&["consider dereferencing", "dereference the expression"])
}

pub(super) fn differs_by_a_level(clue: &Clue) -> bool {
    let levels = |kind: &str| kind.matches("Vec<").count() + kind.matches('[').count();
    let is_of_cells = |kind: &str| kind.contains("bool");
    both_types(clue)
        .is_some_and(|(a, b)| is_of_cells(a) && is_of_cells(b) && levels(a) != levels(b))
}

/// Whether the marked place is the second and last item of a `vec![…]`.
pub(super) fn is_second_of_a_list(clue: &Clue) -> bool {
    // For each bracket that is open: where it is, and how many commas it holds.
    let mut open: Vec<(usize, usize)> = Vec::new();
    for (at, sign) in clue.before.char_indices() {
        match (sign, open.last_mut()) {
            ('[' | '(', _) => open.push((at, 0)),
            (']' | ')', _) => drop(open.pop()),
            (',', Some((_, commas))) => *commas += 1,
            _ => {}
        }
    }
    let is_a_list = matches!(open.last(), Some(&(at, 1)) if clue.before[..at].ends_with("vec!"));
    is_a_list && clue.after.starts_with(']') && clue.has_types(|_, found| is_whole(found))
}
