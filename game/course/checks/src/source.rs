//! The text of one answer, and which files belong to it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use crate::rust_tokens::{self, Token};
use crate::{Exercise, Pseudocode, Step};

/// The most levels of folders that are searched inside `src/`. The limit also stops a link that
/// leads back to its own folder.
const MODULE_DEPTH: usize = 8;
const LONGEST_PATH: usize = 200;

/// The answer to one step: a `pseudocode.txt`, or a `lib.rs` and the modules that it declares.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Source {
    root: Arc<[u8]>,
    /// The modules, by their paths from the root's folder, with `/` between the parts.
    modules: BTreeMap<String, Arc<[u8]>>,
}

impl Source {
    /// An answer in one file.
    pub fn new(root: impl Into<Arc<[u8]>>) -> Self {
        Self {
            root: root.into(),
            modules: BTreeMap::new(),
        }
    }

    /// Takes, of the Rust files in and under the root's folder, those that the answer names.
    pub fn with_modules(mut self, mut nearby: BTreeMap<String, Arc<[u8]>>) -> Self {
        nearby.retain(|path, _| is_plain_path(path));
        let mut to_read = vec![self.root.clone()];
        while let Some(file) = to_read.pop() {
            let text = String::from_utf8_lossy(&file);
            let code = rust_tokens::code(&text, 0);
            let named: Vec<String> = nearby
                .keys()
                .filter(|path| names_module(&code, path))
                .cloned()
                .collect();
            for (path, module) in named.iter().filter_map(|path| nearby.remove_entry(path)) {
                to_read.push(module.clone());
                self.modules.insert(path, module);
            }
        }
        self
    }

    /// The answer in a workspace.
    pub fn open(workspace: &Path, exercise: Exercise, step: Step) -> io::Result<Self> {
        let file = workspace.join(exercise.file(step));
        match step {
            Step::Pseudocode => Ok(Self::new(Pseudocode::read(&file)?)),
            Step::Rust => {
                let source = Self::new(fs::read(&file)?);
                let mut nearby = BTreeMap::new();
                collect_rust_files(&file.with_file_name(""), "", &mut nearby);
                Ok(source.with_modules(nearby))
            }
        }
    }

    /// The `pseudocode.txt` or the `lib.rs`.
    pub fn root(&self) -> &[u8] {
        &self.root
    }

    /// Each module, by its path from the root's folder.
    pub fn modules(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.modules
            .iter()
            .map(|(path, bytes)| (path.as_str(), &bytes[..]))
    }

    /// Each file, by its path from the top of a workspace.
    pub fn files(&self, exercise: Exercise, step: Step) -> Vec<(String, &[u8])> {
        let mut files = vec![(exercise.file(step), self.root())];
        for (path, bytes) in self.modules() {
            files.push((format!("{exercise}/src/{path}"), bytes));
        }
        files
    }

    /// Whether the root has a Rust function of this exercise's name.
    pub fn defines_rust_function(&self, exercise: Exercise) -> bool {
        let text = String::from_utf8_lossy(&self.root);
        after_name(&rust_tokens::code(&text, 0), exercise).is_some()
    }

    /// Whether it is still the handout's stub, in any language.
    pub fn is_untouched(&self, exercise: Exercise, step: Step) -> bool {
        match step {
            Step::Pseudocode => Pseudocode::is_untouched(exercise, self.root()),
            Step::Rust => {
                let text = String::from_utf8_lossy(&self.root);
                after_name(&rust_tokens::code(&text, 0), exercise).is_some_and(is_only_a_todo)
            }
        }
    }

    /// The same Rust with all its helpers, but with the stand-in for the exercise's function.
    pub(crate) fn beside_the_stand_in(&self, exercise: Exercise) -> Self {
        let mut text = String::from_utf8_lossy(&self.root).into_owned();
        let code = rust_tokens::code(&text, 0);
        if let Some([after, ..]) = after_name(&code, exercise) {
            let name_end = text[..after.start].trim_end().len();
            text.insert_str(name_end, "_of_the_group");
        }
        text += &format!("\n{}\n", exercise.stand_in_source());
        Self {
            root: text.into_bytes().into(),
            modules: self.modules.clone(),
        }
    }

    /// The line of the first `todo!` in the root, counted from 1.
    pub(crate) fn line_of_todo(&self) -> Option<usize> {
        let text = String::from_utf8_lossy(&self.root);
        let code = rust_tokens::code(&text, 0);
        let todo = code
            .windows(2)
            .find(|pair| starts_with(pair, &["todo", "!"]))?;
        Some(text[..todo[0].start].matches('\n').count() + 1)
    }
}

fn starts_with(code: &[Token], words: &[&str]) -> bool {
    let start = code.iter().take(words.len());
    start.map(|token| token.text).eq(words.iter().copied())
}

