//! How much of a program an answer is, whether or not it runs.

use checks::{Exercise, Source, Step};

use crate::code::Code;

/// What programs are made of: the meanings of each sort of token, and how much one counts.
#[rustfmt::skip]
const INGREDIENTS: [(&[&str], usize); 5] = [
    (&["for", "while", "loop", "repeat", "if", "else_if", "match", "|"], 3),
    (&["==", "!=", "<", "<=", ">", ">=", "&&", "||", "=>", "else"], 1),
    (&["["], 1),
    (&["(", "print", "print_in_line"], 1),
    (&["=", "+=", "++"], 1),
];

/// The share of a whole program's loops, tests, indexes, calls and assignments that an answer has.
/// Prose, comments and a stub have none.
pub fn amount_written(answer: &Source, whole: &Source, step: Step) -> f64 {
    let in_whole = ingredients(whole, step);
    let pairs = ingredients(answer, step).into_iter().zip(in_whole);
    let shared: usize = pairs.map(|(has, needs)| has.min(needs)).sum();
    shared as f64 / in_whole.iter().sum::<usize>().max(1) as f64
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

/// Whether the function of an answer names any of its parameters. One that does not cannot depend on them.
pub fn names_its_parameters(source: &Source, exercise: Exercise, step: Step) -> bool {
    let text = text::decode(source.root());
    let code = Code::new(&text, step);
    let Some(function) = code.answer_to(exercise) else {
        return true;
    };
    let is_parameter = |at| {
        function
            .parameters
            .iter()
            .any(|parameter| parameter.name == code.meaning(at))
    };
    function.parameters.is_empty() || function.body.clone().any(is_parameter)
}
