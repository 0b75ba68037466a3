//! Rewrites a line that is not understood, where one small edit is enough to make it so.

use text::closest;

use super::cursor::Cursor;
use super::parse_tokens;
use super::recovery::{Flaw, Sort};
use super::relations::eat_relation;
use crate::error::Span;
use crate::lab::Lab;
use crate::lexer::{self, Kind};
use crate::words;

/// The most flaws that an error gives with their causes.
pub(crate) const MOST_SHOWN: usize = 10;
/// A longer line is not worth trying edits on.
const LONGEST_LINE: usize = 300;
/// Lines to go before the one that is tried, so that a `Sinon` or a `Jusqu'à` on it is read.
const CONTEXT: &str = "Répéter\n Si Vrai Alors\n  x = 0\n";

type Edit = (Span, String);

pub(super) fn find_mends(flaws: &mut [Flaw], source: &str, lab: &Lab) {
    for flaw in flaws.iter_mut().take(MOST_SHOWN) {
        let span = flaw.problem.span;
        let line = source
            .split('\n')
            .nth(span.line as usize)
            .unwrap_or_default();
        let is_worth_it =
            flaw.mend.is_none() && flaw.sort != Sort::Blocks && line.len() <= LONGEST_LINE;
        if is_worth_it && !is_understood(line, lab) {
            let mut edits = edits(line, span).into_iter();
            flaw.mend = edits.find(|(span, text)| is_understood(&edited(line, *span, text), lab));
        }
    }
}

fn is_understood(line: &str, lab: &Lab) -> bool {
    let tokens = lexer::tokens(&format!("{CONTEXT} {}", line.trim_start()));
    let flaws = parse_tokens(&tokens, lab).flaws;
    flaws.iter().all(|flaw| flaw.sort == Sort::Blocks)
}

/// What the student may have meant, given where the parser stopped. The likeliest comes first.
fn edits(line: &str, fault: Span) -> Vec<Edit> {
    let tokens = lexer::tokens(line);
    let first = Cursor::new(&tokens);
    let Some(last) = first.rest().last() else {
        return Vec::new();
    };
    let at = first.rest().find(|token| token.span().start >= fault.start);
    let at = at.unwrap_or(last.next());

    let mut edits = respellings(first, at);
    edits.extend(brackets_and_quotes(at, last));
    edits.extend(signs(line, first, at, last));
    if first.at(words::FOR) && !first.next().at(words::EACH) {
        let links = if first.folded() == "for" {
            ["to", "from"]
        } else {
            ["à", "de"]
        };
        for link in links {
            edits.push(before(at, &format!("{link} ")));
            edits.push(replacing(at, &format!(" {link} ")));
        }
    }
    edits
}

fn respellings(first: Cursor, at: Cursor) -> Vec<Edit> {
    let nearest = |word: Cursor, keywords: &[&'static str]| {
        let keyword = closest(word.word()?, keywords.iter().copied())?;
        Some(replacing(word, keyword))
    };
    let mut edits = Vec::new();
    if at.place() == first.place() {
        edits.extend(nearest(first, words::SUGGESTED));
    }
    edits.extend(nearest(
        at,
        &["Alors", "Faire", "Then", "Pas", "allant", "mod", "div"],
    ));
    edits
}

fn brackets_and_quotes(at: Cursor, last: Cursor) -> Vec<Edit> {
    let starter = at
        .rest()
        .find(|word| word.at_any(&[words::THEN, words::DO]));
    let value_end = starter.map_or(last, Cursor::previous);
    match at.kind() {
        Kind::Symbol("(") => vec![after(value_end, ")")],
        Kind::Symbol("[") => vec![after(value_end, "]")],
        Kind::Symbol(")") => vec![replacing(at, ""), replacing(at, "]")],
        Kind::Symbol("]") => vec![replacing(at, ""), replacing(at, ")")],
        _ if at.at_unclosed_text() => {
            let end = at.span().end;
            let closings = [end - 1, end]
                .into_iter()
                .skip(usize::from(!at.previous().at_symbol("(")));
            let closed =
                |place| ["\"", "'", "»"].map(|quote| (empty_span(place), quote.to_owned()));
            closings.flat_map(closed).collect()
        }
        _ => Vec::new(),
    }
}

fn signs(line: &str, first: Cursor, at: Cursor, last: Cursor) -> Vec<Edit> {
    let text_of = |from: Cursor, to: Cursor| -> String {
        let characters = line.chars().take(to.span().end as usize);
        characters.skip(from.span().start as usize).collect()
    };
    let previous = at.previous();
    let mut edits = Vec::new();
    if at.at_decimal_comma() {
        edits.push(replacing(at, "."));
    }
    if at.at_symbol("*") {
        let follows_a_cell = previous.place() > first.place() && previous.previous().at_symbol("]");
        edits.push(replacing(at, if follows_a_cell { "Vrai" } else { "\"*\"" }));
    }
    if at.at(&["x", "fois", "times"]) {
        edits.push(replacing(at, "*"));
    }
    if at.at_symbol(">") && previous.at_symbol("=") {
        edits.push((previous.span().to(at.span()), ">=".to_owned()));
    }
    // `2x`.
    if matches!(previous.kind(), Kind::Integer(_)) && previous.touches_next() && !at.at_line_end() {
        edits.push(before(at, " * "));
    }
    // `Si n < 2 OU > 3`.
    let subject = first.rest().skip(1).find(|token| token.word().is_some());
    if let Some(name) = subject.filter(|name| eat_relation(&mut name.next()).is_some())
        && previous.at_any(&[words::AND, words::OR])
    {
        edits.push(before(at, &format!("{} ", text_of(name, name))));
    }
    if at.place() == first.place() {
        let sign = first.next().after_brackets();
        if sign.at_symbol("==") || sign.at_symbol("<") {
            edits.push(replacing(sign, "="));
        }
        // `n + 1`, alone on its line.
        if first.word().is_some() && (sign.at_symbol("+") || sign.at_symbol("-")) {
            edits.push(before(first, &format!("{} = ", text_of(first, first))));
        }
        // `n + 1 → n`.
        let arrow = last.previous();
        if last.word().is_some() && arrow.at_symbol("→") && arrow.place() > first.place() {
            let value = text_of(first, arrow.previous());
            let whole = first.span().to(last.span());
            edits.push((whole, format!("{} = {value}", text_of(last, last))));
        }
    }
    edits
}

fn replacing(token: Cursor, text: &str) -> Edit {
    (token.span(), text.to_owned())
}

fn before(token: Cursor, text: &str) -> Edit {
    (empty_span(token.span().start), text.to_owned())
}

fn after(token: Cursor, text: &str) -> Edit {
    (empty_span(token.span().end), text.to_owned())
}

fn empty_span(column: u32) -> Span {
    Span {
        line: 0,
        start: column,
        end: column,
    }
}

/// The line with `text` in place of what `span` covers.
pub(crate) fn edited(line: &str, span: Span, text: &str) -> String {
    let before: String = line.chars().take(span.start as usize).collect();
    let after: String = line.chars().skip(span.end as usize).collect();
    if text.starts_with(' ') && text.ends_with(' ') {
        return format!("{}{text}{}", before.trim_end(), after.trim_start());
    }
    format!("{before}{text}{after}")
}
