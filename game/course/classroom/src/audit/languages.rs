//! Finds what exists in one language only. Messages need no audit: they do not compile without both.

use std::io;

use checks::Exercise;
use text::{Text, tr};

use crate::course::Course;

/// For contributors, who read English.
const ENGLISH_ONLY: &[&str] = &["docs/architecture.md", "docs/contributing.md", "docs/speed.md"];

pub fn problems(course: &Course) -> io::Result<Vec<String>> {
    let mut problems = Vec::new();
    let is_translated = |text: &Text| !text.0.trim().is_empty() && !text.1.trim().is_empty() && text.0 != text.1;
    for (exercise, step) in checks::steps() {
        let hints = coach::hints(exercise, step);
        if hints.is_empty() || !hints.iter().all(is_translated) {
            problems.push(tr!(
                "{exercise}, {step}: write its hints in both languages",
                "{exercise}, {step} : écrivez ses indices dans les deux langues"
            ));
        }
    }
    for title in Exercise::ALL
        .iter()
        .flat_map(|exercise| exercise.checks())
        .map(|check| check.title)
        .filter(|title| !is_translated(title))
    {
        problems.push(tr!(
            "Write this check's title in both languages: {}",
            "Écrivez le titre de cette vérification dans les deux langues : {}",
            title.0
        ));
    }

    let sheets = Exercise::ALL.map(|exercise| format!("{exercise}/README.md"));
    let pages = course.files_in("docs")?.into_iter().filter(|name| name.ends_with(".md") && !name.ends_with(".fr.md"));
    for english in pages
        .chain(sheets)
        .chain(["game/course/classroom/handout/README.md".to_owned()])
        .filter(|name| !ENGLISH_ONLY.contains(&name.as_str()))
    {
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

fn outline(page: &str) -> [usize; 3] {
    ["##", "```", "| "].map(|start| page.lines().filter(|line| line.starts_with(start)).count())
}
