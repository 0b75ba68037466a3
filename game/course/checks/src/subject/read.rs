//! The subject's file, as people type it.

use std::ops::RangeInclusive;

use model::{Fates, Rules};
use text::{Text, tr};
use toml::Spanned;
use toml::de::DeValue;
use unicode_width::UnicodeWidthChar;

use super::Subject;
use crate::{FileError, TomlFile};

const KEYS: [&str; 7] = ["title", "notice", "edges", "rule", "alive", "dead", "odds"];
const ODDS: RangeInclusive<f64> = 0.1..=0.9;
const LONGEST_TEXT: usize = 1000;

impl Subject {
    /// Reads a subject, and refuses any slip in it. `name` is the file's name in errors.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let mut file = TomlFile::new(name, bytes);
        if file.contents_with_optional_format().is_err() {
            file = TomlFile::new(name, with_plain_quotes(&text::decode(bytes)).as_bytes());
        }
        let top = file.contents_with_optional_format()?;
        file.allow_only(&top, &KEYS)?;

        let mut subject = Self::DEFAULT;
        for (key, value) in &top {
            let set = subject.set(key.get_ref(), &text_of(value));
            set.map_err(|problem| file.error_at(value.span(), problem))?;
        }
        let Rules { alive, dead, .. } = subject.rules;
        match top.get("dead").or(top.get("alive")) {
            Some(value) if alive == dead => Err(file.error_at(value.span(), tr!(
                "Live and dead cells would look the same. Give `alive` and `dead` two different characters.",
                "Rien ne distinguerait les vivantes des mortes. Donnez deux caractères différents à `alive` et à `dead`."
            ))),
            _ => Ok(subject),
        }
    }

    fn set(&mut self, key: &str, text: &Option<String>) -> Result<(), String> {
        let Some(text) = text else {
            return Err(tr!(
                "Expected a text between quotes, or a number.",
                "Il faut ici un texte entre guillemets, ou un nombre."
            ));
        };
        match key {
            "title" => self.title = line(text)?,
            "notice" => self.notice = line(text)?,
            "edges" => self.rules.wraps = wraps(text)?,
            "rule" => self.rules.fates = fates(text)?,
            "alive" => self.rules.alive = live_sign(text)?,
            "dead" => self.rules.dead = sign(text)?,
            _ => self.rules.odds = odds(text)?,
        }
        Ok(())
    }
}

/// Word processors curl the quotes around a value, and put no-break spaces beside them.
fn with_plain_quotes(text: &str) -> String {
    const QUOTES: [char; 4] = ['“', '”', '«', '»'];
    let straighten = |line: &str| {
        let line = line.replace(['\u{a0}', '\u{202f}'], " ");
        match (line.find(QUOTES), line.contains('"')) {
            (Some(_), false) => {
                let mut parts = line.splitn(2, QUOTES);
                let key = parts.next().unwrap_or_default();
                let rest = parts.next().unwrap_or_default();
                let (value, end) = rest.rsplit_once(QUOTES).unwrap_or((rest, ""));
                format!("{key}\"{value}\"{end}")
            }
            _ => line,
        }
    };
    Vec::from_iter(text.lines().map(straighten)).join("\n")
}

fn text_of(value: &Spanned<DeValue>) -> Option<String> {
    match value.get_ref() {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Float(number) => Some(number.to_string()),
        _ => None,
    }
}

fn line(text: &str) -> Result<Option<String>, String> {
    let words = text.split(|character: char| character == ' ' || character.is_control());
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    if line.chars().count() > LONGEST_TEXT {
        return Err(tr!(
            "This goes above each sheet: keep it under {LONGEST_TEXT} characters.",
            "Ceci figure en tête de chaque feuille : restez sous {LONGEST_TEXT} caractères."
        ));
    }
    Ok((!line.is_empty()).then_some(line))
}

