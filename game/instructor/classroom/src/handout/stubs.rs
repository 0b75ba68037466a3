//! A reference answer, parted by its markers into what is given and what students write.

use anyhow::{Result, bail};
use checks::Step;
use text::tr;

const BEGIN: &str = "BEGIN SOLUTION";
const END: &str = "END SOLUTION";

pub(super) struct Reference(Vec<Part>);

/// A part of a reference, made of whole lines.
enum Part {
    Given(String),
    /// The body of the function, where a stub has its task.
    Body(String),
    /// A solution whose marker is at the margin: a whole helper function, which leaves nothing behind.
    Helper(String),
}

impl Reference {
    /// Splits a reference at its markers. `file` is its name in errors.
    pub fn read(file: &str, text: &str) -> Result<Self> {
        match parts(text) {
            Some(parts) if parts.iter().any(|part| matches!(part, Part::Body(_))) => {
                Ok(Self(parts))
            }
            _ => bail!(tr!(
                "{file}: put the answer between a line `// {BEGIN}` and a line `// {END}`, in pairs.",
                "{file} : placez la réponse entre une ligne `// {BEGIN}` et une ligne `// {END}`, par paires."
            )),
        }
    }

    /// What students must not see.
    pub fn solutions(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|part| match part {
            Part::Given(_) => None,
            Part::Body(lines) | Part::Helper(lines) => Some(lines.as_str()),
        })
    }

    /// What a student starts from. `translate` is given each part that stays.
    pub fn stub(&self, task: &str, mut translate: impl FnMut(&str) -> String) -> String {
        let mut stub = String::new();
        for part in &self.0 {
            match part {
                Part::Given(lines) => stub += &translate(lines),
                Part::Body(_) => stub += task,
                Part::Helper(_) => {}
            }
        }
        stub
    }
}

/// The parts of a reference, or `None` if its markers do not pair up.
fn parts(text: &str) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    let mut lines = String::new();
    let mut open_marker: Option<&str> = None;
    for line in text.lines() {
        if line.contains(BEGIN) {
            if open_marker.replace(line).is_some() {
                return None;
            }
            parts.push(Part::Given(std::mem::take(&mut lines)));
        } else if line.contains(END) {
            let is_indented = open_marker.take()?.starts_with(char::is_whitespace);
            let solution = std::mem::take(&mut lines);
            parts.push(if is_indented {
                Part::Body(solution)
            } else {
                Part::Helper(solution)
            });
        } else {
            lines += line;
            lines.push('\n');
        }
    }
    parts.push(Part::Given(lines));
    open_marker.is_none().then_some(parts)
}

/// What stands in place of a body, with the markers of an edition.
pub(super) fn task(step: Step, todo: &str) -> String {
    match step {
        Step::Pseudocode => {
            tr!(
                "    // Step 1: write your pseudocode here.\n",
                "    // Étape 1 : écrivez votre pseudocode ici.\n"
            )
        }
        Step::Rust => tr!(
            "    // <!-- if pseudocode -->Step 2: replace<!-- else Replace --> the line below with your code.\n    todo!({todo:?})\n",
            "    // <!-- if pseudocode -->Étape 2 : remplacez<!-- else Remplacez --> la ligne ci-dessous par votre code.\n    todo!({todo:?})\n"
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WITH_A_HELPER: &str = "\
// BEGIN SOLUTION
fn helper() {}
// END SOLUTION
fn f() {
    // BEGIN SOLUTION
    helper()
    // END SOLUTION
}
";

    #[test]
    fn a_helper_leaves_nothing_and_a_body_leaves_its_task() {
        let reference = Reference::read("lib.rs", WITH_A_HELPER).unwrap();
        let stub = reference.stub("    todo!()\n", str::to_owned);
        assert_eq!(stub, "fn f() {\n    todo!()\n}\n");
    }

    #[test]
    fn markers_that_do_not_pair_up_are_refused() {
        for reference in [
            "f()",
            " // BEGIN SOLUTION\nf()",
            "f()\n // END SOLUTION",
            " // BEGIN SOLUTION\n // BEGIN SOLUTION\n // END SOLUTION",
        ] {
            assert!(Reference::read("lib.rs", reference).is_err(), "{reference}");
        }
    }
}
