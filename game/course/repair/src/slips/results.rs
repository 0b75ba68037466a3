//! Edits that add what is missing at either end of the work: a first value, or handing back the result.

use checks::{Exercise, Step};

use super::names::{Variable, variables};
use crate::code::{Code, Function};
use crate::edit::Edit;
use crate::kind::{DELIVERY, FIRST_VALUE, LEFTOVER, NO_CELLS, RESULT};
use crate::pattern::Rule;

#[rustfmt::skip]
pub const RESULT_RULES: &[Rule] = &[
    Rule(DELIVERY, "<< print >> $any ; end_function/end", "Retourner"),
    Rule(DELIVERY, "<< return >> $name",                  "Afficher"),
    Rule(RESULT,   "<< let >> $name1 = $name2 ; }/println!/print!",     "*"),
    Rule(RESULT,   "<< let mut >> $name1 = $name2 ; }/println!/print!", "*"),
];

/// Ways for the function of an exercise to hand back something that it has worked out.
pub fn handing_back(code: &Code, exercise: Exercise) -> Vec<Edit> {
    let Some(function) = code.answer_to(exercise) else {
        return Vec::new();
    };
    let mut edits = leftover_todos(code, &function);
    let end = code.bytes(function.body.end..function.body.end);
    let parameter = function.parameters.first().map_or("", |first| first.name);
    let variables = variables(code, &function);
    for local in variables.iter().filter(|variable| variable.is_local()) {
        let name = local.name;
        let mut last_lines = Vec::new();
        match code.step {
            Step::Rust if function.result.is_empty() => {
                last_lines.push(format!("\n*{parameter} = {name};"));
            }
            Step::Rust => {}
            Step::Pseudocode => {
                last_lines.push(format!("    {parameter} = {name}\n"));
                last_lines.push(format!("    Retourner {name}\n"));
                last_lines.push(format!("    Afficher {name}\n"));
            }
        }
        edits.extend(
            last_lines
                .into_iter()
                .map(|line| Edit::new(RESULT, end.clone(), line)),
        );
    }
    edits.extend(stored_instead_of_returned(code, &function, parameter));
    edits.extend(returned_instead_of_printed(code, &function));
    edits
}

fn leftover_todos(code: &Code, function: &Function) -> Vec<Edit> {
    let mut edits = Vec::new();
    for at in function
        .body
        .clone()
        .filter(|&at| code.meaning(at) == "todo!")
    {
        let end = code.after(at + 1);
        let end = end + usize::from(end < code.tokens.len() && code.meaning(end) == ";");
        let removal = Edit::new(LEFTOVER, code.bytes(at..end), "");
        // What comes before it may be the result, which a semicolon then keeps from being returned.
        if code.meaning_before(at) == ";" {
            edits.push(removal.clone().and(code.bytes(at - 1..at), ""));
        }
        edits.push(removal);
    }
    edits
}

/// A procedure that returns its result has to leave it in its parameter.
fn stored_instead_of_returned(code: &Code, function: &Function, parameter: &str) -> Option<Edit> {
    let at = function
        .body
        .clone()
        .rfind(|&at| code.meaning(at) == "return")?;
    let star = if code.step == Step::Rust { "*" } else { "" };
    Some(Edit::new(
        DELIVERY,
        code.bytes(at..at + 1),
        format!("{star}{parameter} ="),
    ))
}

/// A function of Rust that prints its text has to return it.
fn returned_instead_of_printed(code: &Code, function: &Function) -> Option<Edit> {
    let is_print = |at: &usize| matches!(code.meaning(*at), "print!" | "println!");
    let mut edits = Vec::new();
    for at in function.body.clone().filter(is_print) {
        let end = code.after(at + 1);
        let arguments = match code.spelling(at + 1..end) {
            "()" => "(\"\")",
            arguments => arguments,
        };
        let ending = if code.meaning(at) == "println!" {
            "\\n"
        } else {
            ""
        };
        let append = format!("printed.push_str(&(format!{arguments} + \"{ending}\"))\n");
        edits.push(Edit::new(DELIVERY, code.bytes(at..end), append));
    }
    if function.result != "String" {
        return None;
    }
    let start = code.bytes(function.body.start..function.body.start);
    let end = code.bytes(function.body.end..function.body.end);
    let edit = Edit::together(&edits)?
        .and(start, "\nlet mut printed = String::new(); let _ = (|| {")
        .and(end, "\n})(); printed");
    Some(edit)
}

/// A first value for each variable that may lack one.
pub fn first_values(code: &Code, exercise: Exercise) -> Vec<Edit> {
    let function = code.answer_to(exercise);
    let Some(function) = function.filter(|function| !function.body.is_empty()) else {
        return Vec::new();
    };
    match code.step {
        Step::Rust => cells_for_empty_lists(code, &function),
        Step::Pseudocode => first_assignments(code, &function),
    }
}

/// Gives the size that the parameters tell to each list that is made empty, and then indexed.
fn cells_for_empty_lists(code: &Code, function: &Function) -> Vec<Edit> {
    const EMPTY_LISTS: [Rule; 2] = [
        Rule(NO_CELLS, "= << Vec :: new ( ) >> ;", ""),
        Rule(NO_CELLS, "= << vec! [ $any ] >> ;", ""),
    ];
    let full = match &function.parameters[..] {
        [only] => format!("{}.clone()", only.name),
        [first, second, ..] => format!(
            "vec![vec![bool::default(); {}]; {}]",
            first.name, second.name
        ),
        [] => return Vec::new(),
    };
    let mut edits: Vec<Edit> = EMPTY_LISTS
        .iter()
        .flat_map(|rule| rule.edits(code))
        .collect();
    edits.retain(|edit| {
        !code.text[edit.splices[0].bytes.clone()]
            .contains(|character: char| character.is_ascii_digit() || character == ';')
    });
    for edit in &mut edits {
        edit.splices[0].text.clone_from(&full);
    }
    edits
}

fn first_assignments(code: &Code, function: &Function) -> Vec<Edit> {
    let mut edits = Vec::new();
    let lines = code.lines();
    for variable in variables(code, function) {
        let names_it = |at: &usize| code.meaning(*at) == variable.name;
        let first_use = function.body.clone().find(names_it);
        let Some(line) = lines
            .iter()
            .find(|line| first_use.is_some_and(|at| line.tokens.contains(&at)))
        else {
            continue;
        };
        // A declaration forgets any earlier value, so the value comes after it.
        let is_declaration = !line
            .tokens
            .clone()
            .any(|at| matches!(code.meaning(at), "=" | "+=" | "++"));
        let at = if is_declaration {
            line.bytes.end
        } else {
            code.bytes(function.body.start..function.body.start).end
        };
        for value in likely_values(code, function, &variable) {
            let text = format!("    {} = {value}\n", variable.name);
            let place = line.bytes.start..line.bytes.start;
            edits.push(Edit::new(FIRST_VALUE, place, "").and(at..at, text));
        }
    }
    edits
}

fn likely_values(code: &Code, function: &Function, variable: &Variable) -> Vec<String> {
    if !variable.is_local() {
        return Vec::new();
    }
    if !variable.is_indexed(code) {
        return vec!["0".to_owned(), "\"\"".to_owned()];
    }
    match &function.parameters[..] {
        [only] => vec![only.name.to_owned()],
        [first, second] => vec![format!("Booléen[{}, {}]", second.name, first.name)],
        _ => Vec::new(),
    }
}
