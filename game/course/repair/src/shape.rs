//! What is left of an answer without its names, comments and layout.

use checks::{Source, Step};

use crate::code::{Code, Sort};

/// A text that is the same for two answers that differ only by their names, comments and layout.
pub fn shape(source: &Source, step: Step) -> String {
    let mut shape = String::new();
    let mut names: Vec<String> = Vec::new();
    let modules = source.modules().map(|(_, bytes)| bytes);
    for file in std::iter::once(source.root()).chain(modules) {
        let text = text::decode(file);
        let code = Code::new(&text, step);
        for (at, token) in code.tokens.iter().enumerate() {
            if !code.is_live(at) || matches!(token.meaning.as_str(), ";" | "then") {
                continue;
            }
            if token.sort == Sort::Name && code.meaning_before(at) != "." {
                let rank = names.iter().position(|name| *name == token.meaning);
                let rank = rank.unwrap_or_else(|| {
                    names.push(token.meaning.clone());
                    names.len() - 1
                });
                shape += &format!("name{rank} ");
            } else {
                shape += &format!("{} ", token.meaning);
            }
        }
    }
    shape
}