/// What follows the name of the exercise's function.
fn after_name<'c>(code: &'c [Token<'c>], exercise: Exercise) -> Option<&'c [Token<'c>]> {
    let header = ["fn", exercise.function(Step::Rust)];
    let at = code
        .windows(2)
        .position(|pair| starts_with(pair, &header))?;
    Some(&code[at + header.len()..])
}

/// Whether a function ends with the `todo!` that it starts with.
fn is_only_a_todo(function: &[Token]) -> bool {
    let Some(opening) = function.iter().position(|token| token.text == "{") else {
        return false;
    };
    let mut depth = 0;
    let mut outside_brackets = Vec::new();
    for token in &function[opening + 1..] {
        if depth == 0 && token.text != ";" {
            outside_brackets.push(*token);
        }
        depth += token.nesting();
    }
    starts_with(&outside_brackets, &["todo", "!", "(", "}"])
}

/// Whether `code` has `mod rules`, or "rules.rs" as in `#[path]`, for a file `rules.rs` or
/// `rules/mod.rs`. One file too many does no harm: the compiler has the last word.
fn names_module(code: &[Token], path: &str) -> bool {
    let module = path.trim_end_matches(".rs").trim_end_matches("/mod");
    let module = module.rsplit('/').next().unwrap_or_default();
    let file_name = path.rsplit('/').next().unwrap_or_default();
    let declares = |three: &[Token]| {
        three[0].text == "mod"
            && three[1].text.trim_start_matches("r#") == module
            && three[2].text == ";"
    };
    let quoted_end = format!("{file_name}\"");
    code.windows(3).any(declares) || code.iter().any(|token| token.text.ends_with(&quoted_end))
}

/// Whether a module can be written under this path, on any system, and stay inside `src/`.
fn is_plain_path(path: &str) -> bool {
    let Some(stem) = path.strip_suffix(".rs") else {
        return false;
    };
    path.len() <= LONGEST_PATH && path != "lib.rs" && stem.split('/').all(is_plain_name)
}

fn is_plain_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "_- ".contains(c);
    !name.is_empty() && name.chars().all(is_plain)
}

/// Adds the Rust files in and under `folder`. One that cannot be read is left out, and the compiler
/// then says that it is missing.
fn collect_rust_files(folder: &Path, prefix: &str, files: &mut BTreeMap<String, Arc<[u8]>>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if path.ends_with(".rs") {
            if let Ok(bytes) = fs::read(entry.path()) {
                files.insert(path, bytes.into());
            }
        } else if prefix.matches('/').count() < MODULE_DEPTH {
            collect_rust_files(&entry.path(), &format!("{path}/"), files);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn modules_of(root: &str, nearby: &[(&str, &str)]) -> Vec<String> {
        let nearby = nearby
            .iter()
            .map(|(path, code)| (path.to_string(), code.as_bytes().into()))
            .collect();
        let source = Source::new(root.as_bytes()).with_modules(nearby);
        source.modules().map(|(path, _)| path.to_owned()).collect()
    }

    #[test]
    fn modules_are_followed_down_and_drafts_are_left() {
        let nearby = [
            ("rules/mod.rs", "pub(crate) mod birth ;"),
            ("rules/birth.rs", "#[path = \"../odd name.rs\"] mod odd;"),
            ("odd name.rs", ""),
            ("old.rs", ""),
            ("rule.rs", ""),
        ];
        assert_eq!(
            modules_of("mod rules;\n// mod old;", &nearby),
            ["odd name.rs", "rules/birth.rs", "rules/mod.rs"]
        );
    }

    #[test]
    fn a_stub_in_a_comment_or_a_text_hides_no_answer() {
        let is_untouched =
            |text: String| Source::new(text.as_bytes()).is_untouched(Exercise::Grow, Step::Rust);
        let stub =
            "pub fn grow(grid: &mut Vec<Vec<bool>>) { /* here */ todo!(\"a) {}\", grid.len()); }";
        let answer = "pub fn grow(grid: &mut Vec<Vec<bool>>) { grid.reverse() }";
        assert!(is_untouched(format!("{stub} // {answer}")));
        assert!(is_untouched(format!("/* {answer} */ {stub}")));
        assert!(!is_untouched(format!("/* {stub} */ {answer}")));
        assert!(!is_untouched(format!(
            "const STUB: &str = {stub:?}; {answer}"
        )));
    }

    #[test]
    fn no_module_lies_outside_its_folder() {
        let nearby = [
            ("../up.rs", ""),
            ("/up.rs", ""),
            ("C:/up.rs", ""),
            ("a\\..\\up.rs", ""),
            ("lib.rs", ""),
        ];
        assert_eq!(modules_of("mod up; mod lib; \"up.rs\"", &nearby), [""; 0]);
    }
}
