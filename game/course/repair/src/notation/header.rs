//! Edits that give a function back the header that the stub had.

use checks::{Exercise, Step};

use crate::code::{Code, Function};
use crate::edit::Edit;
use crate::kind::{DELIVERY, HEADER};

pub fn edits(code: &Code, exercise: Exercise) -> Vec<Edit> {
    let Some(own) = code.answer_to(exercise) else {
        return Vec::new();
    };
    let header = match code.step {
        Step::Rust => exercise.rust_header(),
        Step::Pseudocode => exercise.header().to_owned(),
    };
    let given_code = Code::new(&header, code.step);
    let Some(given) = given_code.answer_to(exercise) else {
        return Vec::new();
    };

    let with_own_names = with_names_of(&own, &given, &given_code);
    let bytes = code.bytes(own.header.clone());
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    if squeezed(&with_own_names) == squeezed(&code.text[bytes.clone()]) {
        return Vec::new();
    }
    let mut edits = vec![
        Edit::new(HEADER, bytes.clone(), with_own_names),
        Edit::new(HEADER, bytes, &header),
    ];
    if code.step == Step::Rust {
        edits.extend(adapter(code, &own, &given, &header));
    }
    edits
}

/// The given header, with the names that the student chose for its parameters.
fn with_names_of(own: &Function, given: &Function, given_code: &Code) -> String {
    let mut header = given_code.text.to_owned();
    if own.parameters.len() != given.parameters.len() {
        return header;
    }
    for token in given_code.tokens.iter().rev() {
        let position = given
            .parameters
            .iter()
            .position(|given| given.name == token.meaning);
        if let Some(position) = position {
            header.replace_range(token.bytes.clone(), own.parameters[position].name);
        }
    }
    header
}

/// Puts a function with the given header in front of the student's, which it calls.
fn adapter(code: &Code, own: &Function, given: &Function, header: &str) -> Option<Edit> {
    let mut arguments = Vec::new();
    for (position, parameter) in own.parameters.iter().enumerate() {
        let namesake = given
            .parameters
            .iter()
            .find(|given| given.name == parameter.name);
        let name = namesake.or(given.parameters.get(position))?.name;
        arguments.push(match parameter.declared {
            declared if is_integer(declared) => format!("{name} as {declared}"),
            declared if declared.starts_with("Vec") => format!("{name}.to_vec()"),
            declared if declared.starts_with("&Vec") => format!("&{name}.to_vec()"),
            _ => name.to_owned(),
        });
    }
    let call = format!("own_function({})", arguments.join(", "));
    let (kind, body) = match (given.result, own.result) {
        ("", "") => (HEADER, call),
        ("", _) => (
            DELIVERY,
            format!("*{} = {call};", given.parameters.first()?.name),
        ),
        (wanted, got) if is_integer(got) => (HEADER, format!("{call} as {wanted}")),
        _ => (HEADER, call),
    };
    let name = own
        .header
        .clone()
        .find(|&at| code.meaning(at) == own.name)?;
    let start = code.bytes(own.header.start..name + 1);
    Some(Edit::new(
        kind,
        start,
        format!("{header} {{ {body} }}\nfn own_function"),
    ))
}

fn is_integer(declared: &str) -> bool {
    let width = declared.strip_prefix(['i', 'u']);
    matches!(width, Some("size" | "8" | "16" | "32" | "64" | "128"))
}
