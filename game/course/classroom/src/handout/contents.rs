//! The allow-list. A file reaches students only by being named here.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use checks::{Exercise, Step};
use text::Language;

use super::wording::Wording;
use super::{manifests, stubs};
use crate::course::Course;
use crate::weights::Weights;

/// Given to students for their sources alone, without their own tests.
pub(super) const SUPPORT_CRATES: &[&str] = &[
    "game/console",
    "game/base/cli",
    "game/base/text",
    "game/course/builder",
    "game/course/checks",
    "game/course/coach",
    "game/course/harness",
    "game/course/pseudocode",
    "game/course/pseudocode/syntax",
    "game/life/patterns",
];
const PAGES: &[&str] = &["docs/rules", "docs/pseudocode", "docs/student"];

/// A handout in memory.
pub struct Handout {
    pub files: BTreeMap<String, String>,
    /// A remark for each comment that stayed in English.
    pub untranslated: Vec<String>,
}

impl Handout {
    /// In the current language.
    pub fn assemble(course: &Course, weights: &Weights, is_offline: bool) -> io::Result<Self> {
        let mut handout = Self { files: BTreeMap::new(), untranslated: Vec::new() };
        let wording = Wording::open(course)?;
        for exercise in Exercise::ALL {
            handout.add_exercise(course, &wording, exercise)?;
        }
        handout.add_commented(&wording, "game/src/main.rs", &course.read("game/src/main.rs")?);
        handout.copy(
            course,
            ["LICENSE", "Cargo.lock", ".rustfmt.toml", "game/Cargo.toml", "game/tests/play.rs"].map(String::from),
        )?;
        handout.copy(course, files_of_kind(course, "game/tests/snapshots", &[".snap"])?)?;

        for folder in SUPPORT_CRATES {
            handout.add(format!("{folder}/Cargo.toml"), manifests::without_tests(course, folder)?);
            for file in files_of_kind(course, &format!("{folder}/src"), &[".rs", ".txt"])? {
                let source = course.read(&file)?;
                handout.add(file, source.split("\n#[cfg(test)]\n").next().unwrap_or_default());
            }
        }
        let optional = checks::steps().filter(|&(exercise, step)| weights.points(exercise, step) == 0.0);
        handout.add(
            "game/course/checks/optional-steps.txt",
            optional.map(|(exercise, step)| format!("{exercise} {step}\n")).collect::<String>(),
        );
        handout.add("game/base/text/default-language.txt", Language::current().code());

        handout.add("README.md", page(course, "game/course/classroom/handout/README")?);
        for name in PAGES {
            handout.add(format!("{name}.md"), page(course, name)?);
        }
        handout.add("Cargo.toml", manifests::workspace(course)?);
        handout.add(".cargo/config.toml", manifests::config(is_offline));
        handout.add(".gitignore", "/target\n/submission.zip\n");
        // Cargo refuses a vendored file whose line ends were changed.
        handout.add(".gitattributes", format!("/{}/** -text\n", manifests::VENDOR));
        Ok(handout)
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        self.files.iter().try_for_each(|(name, text)| {
            let path = folder.join(name);
            fs::create_dir_all(cli::folder_of(&path)).and_then(|()| fs::write(&path, text)).map_err(cli::about(&path))
        })
    }

    fn add_exercise(&mut self, course: &Course, wording: &Wording, exercise: Exercise) -> io::Result<()> {
        self.add(format!("{exercise}/README.md"), page(course, &format!("{exercise}/README"))?);
        self.copy(course, [format!("{exercise}/Cargo.toml")])?;
        self.copy(course, files_of_kind(course, &format!("{exercise}/tests/snapshots"), &[".snap"])?)?;
        for step in Step::ALL {
            let (file, reference) = (exercise.file(step), course.reference(exercise, step)?);
            let outside =
                wording.translate(&file, &stubs::outside_solutions(&file, &reference)?, &mut self.untranslated);
            self.add(file, stubs::stub(&outside, step, wording.todo(exercise)?));
        }
        let file = format!("{exercise}/tests/checks.rs");
        let mut tests = course.read(&file)?;
        // The names read as the rubric, so they are translated too.
        for (number, check) in (1..).zip(exercise.checks()) {
            for step in Step::ALL {
                tests = tests.replace(
                    &Language::English.apply(|| check.test_name(step, number)),
                    &check.test_name(step, number),
                );
            }
        }
        self.add_commented(wording, &file, &tests);
        Ok(())
    }

    fn add(&mut self, name: impl Into<String>, text: impl Into<String>) {
        self.files.insert(name.into(), text.into());
    }

    fn add_commented(&mut self, wording: &Wording, name: &str, source: &str) {
        let source = wording.translate(name, source, &mut self.untranslated);
        self.add(name, source);
    }

    fn copy(&mut self, course: &Course, names: impl IntoIterator<Item = String>) -> io::Result<()> {
        names.into_iter().try_for_each(|name| course.read(&name).map(|text| self.add(name, text)))
    }
}

/// Hidden files and an editor's backups stay behind.
fn files_of_kind(course: &Course, folder: &str, endings: &[&str]) -> io::Result<Vec<String>> {
    let is_wanted = |name: &String| endings.iter().any(|ending| name.ends_with(ending)) && !name.contains("/.");
    Ok(course.files_in(folder)?.into_iter().filter(is_wanted).collect())
}

/// A page in the current language, which is then the only one: its links lose their `.fr`.
fn page(course: &Course, name: &str) -> io::Result<String> {
    let page = course.read(&format!("{name}{}", text::Text(".md", ".fr.md")))?;
    let is_language_link =
        |paragraph: &&str| paragraph.starts_with("[Français](") || paragraph.starts_with("[English](");
    Ok(page
        .split("\n\n")
        .filter(|paragraph| !is_language_link(paragraph))
        .collect::<Vec<_>>()
        .join("\n\n")
        .replace(".fr.md", ".md"))
}
