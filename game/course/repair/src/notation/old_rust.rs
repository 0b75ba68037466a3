//! What was right in an older Rust, or with an older rand. Most programs that can be found are so.

use crate::code::Code;
use crate::edit::Edit;
use crate::kind::{NAME, OLD_NAMES};
use crate::pattern::Rule;

#[rustfmt::skip]
const RAND: &[Rule] = &[
    Rule(OLD_NAMES, "thread_rng",                "rng"),
    Rule(OLD_NAMES, ". << gen/r#gen >>",         "random"),
    Rule(OLD_NAMES, ". << gen_bool >>",          "random_bool"),
    Rule(OLD_NAMES, ". << gen_ratio >>",         "random_ratio"),
    Rule(OLD_NAMES, ". << gen_range >>",         "random_range"),
    Rule(OLD_NAMES, "gen_range ( $sum << , >>",  ".."),
];
/// Words that look like any name, and that Rust keeps for itself.
const RESERVED: [&str; 8] = [
    "gen", "try", "box", "final", "do", "yield", "abstract", "virtual",
];

/// One edit for all of rand's old names, and one for all the reserved words that name a variable.
pub fn edits(code: &Code) -> Vec<Edit> {
    let mut old_names: Vec<Edit> = RAND.iter().flat_map(|rule| rule.edits(code)).collect();
    let imports = (0..code.tokens.len()).filter(|&at| !code.is_live(at));
    let mut old_imports = imports.filter(|&at| code.meaning(at) == "thread_rng");
    if let Some(at) = old_imports.next() {
        old_names.push(Edit::new(OLD_NAMES, code.bytes(at..at + 1), "rng"));
    }
    let has_the_methods = code.tokens.iter().any(|token| token.meaning == "RngExt");
    let of_rand = Edit::together(&old_names).map(|edit| {
        let end = code.text.len();
        if has_the_methods {
            edit
        } else {
            edit.and(end..end, "use rand::RngExt;\n")
        }
    });

    let is_reserved =
        |&at: &usize| RESERVED.contains(&code.meaning(at)) && code.meaning_before(at) != ".";
    let renamed = |at| {
        Edit::new(
            NAME,
            code.bytes(at..at + 1),
            format!("{}_", code.meaning(at)),
        )
    };
    let reserved: Vec<Edit> = (0..code.tokens.len())
        .filter(is_reserved)
        .map(renamed)
        .collect();
    of_rand
        .into_iter()
        .chain(Edit::together(&reserved))
        .collect()
}
