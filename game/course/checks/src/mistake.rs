//! The catalogue of mistakes. Its rows are in each exercise's `mistakes.rs`, and those that all share are here.
//!
//! A row serves the coach's diagnosis, the mark and the review. Its sentence says what the student's code
//! does, and only what the values prove.

use text::{Language, Text, tr};

use crate::rules::for_the_subject;

/// How much a mistake says about what the student has understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gravity {
    /// The logic is untouched, but it does not compile or parse.
    Notation,
    /// A bound, an operator, a swap, a line in the wrong block.
    Slip,
    /// One point of the sheet was passed over.
    Oversight,
    /// The main difficulty of the exercise was missed.
    Misunderstanding,
    /// It solves another problem than the one that was set.
    OffTrack,
}

impl Gravity {
    /// Each gravity, its key in `weights.toml`, and the share of a step's points that it costs there
    /// by default.
    const TABLE: [(Self, &str, f64); 5] = [
        (Self::Notation, "notation", 0.13),
        (Self::Slip, "slip", 0.24),
        (Self::Oversight, "oversight", 0.35),
        (Self::Misunderstanding, "misunderstanding", 0.5),
        (Self::OffTrack, "off-track", 0.8),
    ];

    pub fn keys() -> impl Iterator<Item = &'static str> {
        Self::TABLE.into_iter().map(|(_, key, _)| key)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let (gravity, ..) = Self::TABLE.into_iter().find(|row| row.1 == key)?;
        Some(gravity)
    }

    pub(crate) fn key_and_price(self) -> (&'static str, f64) {
        let (_, key, price) = Self::TABLE[self as usize];
        (key, price)
    }
}

#[derive(Debug, PartialEq)]
pub struct Row {
    /// Its name in files, which is the same in every language.
    pub name: &'static str,
    /// Its gravity, and what that one's price is multiplied by. A symptom has none: it tells the student where
    /// to look, but proves nothing of the rest of the answer.
    pub cost: Option<(Gravity, f64)>,
    /// `{}` stands for a detail.
    pub(crate) sentence: Text,
    pub question: Text,
}

/// A row, as one answer has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub row: &'static Row,
    detail: String,
    english_detail: String,
    /// Whether its sentence holds only once the other mistakes are set apart.
    is_besides_others: bool,
}

impl Row {
    pub(crate) fn with(&'static self, detail: impl Fn() -> String) -> Mistake {
        Mistake {
            row: self,
            detail: detail(),
            english_detail: Language::English.apply(detail),
            is_besides_others: false,
        }
    }

    pub(crate) fn found(&'static self) -> Mistake {
        self.with(String::new)
    }
}

impl Mistake {
    pub(crate) fn besides_others(self, is_besides_others: bool) -> Self {
        Self {
            is_besides_others,
            ..self
        }
    }

    /// What tells it from every other mistake of its exercise, in any language.
    pub fn key(&self) -> String {
        match &*self.english_detail {
            "" => self.row.name.to_owned(),
            detail => format!("{}: {detail}", self.row.name),
        }
    }

    /// What is wrong, with no capital and no full stop.
    pub fn sentence(&self) -> String {
        let sentence = self.row.sentence.get().replace("{}", &self.detail);
        if self.is_besides_others {
            return tr!("apart from that, {sentence}", "à part cela, {sentence}");
        }
        sentence
    }

    /// The same as a whole sentence, and under it a question that leads to the cause.
    pub fn advice(&self) -> String {
        format!(
            "{}.\n{}",
            text::capitalised(&self.sentence()),
            for_the_subject(self.row.question.get())
        )
    }
}

/// Defines a constant for each row, and `ROWS`. A row gives its sentence and its question in English, then
/// in French.
macro_rules! catalogue {
    ($($constant:ident, $name:literal, $($gravity:ident * $factor:literal,)?
       $sentence:literal, $question:literal, $french_sentence:literal, $french_question:literal;)*) => {
        $(pub(crate) const $constant: &$crate::mistake::Row = &$crate::mistake::Row {
            name: $name,
            cost: $crate::mistake::catalogue!(@cost $($gravity $factor)?),
            sentence: text::Text($sentence, $french_sentence),
            question: text::Text($question, $french_question),
        };)*

        pub(crate) const ROWS: &[&$crate::mistake::Row] = &[$($constant),*];
    };
    (@cost) => { None };
    (@cost $gravity:ident $factor:literal) => { Some(($crate::mistake::Gravity::$gravity, $factor)) };
}
pub(crate) use catalogue;

catalogue! {
    ONLY_THICK, "thin-grids", Slip * 0.7,
        "your code goes wrong on grids that are only one or two cells wide or high",
        "Does it take for granted that the first and the last row, or column, are not the same one?",
        "votre code se trompe sur les grilles qui n'ont qu'une ou deux cellules de large ou de haut",
        "Suppose-t-il que la première et la dernière ligne, ou colonne, sont différentes ?";
    ONLY_SMALL, "only-small", Slip * 0.9,
        "your code goes wrong on large grids, and not on small ones",
        "Is there a fixed size somewhere, or a number type too small, such as i8 or u8?",
        "votre code se trompe sur les grandes grilles, et pas sur les petites",
        "Y a-t-il une taille fixe quelque part, ou un type trop petit, comme i8 ou u8 ?";
    ONLY_SQUARE, "only-square", Slip * 1.0,
        "your code goes wrong when width and height differ, and not on square grids",
        "Is the number of rows used where the number of columns is needed, or the reverse?",
        "votre code se trompe quand largeur et hauteur diffèrent, et pas sur les grilles carrées",
        "Le nombre de lignes sert-il là où il faut le nombre de colonnes, ou l'inverse ?";
    FIXED_SIZE, "fixed-size", Oversight * 1.0,
        "your code fits a grid of 20 by 20, and goes wrong on other sizes",
        "Is a size written as a number somewhere? Where can you read the real one?",
        "votre code convient à une grille de 20 sur 20, et se trompe pour d'autres tailles",
        "Une taille est-elle écrite en dur quelque part ? Où pouvez-vous lire la vraie ?";
    REMEMBERS, "remembers",
        "this call is right when it is the first, and wrong after other calls",
        "Does the result depend on something besides the parameters, such as a static?",
        "cet appel est juste quand c'est le premier, et faux après d'autres appels",
        "Le résultat dépend-il d'autre chose que des paramètres, d'un static par exemple ?";
}
