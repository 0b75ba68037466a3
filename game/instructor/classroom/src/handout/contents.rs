//! What a handout holds: the lab's workspace, less its solutions and the machinery's tests. A file reaches
//! students only by being named here, or by being compiled into one of its packages.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use checks::{Exercise, Source, Subject, Weights};
use group::Stubs;
use text::{Language, Text};
use toml_edit::DocumentMut;

use super::edition::Edition;
use super::manifests::{self, Dependencies};
use super::stubs::{self, Reference};
use super::wording::Wording;
use super::{examples, print};
use crate::course::Course;

const COPIED: &[&str] = &["LICENSE", "Cargo.lock", "game/course/rebuild.rs"];
/// The files of code in an exercise's `tests/`, and how insta starts the names of the second's snapshots.
const TESTS: [&str; 2] = ["cases.rs", "snapshots.rs"];
const SNAPSHOTS: &str = "snapshots/snapshots__";
/// The name of a module of tests that has a file to itself.
const UNIT_TESTS: &str = "tests.rs";
/// In a package, the only folder that may use the interpreter, and its file that stands for it in a Rust-only lab.
const INTERPRETED: &str = "interpreted/";
const RUST_ONLY: &str = "rust_only.rs";
/// The machinery's files that have markers.
const MARKED: [&str; 2] = [
    "game/src/setup.rs",
    "game/course/your-pseudocode/src/lib.rs",
];
const MAIN: &str = "game/src/main.rs";
const PAGES: &[&str] = &["docs/rules", "docs/bridge", "docs/student"];
const PSEUDOCODE_PAGE: &str = "docs/pseudocode";
/// How a page starts its link to the other language.
const LANGUAGE_LINKS: [&str; 2] = ["[Français](", "[English]("];
/// The folder of the files that only a handout has.
const OWN_FOLDER: &str = "game/instructor/classroom/handout";
/// In the handout's README, the line that the rows of its table of exercises replace.
const EXERCISE_ROWS: &str = "<!-- exercises -->\n";

/// A handout in memory.
pub struct Handout {
    pub files: BTreeMap<String, String>,
    /// A remark for each comment that stayed in English.
    pub untranslated: Vec<String>,
    /// The files that lie among the given ones, and that the handout does not know.
    pub left_out: Vec<String>,
    edition: Edition,
}

impl Handout {
    /// Puts a handout together, in the current language.
    pub fn assemble(
        course: &Course,
        subject: &Subject,
        weights: &Weights,
        dependencies: Dependencies,
    ) -> Result<Self> {
        let mut handout = Self {
            files: BTreeMap::new(),
            untranslated: Vec::new(),
            left_out: Vec::new(),
            edition: Edition::new(weights, subject),
        };
        let wording = Wording::open(course, &handout.edition)?;
        for exercise in Exercise::ALL {
            handout.add_exercise(course, &wording, exercise, subject)?;
        }
        handout.add_pages(course, &wording)?;
        handout.add(print::FILE, print::html(&handout.files, weights, subject)?);
        let workspace = handout.manifest(course, "Cargo.toml")?;
        for folder in manifests::members(&workspace) {
            handout.add_package(course, folder)?;
        }
        handout.add("Cargo.toml", manifests::without_prose(&workspace));
        handout.add_translated(&wording, MAIN, &course.read(MAIN)?);
        for file in MARKED {
            handout.add(file, handout.edition.select(file, &course.read(file)?)?);
        }
        for file in COPIED {
            handout.add(*file, course.read(file)?);
        }

        handout.add(Subject::FILE, subject.to_toml());
        handout.add(Weights::FILE, weights.to_toml());
        handout.add(Stubs::FILE, Stubs::to_toml(&handout.files));
        handout.add(
            "game/base/text/default-language.txt",
            Language::current().code(),
        );
        handout.add(
            ".cargo/config.toml",
            manifests::config(course, dependencies)?,
        );
        handout.add(
            ".vscode/settings.json",
            course.read(&format!("{OWN_FOLDER}/vscode-settings.json"))?,
        );
        handout.add(".gitignore", "/target\n/submission.zip\n");
        // Cargo refuses a vendored file whose line ends were changed.
        handout.add(
            ".gitattributes",
            format!("/{}/** -text\n", manifests::VENDOR),
        );
        Ok(handout)
    }

