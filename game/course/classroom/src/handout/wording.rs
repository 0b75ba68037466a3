//! `handout/wording.toml`: the stubs' tasks, and the French of the comments.

use std::io;

use checks::Exercise;
use text::{Language, tr};
use toml_edit::DocumentMut;

use crate::course::Course;

const FILE: &str = "game/course/classroom/handout/wording.toml";

pub(super) struct Wording(DocumentMut);

impl Wording {
    pub fn open(course: &Course) -> io::Result<Self> {
        super::manifests::document(course, FILE).map(Self)
    }

    pub fn todo(&self, exercise: Exercise) -> io::Result<&str> {
        let keys = ["todo", exercise.name(), Language::current().code()];
        self.get(&keys).ok_or_else(|| io::Error::other(tr!("{FILE}: add {}", "{FILE} : ajoutez {}", keys.join("."))))
    }

    /// `source` with its comments in the current language. One that has no French stays, with a remark.
    pub fn translate(&self, file: &str, source: &str, remarks: &mut Vec<String>) -> String {
        let lines: Vec<&str> = source.lines().collect();
        let mut translated = String::new();
        for block in lines.chunk_by(|one, next| comment_start(one) == comment_start(next)) {
            let french =
                comment_start(block[0]).filter(|_| Language::current() == Language::French).and_then(|start| {
                    let english = block.iter().map(|line| line[start.len()..].trim()).collect::<Vec<_>>().join(" ");
                    let french = self.get(&["comments", &english]);
                    if french.is_none() {
                        remarks.push(tr!(
                            "{file}: add the French of this comment to {FILE}: {english}",
                            "{file} : ajoutez à {FILE} le français de ce commentaire : {english}"
                        ));
                    }
                    Some(french?.lines().map(|line| format!("{start} {line}\n")).collect())
                });
            translated += &french.unwrap_or_else(|| block.join("\n") + "\n");
        }
        translated
    }

    fn get(&self, keys: &[&str]) -> Option<&str> {
        keys.iter().try_fold(self.0.as_item(), |item, key| item.get(key))?.as_str()
    }
}

/// The indent and the slashes of a line that is only a comment.
fn comment_start(line: &str) -> Option<&str> {
    let marker = ["//!", "///", "//"].into_iter().find(|marker| line.trim_start().starts_with(marker))?;
    Some(&line[..line.len() - line.trim_start().len() + marker.len()])
}
