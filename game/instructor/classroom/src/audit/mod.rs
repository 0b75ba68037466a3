//! Checks the course itself, after an exercise, a check or a hint has changed.

mod languages;
mod samples;

use std::process::ExitCode;

use anyhow::Result;
use builder::Compiler;
use checks::{Exercise, Subject, Weights};
use cli::Style;
use text::{Language, Text, printable};

use crate::arguments::AuditArguments;
use crate::course::Course;
use crate::handout::{Dependencies, Handout, verify};

/// One line of the audit.
struct Part<'a> {
    title: Text,
    find_problems: &'a dyn Fn() -> Result<Vec<String>>,
}

/// Prints a line for each part, with its problems. Fails if there are any.
pub fn audit(course: &Course, arguments: &AuditArguments) -> Result<ExitCode> {
    let subject = course.follow_subject(arguments.subject.as_deref())?;
    let weights = course.weights(None)?;
    let compiler = Compiler::unconfined(course.workspace());
    let parts = [
        Part {
            title: Text("The cases can be read", "Les cas sont lisibles"),
            find_problems: &|| Ok(unreadable_cases()),
        },
        Part {
            title: Text("The references pass", "Les corrigés passent"),
            find_problems: &|| samples::failing_references(course, &subject, &compiler),
        },
        Part {
            title: Text(
                "The stubs fail, and nothing leaks",
                "Les squelettes échouent, et rien ne fuit",
            ),
            find_problems: &|| handout_problems(course, &subject, &weights, &compiler),
        },
        Part {
            title: Text(
                "Every sample gets its verdict",
                "Chaque exemple reçoit son verdict",
            ),
            find_problems: &|| samples::misjudged_samples(course, &compiler),
        },
    ];
    // The samples are answers to the default subject.
    let count = parts.len() - usize::from(subject.rules != Subject::DEFAULT.rules);
    let mut status = ExitCode::SUCCESS;
    for part in &parts[..count] {
        let problems = (part.find_problems)().unwrap_or_else(|error| vec![error.to_string()]);
        print_part(part.title, &problems);
        if !problems.is_empty() {
            status = ExitCode::FAILURE;
            // Stop if the cases cannot be read: every other part would fail with that same error.
            if !unreadable_cases().is_empty() {
                break;
            }
        }
    }
    if status == ExitCode::SUCCESS {
        languages::remark(course, &subject, &weights)?;
    }
    Ok(status)
}

fn print_part(title: Text, problems: &[String]) {
    let verdict = match problems {
        [] => Style::Green.paint("ok   "),
        _ => Style::Red.paint(Text("FAIL ", "ÉCHEC").get()),
    };
    cli::print(&format!("{verdict} {title}\n"));
    for problem in problems {
        let indented: String = problem
            .lines()
            .map(|line| format!("      {line}\n"))
            .collect();
        cli::print(&format!("\n{}", printable(&indented)));
    }
}

fn unreadable_cases() -> Vec<String> {
    let errors = Exercise::ALL
        .into_iter()
        .filter_map(|exercise| exercise.cases().err());
    errors.map(ToString::to_string).collect()
}

fn handout_problems(
    course: &Course,
    subject: &Subject,
    weights: &Weights,
    compiler: &Compiler,
) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for language in Language::ALL {
        let handout = language
            .apply(|| Handout::assemble(course, subject, weights, Dependencies::Downloaded))?;
        problems.extend(verify::problems(course, &handout, compiler)?);
    }
    Ok(problems)
}
