//! The Rust names of what the sheet and the student's own pseudocode name.

use checks::{Exercise, Pseudocode, Source, Step, Work, rust_tokens};
use text::tr;

/// Each parameter as the pseudocode names it, then as Rust does.
pub fn parameters(work: &Work, exercise: Exercise) -> Vec<(String, String)> {
    let own = Pseudocode::of(work, exercise).parameters();
    let of_the_sheet = of_the_sheet(exercise);
    if own.len() != of_the_sheet.len() {
        return of_the_sheet;
    }
    own.into_iter()
        .zip(of_the_sheet.into_iter().map(|(_, rust)| rust))
        .collect()
}

fn of_the_sheet(exercise: Exercise) -> Vec<(String, String)> {
    let stub = Work::default().with(
        exercise,
        Step::Pseudocode,
        Source::new(exercise.header().as_bytes()),
    );
    let names = Pseudocode::of(&stub, exercise).parameters();
    names.into_iter().zip(in_rust(exercise)).collect()
}

fn in_rust(exercise: Exercise) -> Vec<String> {
    let header = exercise.rust_header();
    let before_each_type = header
        .split(": ")
        .filter_map(|part| part.rsplit([' ', '(']).next());
    let count = header.matches(": ").count();
    before_each_type.take(count).map(str::to_owned).collect()
}

/// What the exercise may call or ask for, in pseudocode and then in Rust.
pub fn functions(work: &Work, exercise: Exercise) -> Vec<(String, String)> {
    let pair = |pseudocode: &str, rust: &str| (pseudocode.to_owned(), rust.to_owned());
    if exercise.is_random() {
        return vec![pair("Aléatoire(a, b)", "rng.random_range(a..=b)")];
    }
    let grid = parameters(work, exercise)
        .first()
        .map_or("grille".to_owned(), |(own, _)| own.clone());
    let mut names = vec![
        pair(&format!("{grid}[y, x]"), "grid[y][x]"),
        pair(&format!("Hauteur({grid})"), "grid.len()"),
        pair(&format!("Largeur({grid})"), "grid[0].len()"),
    ];
    if let Some(needed) = exercise.needs() {
        let call = format!(
            "{}({})",
            needed.function(Step::Rust),
            in_rust(needed).join(", ")
        );
        names.push(pair(needed.function(Step::Pseudocode), &call));
    }
    names
}

/// A compiler's error, with the Rust name in place of its lesson if it is about a name of the pseudocode.
pub fn with_rust_name(error: &str, work: &Work, exercise: Exercise) -> Option<String> {
    let (_, quote) = error.split_once("\n\nerror[E0425]: cannot find ")?;
    let unknown = quote.split('`').nth(1)?;
    let names = [
        parameters(work, exercise),
        of_the_sheet(exercise),
        functions(work, exercise),
    ]
    .concat();
    let is_it = |(name, rust): &&(String, String)| {
        let word = name.split('(').next().unwrap_or_default();
        text::fold(word) == text::fold(unknown) && rust != unknown
    };
    let (_, rust) = names.iter().find(is_it)?;
    // They may have renamed that parameter.
    let source = text::decode(work.source(exercise, Step::Rust)?.root());
    let first_word = rust.split(['[', '.', '(']).next();
    rust_tokens::code(&source, 0)
        .iter()
        .find(|token| Some(token.text) == first_word)?;
    Some(tr!(
        "`{unknown}` is a name of the pseudocode.\nIn Rust, here, it is written `{rust}`.\n\nerror[E0425]: cannot find {quote}",
        "`{unknown}` est un nom du pseudocode.\nEn Rust, ici, cela s'écrit `{rust}`.\n\nerror[E0425]: cannot find {quote}"
    ))
}
