//! The edits alone, with nothing compiled. `classroom`'s tests run the whole search.

use checks::{Exercise, Source, Step};

use crate::draft::Draft;
use crate::edit::Edit;
use crate::kind::SWAP;
use crate::notation::candidates;
use crate::pattern::Rule;
use crate::refusal::Refusal;
use crate::slips::{self, Lot};

const RUST: &str = r#"pub fn best(marks: &[Vec<u32>], low: usize, high: usize) -> String {
    let mut text = String::new(); // été <= 1
    'rows: for day in low..=high {
        let mut sum = 0;
        while sum < 10 && marks[day][low + 1] > 2 {
            sum += 1;
        }
        if sum == 3 { text.push('é'); } else { println!("{sum} < 3"); }
    }
    text
}
"#;
const PSEUDOCODE: &str = "Fonction Best(Entier[,] notes, Entier a, Entier fin) : Entier
    Entier somme <- 0
    Pour jour allant de a jusqu'à fin Faire
        Si notes[jour, a] = 1 ET NON somme ≥ 2 Alors
            somme = somme + 1
        Sinon
            Afficher « été »
        Fin Si
    FinPour
    Retourner somme
FinFonction
";

fn draft(text: &str, step: Step) -> Draft {
    Draft::new(&Source::new(text.as_bytes()), Exercise::Neighbours, step)
}

/// The line that each edit of a rule gives.
fn mended(text: &str, step: Step, pattern: &'static str, replacement: &'static str) -> Vec<String> {
    let draft = draft(text, step);
    let line = |edit: &Edit| draft.edited(0, edit)?.findings[0].changes[0].mended.clone();
    let edits = Rule(SWAP, pattern, replacement).edits(&draft.code(0));
    edits.iter().filter_map(line).collect()
}

#[test]
fn a_pattern_skips_headers_comments_prints_and_generics() {
    assert_eq!(
        mended(RUST, Step::Rust, "</<=", ">"),
        ["while sum > 10 && marks[day][low + 1] > 2 {"]
    );
}

#[test]
fn a_hole_takes_a_whole_expression() {
    assert_eq!(
        mended(
            RUST,
            Step::Rust,
            "[ << $sum1 ] [ $sum2 >> ]",
            "$sum2][$sum1"
        ),
        ["while sum < 10 && marks[low + 1][day] > 2 {"]
    );
}

#[test]
fn one_pattern_serves_every_spelling_of_pseudocode() {
    let mended = |pattern, replacement| mended(PSEUDOCODE, Step::Pseudocode, pattern, replacement);
    assert_eq!(
        mended("from $name to << $sum >>", "$sum - 1"),
        ["Pour jour allant de a jusqu'à fin - 1 Faire"]
    );
    assert_eq!(
        mended("== $number << && ! >> $name >=", "||"),
        ["Si notes[jour, a] = 1 OU somme ≥ 2 Alors"]
    );
    assert_eq!(mended("= << 0 >>", "1"), ["Entier somme <- 1"]);
}

#[test]
fn a_second_edit_still_names_the_students_own_line() {
    let first = draft("a\nb\nc\n", Step::Rust);
    let second = first
        .edited(0, &Edit::new(SWAP, 0..0, "new\nlines\n"))
        .unwrap();
    let at = second.files[0].text.find('c').unwrap();
    let third = second.edited(0, &Edit::new(SWAP, at..at + 1, "d")).unwrap();
    let change = &third.findings[0].changes[1];
    assert_eq!((change.line, change.mended.as_deref()), (3, Some("d")));
}

#[test]
fn no_broken_text_makes_an_edit_panic() {
    let mut edits_made = 0;
    for (whole, step) in [(RUST, Step::Rust), (PSEUDOCODE, Step::Pseudocode)] {
        let characters: Vec<char> = whole.chars().collect();
        for start in (0..characters.len()).step_by(3) {
            // Every other text is cut short, and the others lose a few characters.
            let resumes = if start % 2 == 0 {
                characters.len()
            } else {
                start + 1 + start % 11
            };
            let rest = characters.iter().skip(resumes);
            let text: String = characters[..start].iter().chain(rest).collect();
            let draft = draft(&text, step);
            let code = draft.code(0);
            let refusal = Refusal {
                file: 0,
                line: Some(code.line_of(start)),
                complaints: Vec::new(),
                mend: None,
            };
            let mut edits = candidates(&code, &refusal, Exercise::Neighbours);
            for lot in [Lot::Likely, Lot::Rare] {
                edits.extend(slips::edits(&code, Exercise::Neighbours, lot));
            }
            edits_made += edits
                .iter()
                .filter_map(|edit| draft.edited(0, edit))
                .count();
        }
    }
    assert!(edits_made > 1000, "{edits_made}");
}
