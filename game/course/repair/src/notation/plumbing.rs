//! Edits that get a value to where it is needed, in the type that is needed. rustc suggests none of these.

use builder::Complaint;
use checks::Exercise;

use crate::code::{Code, Function, Sort};
use crate::edit::Edit;
use crate::kind::{NAME, TYPE};
use crate::refusal::Refusal;

/// What makes a grid of booleans from one of numbers.
const TO_BOOLEANS: &str =
    ".iter().map(|row| row.iter().map(|&cell| cell != 0).collect()).collect()";

/// Each edit mends the first complaint wherever it is made.
pub fn edits(code: &Code, refusal: &Refusal, exercise: Exercise) -> Vec<Edit> {
    let Some(first) = refusal.complaints.first() else {
        return Vec::new();
    };
    let alike: Vec<&Complaint> = refusal
        .complaints
        .iter()
        .filter(|other| other.message == first.message)
        .collect();
    let everywhere = |mend: &dyn Fn(&Complaint) -> Vec<Edit>| {
        Edit::together(&Vec::from_iter(
            alike.iter().flat_map(|complaint| mend(complaint)),
        ))
    };
    let mut edits = Vec::new();
    if let Some(name) = refusal.unknown_name(code.text) {
        edits.extend(handed_down(code, name, first, exercise));
        // A constant that was never declared.
        if code.text[first.bytes.end..]
            .trim_start()
            .starts_with([';', ')', '{', '&', '|', ',', ']', '}'])
        {
            for value in ["true", "false"] {
                edits.extend(everywhere(&|complaint| {
                    vec![Edit::new(NAME, complaint.bytes.clone(), value)]
                }));
            }
        }
    } else if first.code.as_deref() == Some("E0061") {
        let caller = function_at(code, first);
        if let Some(parameter) = caller.as_ref().and_then(|caller| caller.parameters.first()) {
            edits.extend(everywhere(&|complaint| {
                Vec::from_iter(first_argument(
                    code,
                    token_at(code, complaint),
                    parameter.name,
                ))
            }));
        }
    } else if first
        .message
        .starts_with("arguments to this function are incorrect")
    {
        edits.extend(everywhere(&|complaint| {
            cast_arguments(code, token_at(code, complaint))
        }));
    } else if first.message.starts_with("cannot add `bool`") {
        edits.extend(everywhere(&|complaint| {
            booleans_as_numbers(code, token_at(code, complaint))
        }));
    } else if first
        .message
        .contains("expected `Vec<Vec<bool>>`, found `Vec<Vec<")
    {
        edits.push(Edit::new(
            TYPE,
            first.bytes.end..first.bytes.end,
            TO_BOOLEANS,
        ));
    }
    edits
}

fn token_at(code: &Code, complaint: &Complaint) -> usize {
    code.tokens
        .partition_point(|token| token.bytes.end < complaint.bytes.end)
}

fn function_at<'a>(code: &Code<'a>, complaint: &Complaint) -> Option<Function<'a>> {
    let holds_it = |function: &Function| {
        code.bytes(function.body.clone())
            .contains(&complaint.bytes.start)
    };
    code.functions().into_iter().rfind(holds_it)
}

/// Adds an argument, or a parameter, after the function's name at this token.
fn first_argument(code: &Code, name: usize, text: &str) -> Option<Edit> {
    let inside = name + 2;
    (code.meaning(name + 1) == "(")
        .then(|| Edit::new(NAME, code.bytes(inside..inside), format!("{text}, ")))
}

/// Gives a helper the parameter of the exercise's function that it uses without having it.
fn handed_down(code: &Code, name: &str, complaint: &Complaint, exercise: Exercise) -> Option<Edit> {
    let answer = code.answer_to(exercise)?;
    let parameter = answer
        .parameters
        .iter()
        .find(|parameter| parameter.name == name)?;
    let helper = function_at(code, complaint)?;
    let mentions = (0..code.tokens.len()).filter(|&at| code.meaning(at) == helper.name);
    let passed = |at| match code.meaning_before(at) {
        "fn" => first_argument(code, at, &format!("{name}: {}", parameter.declared)),
        _ => first_argument(code, at, name),
    };
    Edit::together(&Vec::from_iter(mentions.filter_map(passed)))
}

/// Casts each number that is given to a function of the file to the type of its parameter.
fn cast_arguments(code: &Code, name: usize) -> Vec<Edit> {
    let functions = code.functions();
    let callee = functions
        .iter()
        .find(|function| function.name == code.meaning(name));
    let types: Vec<&str> = match callee {
        Some(callee) => callee
            .parameters
            .iter()
            .map(|parameter| parameter.declared)
            .collect(),
        None => vec!["", "usize", "usize"],
    };
    let mut edits = Vec::new();
    let mut start = name + 2;
    for declared in types {
        let end = code.find(start, &[",", ")"]);
        if start < end && declared.starts_with(['i', 'u']) && !declared.starts_with("impl") {
            // The first name is cast before any subtraction, which could go below zero.
            let value = match code.tokens[start].sort {
                Sort::Name if end == start + 3 && code.tokens[end - 1].sort == Sort::Number => {
                    format!(
                        "{} as {declared} {}",
                        code.meaning(start),
                        code.spelling(start + 1..end)
                    )
                }
                _ => format!("({}) as {declared}", code.spelling(start..end)),
            };
            edits.push(Edit::new(TYPE, code.bytes(start..end), value));
        }
        start = end + 1;
    }
    edits
}

/// Casts each term of the sum that has a `+` at this token.
fn booleans_as_numbers(code: &Code, plus: usize) -> Vec<Edit> {
    let starts_a_sum = |&at: &usize| {
        matches!(
            code.meaning_before(at),
            "=" | "+=" | ";" | "{" | "}" | "return"
        )
    };
    let Some(mut start) = (0..plus).rfind(starts_a_sum) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    loop {
        let end = code.find(start, &["+", ";", "}"]);
        edits.push(Edit::new(TYPE, code.bytes(end..end), " as usize"));
        if code.meaning(end) != "+" {
            return edits;
        }
        start = end + 1;
    }
}
