//! One error for all that is not understood in a file: the first thing in full, then a line or two
//! for each of the others.

use text::{fold, shortened, tr};

use crate::error::{Error, Mend, Mended};
use crate::meanings::speaks_of_chance;
use crate::parser::{Flaw, MOST_SHOWN, edited};
use crate::vocabulary::keyword;

/// The most characters of a line that is quoted in brief.
const QUOTED_CHARACTERS: usize = 70;

/// The error for these flaws, if there are any.
pub(crate) fn of(flaws: Vec<Flaw>, file: &str, source: &str) -> Option<Error> {
    let lines: Vec<&str> = source.split('\n').collect();
    let line_of = |flaw: &Flaw| lines[flaw.problem.span.line as usize];
    let mut flaws = flaws.into_iter();
    let mut first = flaws.next()?;
    let advice = way_forward(&first, line_of(&first));
    first.problem.message += &advice;

    let mut others: Vec<Flaw> = flaws.collect();
    let place = |flaw: &Flaw| flaw.problem.span.line;
    others.retain(|flaw| place(flaw) != place(&first));
    others.sort_by_key(place);
    others.dedup_by_key(|flaw| place(flaw));
    if !others.is_empty() {
        first.problem.message += &tr!("\n\nAlso not understood:", "\n\nNon compris également :");
    }
    for flaw in others.iter().take(MOST_SHOWN - 1) {
        first.problem.message += &in_brief(flaw, line_of(flaw));
    }
    if others.len() >= MOST_SHOWN {
        let numbers = others[MOST_SHOWN - 1..].iter();
        let numbers: Vec<String> = numbers.map(|flaw| (place(flaw) + 1).to_string()).collect();
        let numbers = shortened(&numbers.join(", "), QUOTED_CHARACTERS);
        first.problem.message += &tr!("\n  and lines: {numbers}", "\n  et les lignes : {numbers}");
    }
    let mut error = first.problem.in_source(file, source);
    error.mend = first.mend.as_ref().map(|(span, text)| {
        Box::new(Mend {
            line: edited(line_of(&first), *span, text),
            of: match text.trim() {
                word if !word.chars().all(char::is_alphabetic) || word.is_empty() => Mended::Sign,
                word if keyword(word).is_some() && !first.is_about_blocks() => Mended::Keyword,
                _ => Mended::Name,
            },
        })
    });
    let flawed = [&first].into_iter().chain(&others);
    error.flawed_lines = flawed.map(|flaw| place(flaw) as usize).collect();
    Some(error)
}

fn way_forward(flaw: &Flaw, line: &str) -> String {
    if let Some(mended) = mended(flaw, line) {
        return tr!("\nTry:\n    {mended}", "\nEssayez :\n    {mended}");
    }
    let has_call = line.contains('(');
    let mut words = line.split(|character: char| !character.is_alphabetic());
    if !has_call && words.any(|word| speaks_of_chance(&fold(word))) {
        return tr!(
            "\nA draw is written Random(a, b): a whole number from a to b, both included.",
            "\nUn tirage s'écrit Aléatoire(a, b) : un entier de a à b, bornes comprises."
        );
    }
    String::new()
}

fn in_brief(flaw: &Flaw, line: &str) -> String {
    let number = flaw.problem.span.line + 1;
    let what = flaw.problem.message.lines().next().unwrap_or_default();
    let mut brief = tr!("\n  line {number}: {what}", "\n  ligne {number} : {what}");
    if let Some(mended) = mended(flaw, line) {
        let mended = shortened(&mended, QUOTED_CHARACTERS);
        brief += &tr!("\n    Try: {mended}", "\n    Essayez : {mended}");
    }
    brief
}

fn mended(flaw: &Flaw, line: &str) -> Option<String> {
    const LONGEST: usize = 300;
    let (span, text) = flaw.mend.as_ref().filter(|_| line.len() <= LONGEST)?;
    Some(edited(line, *span, text).trim().replace('\t', " "))
}
