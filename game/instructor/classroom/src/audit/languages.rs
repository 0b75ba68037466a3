//! Finds what exists in one language only. Messages need no audit: they do not compile without both.

use anyhow::Result;
use checks::{Cases, Exercise, Subject, Weights};
use text::{Language, tr};

use crate::course::Course;
use crate::handout::{Dependencies, Handout};

/// The pages that need no French: they are for contributors, who read English.
const ENGLISH_ONLY: &[&str] = &["docs/architecture.md", "docs/contributing.md"];
const HANDOUT_README: &str = "game/instructor/classroom/handout/README.md";

/// Lists it, and fails nothing: an instructor needs only their students' language.
pub fn remark(course: &Course, subject: &Subject, weights: &Weights) -> Result<()> {
    let french = || Handout::assemble(course, subject, weights, Dependencies::Downloaded);
    let comments = Language::French.apply(french)?.untranslated;
    let all = [
        untranslated_hints(),
        untranslated_cases(),
        untranslated_pages(course)?,
        comments,
    ]
    .concat();
    if !all.is_empty() {
        let all = text::printable(&all.join("\n    "));
        cli::print(&tr!(
            "\nThese are in one language, which handouts in the other will show. To have both:\n    {all}\n",
            "\nCeci n'existe que dans une langue, qui servira aussi aux sujets dans l'autre. Pour avoir les deux :\n    {all}\n"
        ));
    }
    Ok(())
}

fn untranslated_hints() -> Vec<String> {
    let mut problems = Vec::new();
    for (exercise, step) in checks::steps() {
        let [english, french] =
            Language::ALL.map(|language| language.apply(|| exercise.hints(step)));
        if english.iter().any(|hint| french.contains(hint)) {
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
        match (course.read(&english), course.read(&french)) {
            (Err(error), _) | (_, Err(error)) => problems.push(error.to_string()),
            (Ok(one), Ok(other)) if outline(&one) != outline(&other) => problems.push(tr!(
                "{english} and {french} differ in their numbers of headings, examples or table rows",
                "{english} et {french} n'ont pas le même nombre de titres, d'exemples ou de lignes de tableau"
            )),
            _ => {}
        }
    }
    Ok(problems)
}

/// The numbers of headings, fences and table rows.
fn outline(page: &str) -> [usize; 3] {
    ["##", "```", "| "].map(|start| page.lines().filter(|line| line.starts_with(start)).count())
}
