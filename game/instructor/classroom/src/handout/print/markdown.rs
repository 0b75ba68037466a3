//! One Markdown page as HTML for paper.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, TextMergeStream, html};
use text::Language;

use crate::handout::columns::{self, Columns};

/// `page` is the file's name in the handout, and `printed` has those of all the pages of the document.
pub(super) fn to_html(page: &str, markdown: &str, printed: &[String]) -> String {
    let mut parser = TextMergeStream::new(Parser::new_ext(markdown, Options::ENABLE_TABLES));
    let mut events = Vec::new();
    while let Some(event) = parser.next() {
        match event {
            Event::Start(Tag::CodeBlock(ref kind)) => {
                let code = take_until(&mut parser, TagEnd::CodeBlock);
                match (kind, &code[..]) {
                    (CodeBlockKind::Fenced(kind), [Event::Text(block)])
                        if &**kind == columns::KIND =>
                    {
                        events.extend(side_by_side(Columns::read(block)));
                    }
                    _ => events.extend(wrap("<pre>", code, "</pre>\n")),
                }
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                let words = take_until(&mut parser, TagEnd::Link);
                events.extend(link(words, &resolve(page, &dest_url), printed));
            }
            // A heading and what follows it are one box, which the style keeps on one page.
            Event::Start(Tag::Heading { .. }) if !events.is_empty() => {
                events.extend([Event::Html("</div><div class=\"part\">\n".into()), event]);
            }
            Event::Text(prose) => events.push(Event::Text(bind_punctuation(&prose).into())),
            // A tag in a sheet is more likely a `Vec<bool>` that lacks its backquotes.
            Event::Html(tag) | Event::InlineHtml(tag) if !tag.starts_with("<!--") => {
                events.push(Event::Text(tag));
            }
            other => events.push(other),
        }
    }
    let mut html = String::new();
    let parts = wrap("<div class=\"part\">\n", events, "</div>");
    html::push_html(&mut html, parts.into_iter());
    html
}

/// The `id` of a page in the document.
pub(super) fn anchor(page: &str) -> String {
    page.trim_end_matches(".md").replace('/', "-")
}

fn take_until<'a>(parser: &mut impl Iterator<Item = Event<'a>>, end: TagEnd) -> Vec<Event<'a>> {
    parser
        .take_while(|event| *event != Event::End(end))
        .collect()
}

fn wrap<'a>(opening: &str, mut events: Vec<Event<'a>>, closing: &'a str) -> Vec<Event<'a>> {
    events.insert(0, Event::Html(opening.to_owned().into()));
    events.push(Event::Html(closing.into()));
    events
}

/// Each language has a box of its own, so that its code can be selected alone.
fn side_by_side(columns: Columns) -> Vec<Event<'static>> {
    let mut boxes = Vec::new();
    for column in columns.0 {
        let title = Event::Text(column.title.into());
        let code = Event::Text(column.lines.join("\n").into());
        boxes.extend(wrap("<figure><figcaption>", vec![title], "</figcaption>"));
        // HTML drops a first newline, which would shift a column that starts with an empty line.
        boxes.extend(wrap("<pre>\n", vec![code], "</pre></figure>"));
    }
    wrap("<div class=\"columns\">", boxes, "</div>\n")
}

/// A link within the document stays one. Paper cannot follow any other, so it names its file.
fn link<'a>(mut words: Vec<Event<'a>>, file: &str, printed: &[String]) -> Vec<Event<'a>> {
    if printed.iter().any(|page| page == file) {
        return wrap(&format!("<a href=\"#{}\">", anchor(file)), words, "</a>");
    }
    let name = Event::Code(file.to_owned().into());
    if matches!(&words[..], [Event::Text(text)] if file.ends_with(&**text)) {
        return vec![name];
    }
    words.extend(wrap(" (", vec![name], ")"));
    words
}

/// The file that a link of `page` leads to, from the top of the handout.
fn resolve(page: &str, link: &str) -> String {
    let target = link.split_once('#').map_or(link, |(file, _)| file);
    if target.is_empty() {
        return page.to_owned();
    }
    let mut path: Vec<&str> = page.split('/').collect();
    path.pop();
    for part in target.split('/') {
        if part == ".." {
            path.pop();
        } else {
            path.push(part);
        }
    }
    path.join("/")
}

/// French sets a space before some signs and inside quotation marks, and a line must not end there.
fn bind_punctuation(prose: &str) -> String {
    if Language::current() != Language::French {
        return prose.to_owned();
    }
    let mut bound = prose.replace("« ", "«\u{a0}");
    for sign in [':', ';', '?', '!', '»'] {
        bound = bound.replace(&format!(" {sign}"), &format!("\u{a0}{sign}"));
    }
    bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(markdown: &str, expected: &str) {
        let printed = ["docs/rules.md".to_owned()];
        let html = Language::French.apply(|| to_html("grow/README.md", markdown, &printed));
        assert!(html.contains(expected), "{html}");
    }

    #[test]
    fn a_link_leads_within_the_document_or_names_its_file() {
        check(
            "[règles](../docs/rules.md#bord)",
            "<a href=\"#docs-rules\">règles</a>",
        );
        check(
            "[guide](../docs/student.md)",
            "<p>guide (<code>docs/student.md</code>)</p>",
        );
        check(
            "[tests/cases.txt](tests/cases.txt)",
            "<p><code>grow/tests/cases.txt</code></p>",
        );
    }

    #[test]
    fn text_stays_text() {
        check("un Vec<bool>", "un Vec&lt;bool&gt;");
        check("```columns\nA   │ B\n<b> │ &mut\n```", "&lt;b&gt;</pre>");
    }

    #[test]
    fn french_spaces_bind_in_prose_only() {
        check("ainsi : `a : b`", "ainsi\u{a0}: <code>a : b</code>");
        check("```text\na : b\n```", "<pre>a : b\n</pre>");
    }
}