    fn add_exercise(
        &mut self,
        course: &Course,
        wording: &Wording,
        exercise: Exercise,
        subject: &Subject,
    ) -> Result<()> {
        self.add_page(course, &format!("{exercise}/README"))?;
        for &step in self.edition.steps() {
            let file = exercise.file(step);
            let source = self
                .edition
                .select(&file, &course.reference(exercise, step)?)?;
            let reference = Reference::read(&file, &source)?;
            let todo = wording.exercises[&exercise].todo.get();
            let task = self.edition.select(&file, &stubs::task(step, todo))?;
            let stub = reference.stub(&task, |given| {
                wording.translate(&file, given, &mut self.untranslated)
            });
            self.add(file, stub);
        }
        let cases = exercise.cases().map_err(Clone::clone)?;
        self.add(exercise.cases_file(), cases.to_string());
        let folder = format!("{exercise}/tests");
        for file in files_of_kind(course, &folder, &[".rs", ".snap"])? {
            let name = &file[folder.len() + 1..];
            if TESTS.contains(&name) || (name.starts_with(SNAPSHOTS) && name.ends_with(".snap")) {
                let mut tests = course.read(&file)?;
                if subject.changes(exercise) {
                    tests = examples::with_snapshots_of_the_subject(&tests);
                }
                self.add_translated(wording, &file, &tests);
            } else {
                self.left_out.push(file);
            }
        }
        Ok(())
    }

    fn add_pages(&mut self, course: &Course, wording: &Wording) -> Result<()> {
        let mut rows = String::new();
        for (exercise, words) in &wording.exercises {
            rows += &format!(
                "| {} | [{exercise}]({exercise}/README.md) | {} |\n",
                words.who.get(),
                words.task.get()
            );
        }
        let readme = page(course, &format!("{OWN_FOLDER}/README"), &self.edition)?;
        self.add(
            "README.md",
            self.edition
                .with_title(&readme.replace(EXERCISE_ROWS, &rows)),
        );
        for name in PAGES {
            self.add_page(course, name)?;
        }
        if self.edition.has_pseudocode {
            self.add_page(course, PSEUDOCODE_PAGE)?;
        }
        Ok(())
    }

    fn add_page(&mut self, course: &Course, name: &str) -> Result<()> {
        self.add(format!("{name}.md"), page(course, name, &self.edition)?);
        Ok(())
    }

    fn manifest(&self, course: &Course, file: &str) -> Result<DocumentMut> {
        let mut manifest = manifests::read(course, file)?;
        if !self.edition.has_pseudocode {
            manifests::drop_interpreter(&mut manifest);
        }
        Ok(manifest)
    }

    fn add_package(&mut self, course: &Course, folder: &str) -> Result<()> {
        let file = format!("{folder}/Cargo.toml");
        let mut manifest = self.manifest(course, &file)?;
        if !course.path(folder).join("src").is_dir() {
            // Such a package is there for its test, which prints the mark sheet.
            for test in manifests::tests(&manifest) {
                let test = format!("{folder}/tests/{test}.rs");
                if course.path(&test).is_file() {
                    self.add(&test, course.read(&test)?);
                }
            }
        } else if Exercise::from_name(folder).is_none() {
            self.add_sources(course, &format!("{folder}/src/"))?;
            let build_script = format!("{folder}/build.rs");
            if course.path(&build_script).is_file() {
                self.add(&build_script, course.read(&build_script)?);
            }
            manifests::drop_tests(&mut manifest);
            manifests::hide_library(&mut manifest);
        }
        self.add(file, manifests::without_prose(&manifest));
        Ok(())
    }

