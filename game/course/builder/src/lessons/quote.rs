//! rustc's own words, set out for a narrow screen.
//!
//! Its advice is left out, since it often leads a beginner astray: it clones a row that should be made
//! anew, and turns `0,5` into `0.0,5`.

use text::{Excerpt, printable, shortened, tr};

use crate::diagnostic::{Diagnostic, Span};

const MOST_LABELS: usize = 3;
const LONGEST_SENTENCE: usize = 200;

/// The message, the line to look at, and what rustc writes under that line and under others.
pub(crate) fn quoted(diagnostic: &Diagnostic) -> String {
    let code = diagnostic.code().filter(|code| code.starts_with('E'));
    let code = code.map(|code| format!("[{code}]")).unwrap_or_default();
    let message = shortened(&diagnostic.message, LONGEST_SENTENCE);
    let mut quote = format!("{}{code}: {message}", diagnostic.level);
    let Some(focus) = focus(diagnostic) else {
        return printable(&quote);
    };
    quote += &format!(
        "\n  --> {}:{}{}",
        focus.file(),
        focus.line_start,
        excerpt(focus)
    );

    let mut spans: Vec<&Span> = diagnostic.spans.iter().collect();
    spans.sort_by_key(|span| !span.is_primary);
    let labels = spans.into_iter().filter_map(|span| {
        let place =
            Some(span.outside_libraries()).filter(|place| place.file_name == focus.file_name)?;
        Some((
            place.line_start,
            span.label.as_deref().filter(|label| !label.is_empty())?,
        ))
    });
    for (number, label) in labels.take(MOST_LABELS) {
        quote += &tr!(
            "\n  line {number}: {}",
            "\n  ligne {number} : {}",
            shortened(label, LONGEST_SENTENCE)
        );
    }
    printable(&quote)
}

/// rustc marks the header of a function whose last `;` is one too many. The line to change is that one.
fn focus(diagnostic: &Diagnostic) -> Option<&Span> {
    let mut helps = diagnostic.children.iter();
    let semicolon = helps.find(|help| help.message.starts_with("remove this semicolon"));
    let span = semicolon.and_then(Diagnostic::primary_span);
    span.or(diagnostic.primary_span())
        .map(Span::outside_libraries)
}

fn excerpt(span: &Span) -> String {
    let Some(line) = span.text.first() else {
        return String::new();
    };
    let marked = line.highlight_start.saturating_sub(1)..line.highlight_end.saturating_sub(1);
    let Excerpt { text, carets } = Excerpt::new(&line.text, marked);
    format!("\n{:5} | {text}\n      | {carets}", span.line_start)
}
