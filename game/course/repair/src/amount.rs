//! How much of a program an answer is, whether or not it runs.

use checks::{Call, Exercise, Source, Step};

use crate::code::{Code, Sort};

/// What programs are made of: the meanings of each sort of token, and how much one counts.
#[rustfmt::skip]
const INGREDIENTS: [(&[&str], usize); 5] = [
    (&["for", "while", "loop", "repeat", "if", "else_if", "match", "|"], 3),
    (&["==", "!=", "<", "<=", ">", ">=", "&&", "||", "=>", "else"], 1),
    (&["["], 1),
    (&["(", "print", "print_in_line"], 1),
    (&["=", "+=", "++"], 1),
];

/// The share of a usual program's loops, tests, indexes, calls and assignments that an answer has. Prose,
/// comments and a stub have none.
pub fn amount_written(answer: &Source, exercise: Exercise, step: Step) -> f64 {
    let usual = match exercise {
        Exercise::GenerateGrid => [6, 0, 1, 3, 2],
        Exercise::Neighbours => [12, 9, 2, 2, 4],
        Exercise::DrawGame => [9, 1, 1, 4, 1],
        Exercise::Grow => [9, 4, 4, 3, 3],
        #[allow(unreachable_patterns, reason = "an instructor may add exercises")]
        _ => [6, 1, 1, 1, 2],
    };
    let pairs = ingredients(answer, step).into_iter().zip(usual);
    let shared: usize = pairs.map(|(has, needs)| has.min(needs)).sum();
    shared as f64 / usual.iter().sum::<usize>() as f64
}

fn ingredients(source: &Source, step: Step) -> [usize; INGREDIENTS.len()] {
    let mut counts = [0; INGREDIENTS.len()];
    let modules = source.modules().map(|(_, bytes)| bytes);
    for file in std::iter::once(source.root()).chain(modules) {
        let text = text::decode(file);
        let code = Code::new(&text, step);
        for at in (0..code.tokens.len()).filter(|&at| code.is_live(at)) {
            for (count, (meanings, worth)) in counts.iter_mut().zip(INGREDIENTS) {
                if meanings.contains(&code.meaning(at)) {
                    *count += worth;
                }
            }
        }
    }
    counts
}

/// Whether an answer may read a cell, or make a draw, going by its words alone. To compare the whole grid
/// with one that is written in, or to take its size, is not to read it.
pub fn reads_its_input(source: &Source, exercise: Exercise, step: Step) -> bool {
    let modules = source.modules().map(|(_, bytes)| bytes);
    std::iter::once(source.root()).chain(modules).any(|file| {
        let text = text::decode(file);
        let code = Code::new(&text, step);
        let mut names = code.live(Sort::Name);
        let goes_round = |at| code.is_live(at) && starts_a_loop(&code, at);
        // Only the count around one cell can do without a loop.
        if !matches!(exercise.example(), Call::Neighbours { .. })
            && !(0..code.tokens.len()).any(goes_round)
            && code.functions().len() < 2
        {
            return false;
        }
        if exercise.is_random() {
            let is_a_draw = |name: String| text::speaks_of_chance(&name) || name.contains("rng");
            return names.any(|at| is_a_draw(text::fold(code.meaning(at))));
        }
        names.any(|at| reads_at(&code, at, exercise))
    })
}

/// A closure counts as one, but an "or" has the same sign.
fn starts_a_loop(code: &Code, at: usize) -> bool {
    match code.meaning(at) {
        "for" | "while" | "loop" | "repeat" => true,
        "|" | "||" => matches!(code.meaning_before(at), "(" | "," | "=" | "move"),
        _ => false,
    }
}

/// Whether the name at this token is indexed by something that varies, gone through, or handed to the
/// function that the exercise may call.
fn reads_at(code: &Code, at: usize, exercise: Exercise) -> bool {
    const WALKS: [&str; 8] = [
        "iter",
        "iter_mut",
        "into_iter",
        "get",
        "concat",
        "windows",
        "split_at",
        "first",
    ];
    let name = code.meaning(at);
    let mut end = at + 1;
    while code.meaning(end) == "[" {
        end = code.after(end);
    }
    let has_varying_index = (at + 1..end).any(|index| code.tokens[index].sort == Sort::Name);
    let before = text::fold(code.meaning_before(at - usize::from(code.meaning_before(at) == "&")));
    let is_gone_through = matches!(&*before, "in" | "dans" | "de" | "of")
        && matches!(code.meaning(end), "{" | ";" | "then");
    let is_the_needed = exercise
        .needs()
        .is_some_and(|needed| needed.function(code.step).eq_ignore_ascii_case(name));
    has_varying_index || is_gone_through || is_the_needed || WALKS.contains(&name)
}
