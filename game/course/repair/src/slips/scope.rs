//! Spots the variants of Rust that use a variable outside its block. rustc is slow to refuse them,
//! since it searches every library for the name.

use std::collections::HashSet;

use crate::code::{Code, Sort};

/// The number of places where a name that `let` or `for` declares somewhere is out of its reach. Other
/// ways to declare are not followed, so only a rise from one draft to the next means anything.
pub fn names_out_of_reach(code: &Code) -> usize {
    let mut declared = HashSet::new();
    let mut unreached = Vec::new();
    let parameters = code
        .functions()
        .into_iter()
        .flat_map(|function| function.parameters);
    let mut scopes: Vec<Vec<&str>> = vec![parameters.map(|parameter| parameter.name).collect()];
    // The names of a pattern that has been read, until the block or the statement that follows it.
    let mut pending = Vec::new();
    let mut is_in_pattern = false;
    let mut is_for_a_block = false;
    for (at, token) in code.tokens.iter().enumerate() {
        match token.meaning.as_str() {
            "let" | "for" => {
                is_in_pattern = true;
                is_for_a_block =
                    token.meaning == "for" || matches!(code.meaning_before(at), "if" | "while");
            }
            "=" | ":" | "in" => is_in_pattern = false,
            "{" if is_for_a_block => {
                scopes.push(std::mem::take(&mut pending));
                is_for_a_block = false;
            }
            "{" | ";" => {
                is_in_pattern = false;
                if let Some(innermost) = scopes.last_mut() {
                    innermost.append(&mut pending);
                }
                if token.meaning == "{" {
                    scopes.push(Vec::new());
                }
            }
            "}" => drop(scopes.pop()),
            _ if token.sort != Sort::Name || code.meaning_before(at) == "." => {}
            name if is_in_pattern => {
                declared.insert(name);
                pending.push(name);
            }
            name if !scopes.iter().any(|scope| scope.contains(&name)) => unreached.push(name),
            _ => {}
        }
    }
    unreached
        .iter()
        .filter(|name| declared.contains(*name))
        .count()
}
