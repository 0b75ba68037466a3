//! No input makes the interpreter panic, and what it computes is what Rust computes.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const PIECES: &str = "Si|Alors|Sinon|FinSi|Fin|Pour|de|à|pas|FinPour|Suivant|Répéter|Jusqu'à|Fonction|Procédure|Début|Retourner|\
    Afficher|Variables|Constante|Entier|Booléen|tableau|en|Vrai|ET|NON|mod|Hauteur|Aléatoire|m|x|f|0|1|2.5|9223372036854775807|\
    \"a\"|«|»|'|=|<-|<|+|-|*|/|&|++|+=|(|)|[|]|,|:|;|/*|*/|#|\n|\n|\n  |\n\t|é|\u{301}";

const SAMPLE: &str = "Fonction f ( Entier [ , ] m , x : entier ) : Entier \n Pour i de 0 à Hauteur ( m ) - 1 \n \
    Si NON x < 0 ET i mod 2 = 0 Alors \n m [ i , x ] += Aléatoire ( 0 , 1 ) \n Sinon \n Afficher \"a\" & i \n FinSi \n \
    FinPour \n Retourner m [ 0 ] [ 0 ] \n FinFonction \n m = Entier [ 2 , 2 ] \n Afficher f ( m , 1 ) , [ 1 , 2 ]";

fn piece() -> impl Strategy<Value = &'static str> {
    proptest::sample::select(PIECES.split('|').collect::<Vec<_>>())
}

/// A result, or an error that names the file and holds no control character but line ends.
fn ends_well(source: &str) -> bool {
    crate::run(source)
        .err()
        .map(|error| error.to_string())
        .is_none_or(|error| error.starts_with("essai.txt") && text::printable(&error) == error)
}

/// An expression with no more brackets than it needs, its value, and how tightly it binds.
fn arithmetic() -> impl Strategy<Value = (String, i64, u8)> {
    (-9..=9_i64).prop_map(|number| (number.to_string(), number, 2)).prop_recursive(3, 8, 2, |inner| {
        (inner.clone(), 0..3_usize, inner).prop_map(|(left, operator, right)| {
            let binds = u8::from(operator == 2);
            let bracketed = |(text, _, own): &(String, i64, u8), least| {
                if *own < least { format!("({text})") } else { text.clone() }
            };
            let text =
                format!("{} {} {}", bracketed(&left, binds), ["+", "-", "*"][operator], bracketed(&right, binds + 1));
            (text, [left.1 + right.1, left.1 - right.1, left.1 * right.1][operator], binds)
        })
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_soup_of_words(pieces in proptest::collection::vec(piece(), 0..25)) {
        prop_assert!(ends_well(&pieces.join(" ")));
    }

    #[test]
    fn any_slip_in_a_program(slips in proptest::collection::vec((any::<proptest::sample::Index>(), proptest::option::of(piece())), 1..3)) {
        let mut words: Vec<&str> = SAMPLE.split(' ').collect();
        for (place, replacement) in slips {
            *place.get_mut(&mut words) = replacement.unwrap_or_default();
        }
        prop_assert!(ends_well(&words.join(" ")));
    }

    #[test]
    fn any_characters(characters in proptest::collection::vec(any::<char>(), 0..40)) {
        prop_assert!(ends_well(&characters.into_iter().collect::<String>()));
    }

    #[test]
    fn operators_bind_as_in_arithmetic((text, value, _) in arithmetic()) {
        prop_assert_eq!(crate::run(&format!("Afficher {text}")), Ok(format!("{value}\n")));
    }
}

#[test]
fn the_program_that_gets_the_slips_runs() {
    assert_eq!(crate::run(SAMPLE).unwrap(), "a1\n0[1 2]\n");
}
