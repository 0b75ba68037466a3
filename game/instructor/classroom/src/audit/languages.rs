//! Finds what exists in one language only. Messages need no audit: they do not compile without both.

use anyhow::Result;
use checks::{Cases, Exercise};
use text::{Text, tr};

use crate::course::Course;

/// The pages that need no French: they are for contributors, who read English.
const ENGLISH_ONLY: &[&str] = &[
    "docs/architecture.md",
    "docs/contributing.md",
    "docs/speed.md",
];
const HANDOUT_README: &str = "game/instructor/classroom/handout/README.md";

pub fn problems(course: &Course) -> Result<Vec<String>> {
    Ok([
        untranslated_hints(),
        untranslated_cases(),
        untranslated_pages(course)?,
    ]
    .concat())
}

fn untranslated_hints() -> Vec<String> {
    let is_translated = |&Text(english, french): &Text| {
        !english.trim().is_empty() && !french.trim().is_empty() && english != french
    };
    let mut problems = Vec::new();
    for (exercise, step) in checks::steps() {
        let hints = exercise.hints(step);
        if hints.is_empty() || !hints.iter().all(is_translated) {
            problems.push(tr!(
                "{exercise}, {step}: write its hints in both languages",
                "{exercise}, {step} : écrivez ses indices dans les deux langues"
            ));
        }
    }
    problems
}

fn untranslated_cases() -> Vec<String> {
    let mut problems = Vec::new();
    for exercise in Exercise::ALL {
        let file = exercise.cases_file();
        for english in exercise
            .cases()
            .map(Cases::untranslated)
            .unwrap_or_default()
        {
            problems.push(tr!(
                "{file}: add the French, on a line that starts with fr:, under: {english}",
                "{file} : ajoutez le français, sur une ligne qui commence par fr:, sous : {english}"
            ));
        }
    }
    problems
}

fn untranslated_pages(course: &Course) -> Result<Vec<String>> {
    let mut pages = course.files_in("docs")?;
    pages.retain(|name| {
        name.ends_with(".md") && !name.ends_with(".fr.md") && !ENGLISH_ONLY.contains(&name.as_str())
    });
    pages.extend(Exercise::ALL.map(|exercise| format!("{exercise}/README.md")));
    pages.push(HANDOUT_README.to_owned());

    let mut problems = Vec::new();
    for english in pages {
        let french = english.replace(".md", ".fr.md");
        match course.read(&french) {
            Err(error) => problems.push(error.to_string()),
            Ok(page) if outline(&page) != outline(&course.read(&english)?) => problems.push(tr!(
                "{english} and {french} differ in their numbers of headings, examples or table rows",
                "{english} et {french} n'ont pas le même nombre de titres, d'exemples ou de lignes de tableau"
            )),
            Ok(_) => {}
        }
    }
    Ok(problems)
}

/// The numbers of headings, fences and table rows.
fn outline(page: &str) -> [usize; 3] {
    ["##", "```", "| "].map(|start| page.lines().filter(|line| line.starts_with(start)).count())
}
