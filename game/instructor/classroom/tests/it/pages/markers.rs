//! The markers for Rust-only handouts do not show, or break anything, when a source is rendered.

use pulldown_cmark::{Options, Parser, html};

use super::{Page, all_pages};

#[test]
fn a_page_renders_as_it_would_without_its_markers() {
    let mut pages = all_pages();
    for name in ["README.md", "README.fr.md"] {
        pages.push(Page::open(&format!(
            "game/instructor/classroom/handout/{name}"
        )));
    }
    // The instructor's guide quotes the markers, to explain them.
    pages.retain(|page| page.text.contains("<!-- if ") && !page.file.contains("instructor"));
    assert!(!pages.is_empty());
    for page in pages {
        let as_it_is = without_comments(&render(&page.text));
        let without_markers = render(&without_comments(&page.text));
        assert_eq!(words(&as_it_is), words(&without_markers), "{}", page.file);
    }
}

fn render(markdown: &str) -> String {
    let mut rendered = String::new();
    html::push_html(
        &mut rendered,
        Parser::new_ext(markdown, Options::ENABLE_TABLES),
    );
    rendered
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split("<!--");
    let mut kept = parts.next().unwrap().to_owned();
    for part in parts {
        let (_, mut rest) = part.split_once("-->").unwrap();
        if kept.ends_with('\n') {
            rest = rest.strip_prefix('\n').unwrap_or(rest);
        }
        kept += rest;
    }
    kept
}

fn words(html: &str) -> Vec<&str> {
    html.split_whitespace().collect()
}
