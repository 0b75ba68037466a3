//! What the course's pages show is what the programs give. The lab has such tests of its own pages.

mod bridge;
mod guides;
mod links;
mod markers;
mod sheets;

use std::fs;

use checks::Exercise;
use text::Language;

use crate::fixtures::kit_folder;

/// A Markdown file of the kit.
struct Page {
    file: String,
    text: String,
}

/// What stands between two fences.
struct Block<'a> {
    /// The word after the opening fence, such as `rust`.
    kind: &'a str,
    text: &'a str,
    /// The prose between the previous block and this one.
    introduction: &'a str,
}

fn all_pages() -> Vec<Page> {
    let mut pages = vec![Page::open("README.md")];
    for folder in Exercise::ALL
        .map(Exercise::name)
        .into_iter()
        .chain(["docs"])
    {
        for entry in fs::read_dir(kit_folder().join(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            if name.ends_with(".md") {
                pages.push(Page::open(&format!("{folder}/{name}")));
            }
        }
    }
    pages
}

impl Page {
    fn open(file: &str) -> Self {
        Self {
            file: file.to_owned(),
            text: fs::read_to_string(kit_folder().join(file)).unwrap(),
        }
    }

    /// `stem` is its path without `.md`.
    fn in_language(stem: &str, language: Language) -> Self {
        match language {
            Language::English => Self::open(&format!("{stem}.md")),
            Language::French => Self::open(&format!("{stem}.fr.md")),
        }
    }

    fn blocks(&self) -> Vec<Block<'_>> {
        let parts: Vec<&str> = self.text.split("```").collect();
        let mut blocks = Vec::new();
        for pair in parts.chunks_exact(2) {
            let (kind, text) = pair[1].split_once('\n').unwrap();
            blocks.push(Block {
                kind,
                text,
                introduction: pair[0],
            });
        }
        blocks
    }

    /// The one block that has `words`.
    #[track_caller]
    fn block_with(&self, words: &str) -> &str {
        let mut blocks = self.blocks();
        blocks.retain(|block| block.text.contains(words));
        assert_eq!(blocks.len(), 1, "blocks of {} with {words:?}", self.file);
        blocks[0].text
    }

    /// The block that has `words` is found, whole, in `output`.
    #[track_caller]
    fn assert_quotes(&self, words: &str, output: &str) {
        let block = self.block_with(words);
        let file = &self.file;
        assert!(
            output.contains(block),
            "{file} shows:\n{block}\nbut the program gives:\n{output}"
        );
    }
}
