//! Right answers to any subject, and the usual mistakes in them.

use checks::{Exercise, Step, Subject};

use crate::fixtures::right;

/// `n = 2 OU n = 3`, with these signs.
fn is_among(counts: u16, equals: &str, or: &str) -> String {
    let counts = (0..=8).filter(|count| counts >> count & 1 == 1);
    let tests = Vec::from_iter(counts.chain([9]).map(|count| format!("n {equals} {count}")));
    tests.join(or)
}

pub fn right_for(subject: &Subject, exercise: Exercise, step: Step) -> String {
    let rules = subject.rules;
    let usual = right(exercise, step);
    let header = exercise.header();
    match (exercise, step) {
        (Exercise::GenerateGrid, Step::Rust) => usual.replace("random()", &format!("random_bool({})", rules.odds)),
        (Exercise::GenerateGrid, _) => usual.replace("Hasard(1, 2) = 1", &format!("Hasard(1, 100) <= {:.0}", 100.0 * rules.odds)),
        (Exercise::Neighbours, _) if !rules.wraps => usual,
        (Exercise::Neighbours, Step::Rust) => format!(
            "{} {{
    let h = grid.len();
    let w = grid[0].len();
    let mut n = 0;
    for j in 0..3 {{
        for i in 0..3 {{
            if (i != 1 || j != 1) && grid[(y + h + j - 1) % h][(x + w + i - 1) % w] {{
                n += 1;
            }}
        }}
    }}
    n
}}",
            exercise.rust_header()
        ),
        (Exercise::Neighbours, _) => format!(
            "{header}\nh = Hauteur(grille)\nw = Largeur(grille)\nn = 0\nPour j de -1 à 1\nPour i de -1 à 1
             Si (i <> 0 OU j <> 0) ET grille[(y + j + h) mod h, (x + i + w) mod w] Alors n = n + 1
             FinPour\nFinPour\nRetourner n\nFin"
        ),
        (Exercise::DrawGame, _) => {
            let quote = if step == Step::Rust { '"' } else { '\'' };
            let cell = |sign: char| format!("{quote}{sign} {quote}");
            usual.replace(&cell('*'), "LIVE").replace(&cell(' '), &cell(rules.dead)).replace("LIVE", &cell(rules.alive))
        }
        (Exercise::Grow, Step::Rust) => format!(
            "use neighbours::get_number_of_neighbours_alive as around;
{} {{
    let before = grid.clone();
    for y in 0..grid.len() {{
        for x in 0..grid[0].len() {{
            let n = around(&before, x, y);
            grid[y][x] = if before[y][x] {{ {} }} else {{ {} }};
        }}
    }}
}}",
            exercise.rust_header(),
            is_among(rules.fates.survivals, "==", " || "),
            is_among(rules.fates.births, "==", " || "),
        ),
        (Exercise::Grow, _) => {
            let survives = is_among(rules.fates.survivals, "=", " OU ");
            let is_born = is_among(rules.fates.births, "=", " OU ");
            let fate = format!("avant[j, i] ET ({survives}) OU NON avant[j, i] ET ({is_born})");
            usual.replace("n = 3 OU n = 2 ET avant[j, i]", &fate)
        }
    }
}

/// An answer in Rust with a usual mistake, and the name of that mistake.
pub fn wrong_for(subject: &Subject, exercise: Exercise) -> (String, &'static str) {
    let answer = right_for(subject, exercise, Step::Rust);
    let (from, to, name) = match exercise {
        Exercise::GenerateGrid => (
            "(0..height).map(|_| (0..width)",
            "(0..width).map(|_| (0..height)",
            "turned",
        ),
        Exercise::Neighbours if subject.rules.wraps => {
            ("(i != 1 || j != 1) && ", "", "counts-itself")
        }
        Exercise::Neighbours => (" - usize::from(grid[y][x])", "", "counts-itself"),
        Exercise::DrawGame => (".chain([\"\\n\"])", "", "one-line"),
        Exercise::Grow => ("around(&before", "around(grid", "in-place"),
    };
    assert!(answer.contains(from), "{answer}");
    (answer.replace(from, to), name)
}
