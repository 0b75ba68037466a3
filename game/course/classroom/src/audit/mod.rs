//! Checks the course itself, after an exercise, a check or a hint has changed.

mod languages;
mod samples;

use std::io;

use checks::{Exercise, Step};
use cli::Style;
use text::{Language, Text, printable, tr};

use self::samples::Judge;
use crate::course::Course;
use crate::handout::{Handout, verify};
use crate::weights::Weights;

/// A title, and what finds the problems under it.
type Part<'a> = (Text, &'a dyn Fn() -> io::Result<Vec<String>>);

/// Prints a line for each part, with its problems. Returns whether there are none.
pub fn audit(course: &Course, weights: &Weights) -> io::Result<bool> {
    let toolchain = course.toolchain()?;
    let judge = || Judge::new(course, &toolchain);
    let handouts = || {
        let mut problems = Vec::new();
        for language in Language::ALL {
            let handout = language.apply(|| Handout::assemble(course, weights, false))?;
            problems.extend(verify::problems(course, &handout, &toolchain)?.into_iter().chain(handout.untranslated));
        }
        Ok(problems)
    };
    let parts: [Part; 5] = [
        (Text("Every check has its tests", "Chaque vérification a ses tests"), &|| missing_tests(course)),
        (Text("Both languages are complete", "Les deux langues sont complètes"), &|| languages::problems(course)),
        (Text("The references pass", "Les corrigés passent"), &|| judge()?.references()),
        (Text("The stubs fail, and nothing leaks", "Les squelettes échouent, et rien ne fuit"), &handouts),
        (Text("Every sample gets its verdict", "Chaque exemple reçoit son verdict"), &|| judge()?.samples()),
    ];
    let mut is_sound = true;
    for (title, find_problems) in parts {
        let problems = find_problems().unwrap_or_else(|error| vec![error.to_string()]);
        let verdict = if problems.is_empty() {
            Style::Green.paint("ok   ")
        } else {
            Style::Red.paint(Text("FAIL ", "ÉCHEC").get())
        };
        cli::print(&format!("{verdict} {title}\n"));
        for problem in &problems {
            cli::print(&printable(&format!("\n      {}\n", problem.replace('\n', "\n      "))));
        }
        is_sound &= problems.is_empty();
    }
    Ok(is_sound)
}

/// A check without its line would count in a mark, but not under `cargo test`.
fn missing_tests(course: &Course) -> io::Result<Vec<String>> {
    let mut problems = Vec::new();
    for exercise in Exercise::ALL {
        let file = format!("{exercise}/tests/checks.rs");
        let source = course.read(&file)?;
        let line = |step, (number, check): (usize, &checks::Check)| {
            let name = Language::English.apply(|| check.test_name(step, number));
            format!("#[rustfmt::skip] #[test] fn {name}() -> ExitCode {{ ANSWER.{step}({number}) }}")
        };
        let wanted: Vec<String> = Step::ALL
            .into_iter()
            .flat_map(|step| (1..).zip(exercise.checks()).map(move |check| line(step, check)))
            .collect();
        let present: Vec<&str> = source
            .lines()
            .filter(|line| line.contains("ANSWER.rust(") || line.contains("ANSWER.pseudocode("))
            .collect();
        let missing = wanted.iter().filter(|line| !present.contains(&line.as_str()));
        problems.extend(missing.map(|line| tr!("{file}: add\n{line}", "{file} : ajoutez\n{line}")));
        let extra = present.iter().filter(|line| !wanted.iter().any(|wanted| wanted == *line));
        problems.extend(extra.map(|line| tr!("{file}: remove\n{line}", "{file} : retirez\n{line}")));
    }
    Ok(problems)
}
