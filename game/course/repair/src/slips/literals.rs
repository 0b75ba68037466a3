//! Edits to the numbers and the texts that an answer spells out.

use std::collections::BTreeMap;

use checks::rules;

use crate::code::{Code, Sort};
use crate::edit::Edit;
use crate::kind::{NUMBER, TEXT};

/// Each whole number, one more and one less. Those that are written alike also change together.
pub fn numbers(code: &Code) -> Vec<Edit> {
    let mut alike: BTreeMap<(&str, i64, i64), Vec<Edit>> = BTreeMap::new();
    for index in code.live(Sort::Number) {
        let Ok(number) = code.meaning(index).parse::<i32>().map(i64::from) else {
            continue;
        };
        let before = code.meaning_before(index);
        let is_first_row = before == "[" && number == 0 && code.meaning(index + 2) == ".";
        if is_first_row {
            continue;
        }
        for other in [number + 1, number - 1] {
            if other >= 0 || matches!(before, "(" | "," | "[") {
                let edit = with_number(code, index, other);
                alike.entry((before, number, other)).or_default().push(edit);
            }
        }
    }
    alike.into_values().flat_map(Edit::with_repeats).collect()
}

/// A term that becomes 0 is taken out: nobody writes `size - 0`.
fn with_number(code: &Code, index: usize, number: i64) -> Edit {
    let bytes = code.bytes(index..index + 1);
    let is_a_term = matches!(code.meaning_before(index), "+" | "-")
        && !matches!(code.meaning(index + 1), "*" | "/" | "%" | "." | "as");
    let operand = index.checked_sub(2).map(|at| &code.tokens[at]);
    match operand.filter(|it| it.sort == Sort::Name || matches!(&*it.meaning, ")" | "]")) {
        Some(operand) if is_a_term && number == 0 => {
            Edit::new(NUMBER, operand.bytes.end..bytes.end, "")
        }
        _ => Edit::new(NUMBER, bytes, number.to_string()),
    }
}

/// Each text, with an escape put right, a space more or less, or another sign.
pub fn texts(code: &Code) -> Vec<Edit> {
    let mut alike: BTreeMap<usize, Vec<Edit>> = BTreeMap::new();
    for index in code.live(Sort::Text) {
        let mut characters = code.meaning(index).chars();
        characters.next();
        characters.next_back();
        let content = characters.as_str();
        for (way, other) in other_texts(content).into_iter().enumerate() {
            if let Some(other) = other.filter(|other| other != content) {
                alike
                    .entry(way)
                    .or_default()
                    .push(with_text(code, index, &other));
            }
        }
    }
    alike.into_values().flat_map(Edit::with_repeats).collect()
}

/// What each way of mending a text makes of it, where that way applies.
fn other_texts(content: &str) -> Vec<Option<String>> {
    let escaped = content.replace("/n", "\\n").replace("\\\\n", "\\n");
    let mut others = vec![Some(escaped)];
    if content.contains("\\n") {
        others.push(Some("\\n".to_owned()));
        return others;
    }
    others.push((content == "n").then(|| "\\n".to_owned()));
    others.push(Some(format!("{content} ")));
    others.push(content.strip_suffix(' ').map(str::to_owned));
    others.push(content.strip_prefix(' ').map(|rest| format!("{rest} ")));
    let is_sign = |character: char| !"{} ".contains(character);
    for sign in [rules().dead, rules().alive] {
        let sign = if "\\\"'".contains(sign) {
            format!("\\{sign}")
        } else {
            sign.to_string()
        };
        others.push(Some(content.replacen(is_sign, &sign, 1)));
    }
    others
}

fn with_text(code: &Code, index: usize, content: &str) -> Edit {
    let bytes = code.bytes(index..index + 1);
    let is_one_character = content.chars().count() == 1 || content == "\\n";
    if !code.meaning(index).starts_with('\'') {
        return Edit::new(TEXT, bytes, format!("\"{content}\""));
    }
    if is_one_character {
        return Edit::new(TEXT, bytes, format!("'{content}'"));
    }
    // A character of Rust has become a text, which another method appends.
    let edit = Edit::new(TEXT, bytes, format!("\"{content}\""));
    match index.checked_sub(2) {
        Some(method) if code.meaning(method) == "push" => {
            edit.and(code.bytes(method..method + 1), "push_str")
        }
        _ => edit,
    }
}
