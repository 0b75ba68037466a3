//! An answer, with the edits that were made to it so far.

use std::collections::BTreeMap;

use checks::{Exercise, Source, Step};
use text::tr;

use crate::code::Code;
use crate::edit::{Edit, Splice};
use crate::finding::{Change, Finding};
use crate::kind::SIGN;
use crate::signs;

#[derive(Clone)]
pub struct Draft {
    pub step: Step,
    /// The root, then its modules.
    pub files: Vec<File>,
    /// One for each kind of edit that was made.
    pub findings: Vec<Finding>,
}

#[derive(Clone)]
pub struct File {
    /// Its path from the top of a workspace.
    pub path: String,
    pub text: String,
    /// For each line, the number of the student's line that it comes from.
    origins: Vec<usize>,
}

impl Draft {
    pub fn new(source: &Source, exercise: Exercise, step: Step) -> Self {
        let file = |(path, bytes)| {
            let mut text = text::decode(bytes).replace("\r\n", "\n");
            if !text.ends_with('\n') {
                text.push('\n');
            }
            File {
                path,
                origins: (1..=text.split('\n').count()).collect(),
                text,
            }
        };
        Self {
            step,
            files: source.files(exercise, step).into_iter().map(file).collect(),
            findings: Vec::new(),
        }
    }

    pub fn code(&self, file: usize) -> Code<'_> {
        Code::new(&self.files[file].text, self.step)
    }

    /// The text of every file, by which two drafts are known to be the same.
    pub fn whole_text(&self) -> String {
        self.files.iter().map(|file| file.text.as_str()).collect()
    }

    pub fn source(&self) -> Source {
        self.source_with(str::to_owned)
    }

    /// The source, with each file passed through `rewrite`.
    pub fn source_with(&self, rewrite: impl Fn(&str) -> String) -> Source {
        let mut modules = BTreeMap::new();
        for module in &self.files[1..] {
            let (_, path) = module.path.split_once("/src/").unwrap_or_default();
            modules.insert(path.to_owned(), rewrite(&module.text).into_bytes().into());
        }
        Source::new(rewrite(&self.files[0].text).into_bytes()).with_modules(modules)
    }

    /// The draft after an edit to one of its files, unless the edit's parts overlap.
    pub fn edited(&self, index: usize, edit: &Edit) -> Option<Self> {
        let old = &self.files[index];
        let new = old.spliced(&edit.splices)?;
        let mut changes: Vec<Change> = Vec::new();
        for splice in &edit.splices {
            let change = old.change(splice, &new, index > 0);
            // Of an edit that moves or adds lines, only the first place tells where the mistake is.
            if changes.is_empty() || (change.mended.is_some() && changes[0].mended.is_some()) {
                changes.push(change);
            }
        }
        let mut draft = self.clone();
        draft.files[index] = new;
        let findings = &mut draft.findings;
        let name = edit.kind.name;
        let position = findings.iter().position(|finding| finding.name == name);
        let position = position.unwrap_or_else(|| {
            findings.push(edit.kind.finding());
            findings.len() - 1
        });
        let finding = &mut findings[position];
        if name == SIGN.name {
            let named = edit
                .splices
                .first()
                .and_then(|first| signs::sentence(&old.text[first.bytes.clone()], &first.text));
            match named {
                Some(named) if finding.changes.is_empty() => finding.sentence = named,
                Some(named) if !finding.sentence.contains(&named) => {
                    finding.sentence += &tr!(", and {named}", ", et {named}")
                }
                _ => {}
            }
        }
        finding.add(changes);
        Some(draft)
    }
}

impl File {
    pub fn spliced(&self, splices: &[Splice]) -> Option<Self> {
        let mut sorted: Vec<&Splice> = splices.iter().collect();
        sorted.sort_by_key(|splice| (splice.bytes.start, splice.bytes.end));
        let mut text = String::new();
        let mut origins = vec![self.origins[0]];
        let mut done = 0;
        let end = Splice {
            bytes: self.text.len()..self.text.len(),
            text: String::new(),
        };
        for splice in sorted.into_iter().chain([&end]) {
            let kept = self.text.get(done..splice.bytes.start)?;
            self.text.get(splice.bytes.clone())?;
            // After a splice that ends a line, the line in progress is the one that is kept.
            if text.ends_with('\n') {
                origins.pop();
                origins.push(self.origin_at(done));
            }
            for (offset, _) in kept.match_indices('\n') {
                origins.push(self.origin_at(done + offset + 1));
            }
            let added_lines = splice.text.matches('\n');
            origins.extend(added_lines.map(|_| self.origin_at(splice.bytes.start)));
            text += kept;
            text += &splice.text;
            done = splice.bytes.end;
        }
        Some(Self {
            path: self.path.clone(),
            text,
            origins,
        })
    }

    fn origin_at(&self, byte: usize) -> usize {
        self.origins[self.text[..byte].matches('\n').count()]
    }

    fn change(&self, splice: &Splice, new: &Self, is_module: bool) -> Change {
        let line = self.origin_at(splice.bytes.start);
        let is_within_line =
            !self.text[splice.bytes.clone()].contains('\n') && !splice.text.contains('\n');
        let lines = new.text.lines().zip(&new.origins);
        let from_there: Vec<&str> = lines
            .filter(|&(_, &origin)| origin == line)
            .map(|(text, _)| text.trim())
            .collect();
        Change {
            module: is_module.then(|| self.path.clone()),
            line,
            mended: match from_there[..] {
                [only] if is_within_line && !only.is_empty() => Some(only.to_owned()),
                _ => None,
            },
        }
    }
}