    /// Adds what a package is compiled from: its roots, their modules, and the texts that they include.
    fn add_sources(&mut self, course: &Course, folder: &str) -> Result<()> {
        let mut texts = BTreeMap::new();
        for file in files_of_kind(course, folder, &[".rs", ".txt"])? {
            let name = &file[folder.len()..];
            if !Path::new(name).ends_with(UNIT_TESTS) {
                let text = course.read(&file)?;
                texts.insert(
                    name.to_owned(),
                    without_unit_tests(&text).replace("#[cfg(test)]\nmod tests;\n", ""),
                );
            }
        }
        if !self.edition.has_pseudocode
            && let Some(replacement) = texts.remove(&format!("{INTERPRETED}{RUST_ONLY}"))
        {
            texts.retain(|name, _| !name.starts_with(INTERPRETED));
            texts.insert(format!("{INTERPRETED}mod.rs"), replacement);
        }
        let roots = ["lib.rs", "main.rs"];
        let code = String::from_iter(roots.iter().filter_map(|&root| texts.get(root).cloned()));
        let nearby = texts
            .iter()
            .map(|(name, text)| (name.clone(), text.as_bytes().into()));
        let source = Source::new(code.as_bytes()).with_modules(nearby.collect());
        let mut compiled = Vec::from(roots);
        compiled.extend(source.modules().map(|(name, _)| name));

        for (name, text) in &texts {
            let file_name = name.rsplit('/').next().unwrap_or_default();
            let inclusion = format!("include_str!(\"{file_name}\")");
            let mut code = compiled.iter().filter_map(|&name| texts.get(name));
            if compiled.contains(&name.as_str()) || code.any(|code| code.contains(&inclusion)) {
                self.add(format!("{folder}{name}"), text);
            } else {
                self.left_out.push(format!("{folder}{name}"));
            }
        }
        Ok(())
    }

    fn add_translated(&mut self, wording: &Wording, file: &str, source: &str) {
        let source = wording.translate(file, source, &mut self.untranslated);
        self.add(file, source);
    }

    fn add(&mut self, name: impl Into<String>, text: impl Into<String>) {
        self.files.insert(name.into(), text.into());
    }
}

/// A module of tests that has no file to itself is the last item of its file.
fn without_unit_tests(source: &str) -> &str {
    let Some((code, _)) = source.split_once("\nmod tests {") else {
        return source;
    };
    code.rsplit_once("\n#[cfg(")
        .map_or(source, |(code, _)| code)
}

/// The files under `folder` that have one of these endings. Hidden files and an editor's backups
/// are left out.
fn files_of_kind(course: &Course, folder: &str, endings: &[&str]) -> Result<Vec<String>> {
    let mut names = course.files_in(folder)?;
    names
        .retain(|name| endings.iter().any(|ending| name.ends_with(ending)) && !name.contains("/."));
    Ok(names)
}

/// A page in the current language, which is then the only one: its links lose their `.fr`. One that was
/// written in one language serves for both.
fn page(course: &Course, name: &str, edition: &Edition) -> Result<String> {
    let mut file = format!("{name}{}", Text(".md", ".fr.md"));
    let other = format!("{name}{}", Text(".fr.md", ".md"));
    if !course.path(&file).exists() && course.path(&other).exists() {
        file = other;
    }
    let page = edition.select(&file, &course.read(&file)?)?;
    let mut paragraphs: Vec<&str> = page.split("\n\n").collect();
    paragraphs.retain(|paragraph| {
        !LANGUAGE_LINKS
            .iter()
            .any(|link| paragraph.starts_with(link))
    });
    Ok(edition.with_notice(&paragraphs.join("\n\n").replace(".fr.md", ".md")))
}
