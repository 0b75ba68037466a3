//! One error for all that is not understood in a file: the first thing in full, then a line or two
//! for each of the others.

use text::{fold, shortened, tr};

use crate::error::{Error, Mend, Mended};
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
    // What was said of one line is not said again of another.
    let mut said = vec![headline(&first).to_owned()];
    let mut numbers = Vec::new();
    for flaw in &others {
        if said.len() >= MOST_SHOWN || said.iter().any(|said| said == headline(flaw)) {
            numbers.push((place(flaw) + 1).to_string());
        } else {
            said.push(headline(flaw).to_owned());
            first.problem.message += &in_brief(flaw, line_of(flaw));
        }
    }
    if !numbers.is_empty() {
        let numbers = shortened(&numbers.join(", "), QUOTED_CHARACTERS);
        first.problem.message += &tr!("\n  more lines: {numbers}", "\n  autres lignes : {numbers}");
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
    let words = Vec::from_iter(
        line.split(|character: char| !character.is_alphabetic())
            .map(fold),
    );
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
    if has(&["existe", "exists"]) {
        return tr!(
            "\nTo know whether a cell exists, compare each of its indexes with 0 and with the size.",
            "\nPour savoir si une case existe, comparez chacun de ses indices à 0 et à la taille."
        );
    }
    if has(&["chaque", "each"]) && has(&["case", "cellule", "cell"]) {
        return tr!(
            "\nTo visit every cell, write one Pour over the rows, and inside it another over the columns.",
            "\nPour visiter chaque case, écrivez un Pour sur les lignes, et dedans un autre sur les colonnes."
        );
    }
    if !line.contains('(') && words.iter().any(|word| text::speaks_of_chance(word)) {
        return tr!(
            "\nA draw is written Random(a, b): a whole number from a to b, both included.",
            "\nUn tirage s'écrit Aléatoire(a, b) : un entier de a à b, bornes comprises."
        );
    }
    String::new()
}

fn headline(flaw: &Flaw) -> &str {
    flaw.problem.message.lines().next().unwrap_or_default()
}

fn in_brief(flaw: &Flaw, line: &str) -> String {
    let number = flaw.problem.span.line + 1;
    let what = headline(flaw);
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
