//! `sheets.html`: a handout's pages in one file to print, with no script and nothing to fetch.

mod markdown;
mod scheme;

use std::collections::BTreeMap;

use anyhow::Result;
use checks::{Exercise, Subject, Weights};
use serde::Serialize;
use text::{Language, tr};

use self::scheme::Scheme;
use super::edition::Edition;
use crate::grade::page::render;

pub const FILE: &str = "sheets.html";

#[derive(Serialize)]
struct Document {
    language: &'static str,
    title: String,
    /// The lab's README, which the marking scheme follows.
    cover: Sheet,
    scheme: Scheme,
    sheets: Vec<Sheet>,
}

#[derive(Serialize)]
struct Sheet {
    anchor: String,
    html: String,
}

/// `files` are the handout's own, so they are already in its language and its edition.
pub(super) fn html(
    files: &BTreeMap<String, String>,
    weights: &Weights,
    subject: &Subject,
) -> Result<String> {
    // The pseudocode page stays out: each exercise's sheet has the notation that it needs.
    let mut pages = vec!["README.md".to_owned(), "docs/rules.md".to_owned()];
    pages.extend(Exercise::ALL.map(|exercise| format!("{exercise}/README.md")));
    pages.push("docs/bridge.md".to_owned());

    let sheet = |page: &String| Sheet {
        anchor: markdown::anchor(page),
        html: markdown::to_html(page, &files[page], &pages),
    };
    let document = Document {
        language: Language::current().code(),
        title: subject
            .title
            .clone()
            .unwrap_or_else(|| tr!("The Game of Life lab", "TP Jeu de la vie")),
        cover: sheet(&pages[0]),
        scheme: Scheme::new(weights, Edition::new(weights, subject).steps()),
        sheets: pages[1..].iter().map(sheet).collect(),
    };
    Ok(render(include_str!("sheets.html"), &document)?)
}
