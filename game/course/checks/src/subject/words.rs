//! What a text may ask of the subject, and the words that it may borrow.

use model::Rules;
use text::{Language, Text, tr};

use super::Subject;
use crate::Passages;

impl Subject {
    /// Its conditions and its words, in the current language.
    pub fn passages(&self) -> Passages {
        let rules = &self.rules;
        let usual = &Rules::DEFAULT;
        let fates = rules.fates;
        let survival = match neighbours(fates.survivals) {
            Some(them) => tr!(
                "a live cell survives with {them}",
                "une cellule vivante survit avec {them}"
            ),
            None => tr!(
                "a live cell never survives",
                "une cellule vivante ne survit jamais"
            ),
        };
        let them = neighbours(fates.births).unwrap_or_default();
        let birth = tr!(
            "a dead cell is born with {them}",
            "une cellule morte naît avec {them}"
        );
        Passages::default()
            .condition("dead-edges", !rules.wraps)
            .condition("conway", fates == usual.fates)
            .condition(
                "stars",
                rules.alive == usual.alive && rules.dead == usual.dead,
            )
            .condition("even-odds", rules.odds == usual.odds)
            .word("survival", survival)
            .word("birth", birth)
            .word("alive", name_sign(rules.alive))
            .word("dead", name_sign(rules.dead))
            .word("percentage", self.percentage())
    }

    /// Its odds, out of 100.
    pub(crate) fn percentage(&self) -> String {
        let percentage = (1000.0 * self.rules.odds).round() / 10.0;
        percentage.to_string().replace('.', Text(".", ",").get())
    }
}

fn name_sign(sign: char) -> String {
    match sign {
        ' ' => tr!("a space", "une espace"),
        '`' => "`` ` ``".to_owned(),
        _ => format!("`{sign}`"),
    }
}

/// "3 or 6 live neighbours".
fn neighbours(counts: u16) -> Option<String> {
    let is_singular = counts.checked_ilog2() == Some(1)
        || (counts == 1 && Language::current() == Language::French);
    let noun = if is_singular {
        Text("live neighbour", "voisine vivante")
    } else {
        Text("live neighbours", "voisines vivantes")
    };
    Some(format!("{} {noun}", name_counts(counts)?))
}

/// The numbers whose bits are set.
pub(super) fn counts(bits: u16) -> Vec<String> {
    let counts = (0..=8).filter(|count| bits >> count & 1 == 1);
    counts.map(|count| count.to_string()).collect()
}

/// "2, 4 or 5".
pub fn name_counts(bits: u16) -> Option<String> {
    Some(match counts(bits).split_last()? {
        (only, []) => only.clone(),
        (last, others) => format!("{} {} {last}", others.join(", "), Text("or", "ou")),
    })
}