fn wraps(text: &str) -> Result<bool, String> {
    match &*text.trim().to_lowercase() {
        "dead" | "morts" | "mort" => Ok(false),
        "wrap" | "torus" | "tore" => Ok(true),
        _ => Err(tr!(
            "The edges are \"dead\", or \"wrap\" if opposite ones meet.",
            "Les bords sont \"dead\" (morts), ou \"wrap\" si les bords opposés se rejoignent."
        )),
    }
}

fn fates(text: &str) -> Result<Fates, String> {
    let text = text.to_uppercase().replace(['/', ',', ' '], "");
    let counts_after = |letter: char| -> Option<u16> {
        let (_, rest) = text.split_once(letter)?;
        let mut digits = rest.chars().take_while(|next| !"BS".contains(*next));
        digits.try_fold(0, |counts, digit| Some(counts | 1 << digit.to_digit(9)?))
    };
    let has_both_once = text.starts_with(['B', 'S']) && text.matches(['B', 'S']).count() == 2;
    let problem = match (counts_after('B'), counts_after('S')) {
        (Some(0), Some(_)) if has_both_once => Text(
            "With no birth, there is nothing to grow. Put at least one number after the B.",
            "Sans naissance, rien ne peut pousser. Mettez au moins un nombre après le B.",
        ),
        (Some(births), Some(_)) if has_both_once && births & 1 == 1 => Text(
            "With a birth on 0, an empty grid would fill at once. Take the 0 out.",
            "Avec une naissance à 0, une grille vide se remplirait d'un coup. Retirez le 0.",
        ),
        (Some(births), Some(survivals)) if has_both_once => return Ok(Fates { births, survivals }),
        _ => Text(
            "Write a rule as in \"B36/S23\": the numbers of live neighbours, from 0 to 8, for a Birth and for Survival.",
            "Écrivez une règle comme \"B36/S23\" : les nombres de voisines vivantes, de 0 à 8, pour naître (B) et \
             pour survivre (S).",
        ),
    };
    Err(problem.to_string())
}

fn sign(text: &str) -> Result<char, String> {
    match Vec::from_iter(text.trim().chars())[..] {
        [] if !text.is_empty() => Ok(' '),
        [sign] if sign.width() == Some(1) && !sign.is_control() => Ok(sign),
        _ => Err(tr!(
            "Give one character that is one column wide, or the cells would not line up. A blank is \" \".",
            "Donnez un seul caractère, large d'une colonne, sinon les cellules ne s'aligneraient pas. Un blanc s'écrit \" \"."
        )),
    }
}

fn live_sign(text: &str) -> Result<char, String> {
    if text.trim().is_empty() {
        return Err(tr!(
            "A live cell must show: give it a character that is not blank.",
            "Une cellule vivante doit se voir : donnez-lui un autre caractère qu'un blanc."
        ));
    }
    sign(text)
}

fn odds(text: &str) -> Result<f64, String> {
    let number = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
    let odds = match text.trim().strip_suffix('%') {
        Some(percentage) => number(percentage).map(|percentage| percentage / 100.0),
        None => number(text),
    };
    // The sheet gives them to a tenth of a percent.
    let odds = odds.map(|odds| (1000.0 * odds).round() / 1000.0);
    if odds.is_some_and(|odds| odds != 0.5 && (0.4905..0.5095).contains(&odds)) {
        return Err(tr!(
            "No check could tell these odds from 0.5. Give 0.5, or at least 0.01 more or less.",
            "Aucune vérification ne distinguerait cette probabilité de 0.5. Donnez 0.5, ou au moins 0.01 de plus ou de moins."
        ));
    }
    odds.filter(|odds| ODDS.contains(odds)).ok_or_else(|| {
        tr!(
            "Give odds from 0.1 to 0.9, as in 0.3. Beyond those, it would take too many grids to check the draws.",
            "Donnez une probabilité de 0.1 à 0.9, comme 0.3. Au-delà, il faudrait trop de grilles pour vérifier les tirages."
        )
    })
}
