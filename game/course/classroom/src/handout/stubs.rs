//! Cuts the solutions out of the reference answers.

use std::io;

use checks::Step;
use text::tr;

pub const BEGIN: &str = "BEGIN SOLUTION";
const END: &str = "END SOLUTION";
/// Stands where a function's body was, until the stub is worded.
const HOLE: &str = "\0";

/// A reference answer, parted by its markers.
struct Parts {
    outside: String,
    solutions: Vec<String>,
}

fn part(file: &str, reference: &str) -> io::Result<Parts> {
    let mut parts = Parts { outside: String::new(), solutions: Vec::new() };
    let mut is_inside = false;
    let unpaired = || {
        io::Error::other(tr!(
            "{file}: put the answer between a line `// {BEGIN}` and a line `// {END}`, in pairs.",
            "{file} : placez la réponse entre une ligne `// {BEGIN}` et une ligne `// {END}`, par paires."
        ))
    };
    for line in reference.lines() {
        match (line.contains(BEGIN), line.contains(END), parts.solutions.last_mut().filter(|_| is_inside)) {
            (false, false, Some(solution)) => *solution += &format!("{line}\n"),
            (false, false, None) => parts.outside += &format!("{line}\n"),
            (true, false, None) => {
                is_inside = true;
                parts.solutions.push(String::new());
                // A region at the margin is a whole helper function, and leaves nothing behind.
                if line.starts_with(char::is_whitespace) {
                    parts.outside += &format!("{HOLE}\n");
                }
            }
            (false, true, Some(_)) => is_inside = false,
            _ => return Err(unpaired()),
        }
    }
    if is_inside || !parts.outside.contains(HOLE) { Err(unpaired()) } else { Ok(parts) }
}

pub fn solutions(file: &str, reference: &str) -> io::Result<Vec<String>> {
    Ok(part(file, reference)?.solutions)
}

pub(super) fn outside_solutions(file: &str, reference: &str) -> io::Result<String> {
    Ok(part(file, reference)?.outside)
}

/// What a student starts from, given what was [outside the solutions](outside_solutions).
pub(super) fn stub(outside: &str, step: Step, todo: &str) -> String {
    let line = |line: &str| match (line, step) {
        (HOLE, Step::Pseudocode) => {
            tr!("    // Step 1: write your pseudocode here.\n", "    // Étape 1 : écrivez votre pseudocode ici.\n")
        }
        (HOLE, Step::Rust) => tr!(
            "    // Step 2: replace the line below with your code.\n    todo!({todo:?})\n",
            "    // Étape 2 : remplacez la ligne ci-dessous par votre code.\n    todo!({todo:?})\n"
        ),
        (_, Step::Rust) if line.starts_with("use ") => tr!(
            "#[allow(unused_imports, reason = \"your code will use it\")]\n{line}\n",
            "#[allow(unused_imports, reason = \"votre code s'en servira\")]\n{line}\n"
        ),
        _ => format!("{line}\n"),
    };
    outside.lines().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_helper_leaves_nothing_and_a_body_leaves_a_todo() {
        let reference = "// BEGIN SOLUTION\nfn helper() {}\n// END SOLUTION\nfn f() {\n    // BEGIN SOLUTION\n    helper()\n    // END SOLUTION\n}\n";
        let stub = text::Language::English
            .apply(|| stub(&outside_solutions("lib.rs", reference).unwrap(), Step::Rust, "do it"));
        assert_eq!(stub, "fn f() {\n    // Step 2: replace the line below with your code.\n    todo!(\"do it\")\n}\n");
    }

    #[test]
    fn markers_that_do_not_pair_up_are_refused() {
        for reference in [
            "f()",
            " // BEGIN SOLUTION\nf()",
            "f()\n // END SOLUTION",
            " // BEGIN SOLUTION\n // BEGIN SOLUTION\n // END SOLUTION",
        ] {
            assert!(solutions("lib.rs", reference).is_err(), "{reference}");
        }
    }
}
