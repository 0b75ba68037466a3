//! Edits that follow from what rustc says.

use builder::Complaint;

use super::habits;
use super::words::respellings;
use crate::code::{Code, Sort};
use crate::edit::Edit;
use crate::kind::{BORROW, Kind, MUT, NAME, SIGN, TYPE};
use crate::refusal::Refusal;

/// The most suggestions that are tried for one complaint.
const MOST_SUGGESTIONS: usize = 2;
const SIGNED_TYPES: [&str; 3] = ["isize", "i64", "i32"];

pub fn edits(code: &Code, refusal: &Refusal) -> Vec<Edit> {
    let (Some(first), Some(line)) = (refusal.complaints.first(), refusal.line) else {
        return Vec::new();
    };
    let alike: Vec<&Complaint> = refusal
        .complaints
        .iter()
        .filter(|complaint| complaint.message == first.message)
        .collect();
    let kind = kind_of(first);
    let mut edits = Vec::new();
    for rank in 0..MOST_SUGGESTIONS {
        let each: Vec<Edit> = alike
            .iter()
            .filter_map(|complaint| suggested(kind, complaint, rank))
            .collect();
        edits.extend(Edit::together(&each));
    }
    if kind.name == TYPE.name {
        let signed = signed_type(code);
        for target in ["usize", signed] {
            let each: Vec<Edit> = alike
                .iter()
                .filter_map(|complaint| cast(code, complaint, target))
                .collect();
            edits.extend(Edit::together(&each));
        }
        edits.extend(signed_parameters(code, first, signed));
    }
    if kind.name == NAME.name {
        let is_complained_of = |at: &usize| code.tokens[*at].bytes.end == first.bytes.end;
        if let Some(at) = (0..code.tokens.len()).find(is_complained_of) {
            edits.extend(respellings(code, at..at + 1));
        }
    }
    if refusal.is_of_syntax() {
        edits.extend(last_semicolon(code, line));
    } else if kind.name == BORROW.name {
        // rustc's `.clone()` makes any line compile, even one that then does nothing.
        edits.splice(0..0, habits::of_declarations(code, line));
    } else {
        edits.extend(habits::of_declarations(code, line));
    }
    edits
}

fn kind_of(complaint: &Complaint) -> &'static Kind {
    match complaint.code.as_deref() {
        None => SIGN,
        Some("E0384" | "E0596" | "E0594") => MUT,
        Some("E0382" | "E0499" | "E0502" | "E0505" | "E0506" | "E0507") => BORROW,
        Some("E0412" | "E0423" | "E0425" | "E0432" | "E0433" | "E0599" | "E0609" | "E0615") => NAME,
        Some(_) => TYPE,
    }
}

/// One of rustc's suggestions, if it stays in the same file. A conversion that panics on a negative
/// number is left out: it would add a mistake, and a cast is tried anyway.
fn suggested(kind: &'static Kind, complaint: &Complaint, rank: usize) -> Option<Edit> {
    let mut usable = complaint.suggestions.iter().filter(|parts| {
        parts
            .iter()
            .all(|part| part.file == complaint.file && !part.text.contains("try_into"))
    });
    let parts: Vec<Edit> = usable
        .nth(rank)?
        .iter()
        .map(|part| Edit::new(kind, part.bytes.clone(), &part.text))
        .collect();
    Edit::together(&parts)
}

/// The signed type that the student uses, or else the one that rustc would choose.
fn signed_type(code: &Code) -> &'static str {
    let is_used = |name: &&str| code.tokens.iter().any(|token| token.meaning == *name);
    SIGNED_TYPES.into_iter().find(is_used).unwrap_or("i32")
}

fn cast(code: &Code, complaint: &Complaint, target: &str) -> Option<Edit> {
    let value = code.text.get(complaint.bytes.clone())?;
    let is_number = Code::new(value, code.step)
        .tokens
        .iter()
        .all(|token| token.sort != Sort::Text && token.meaning != "{");
    if !is_number {
        return None;
    }
    let mut text = if value.contains(['+', '-', '*', '%', ' ']) {
        format!("({value}) as {target}")
    } else {
        format!("{value} as {target}")
    };
    // After a type, `<` would open its parameters.
    if code.text[complaint.bytes.end..]
        .trim_start()
        .starts_with(['<', '.'])
    {
        text = format!("({text})");
    }
    Some(Edit::new(TYPE, complaint.bytes.clone(), text))
}

/// Makes the `usize` parameters of the function that is complained of signed, for an answer that adds
/// negative numbers to them.
fn signed_parameters(code: &Code, complaint: &Complaint, signed: &str) -> Option<Edit> {
    let function = code.functions().into_iter().find(|function| {
        code.bytes(function.body.clone())
            .contains(&complaint.bytes.start)
    })?;
    let mut lines = String::new();
    for parameter in &function.parameters {
        let line = format!("\nlet {0} = {0} as {signed};", parameter.name);
        if parameter.declared == "usize" && !code.text.contains(&line) {
            lines += &line;
        }
    }
    let start = code.bytes(function.body.start..function.body.start);
    let place = complaint.bytes.start..complaint.bytes.start;
    let has_negatives = function.body.clone().any(|at| code.meaning(at) == "-");
    (has_negatives && !lines.is_empty()).then(|| Edit::new(TYPE, place, "\n").and(start, lines))
}

/// A semicolon at the end of the line before. rustc sees that it is missing only at the next token.
fn last_semicolon(code: &Code, line: usize) -> Option<Edit> {
    let last = code.tokens.iter().rfind(|token| token.line < line)?;
    let is_open = !matches!(last.meaning.as_str(), ";" | "{");
    is_open.then(|| Edit::new(SIGN, last.bytes.end..last.bytes.end, ";"))
}
