//! The section `[mistakes]`: a price and a comment for all who make one mistake.

use std::collections::BTreeMap;
use std::ops::Range;

use checks::{Exercise, FileError, TomlFile};
use text::tr;
use toml::de::DeTable;

pub const MISTAKES: &str = "mistakes";

/// What is decided about each known mistake, by its exercise and its key.
pub type ByMistake = BTreeMap<(Exercise, String), OnMistake>;

#[derive(Clone, Default)]
pub struct OnMistake {
    /// The share of a step's points that it costs.
    pub price: Option<f64>,
    pub comment: Option<String>,
    /// Where its key is in the file.
    pub span: Range<usize>,
}

pub(super) fn read(file: &TomlFile, table: &DeTable) -> Result<ByMistake, FileError> {
    file.allow_only(table, &Exercise::ALL.map(Exercise::name))?;
    let mut decisions = ByMistake::new();
    for exercise in Exercise::ALL {
        let Some(mistakes) = table.get(exercise.name()) else {
            continue;
        };
        for (key, value) in file.section(mistakes)? {
            let said = file.section(value)?;
            file.allow_only(said, &["price", "comment"])?;
            let price = said.get("price").map(|price| file.number(price, 0.0..=1.0));
            let comment = said.get("comment").map(|comment| {
                let advice = || {
                    tr!(
                        "Expected a text between quotes here.",
                        "Il faut ici un texte entre guillemets."
                    )
                };
                let text = comment.get_ref().as_str().map(str::to_owned);
                text.ok_or_else(|| file.error_at(comment.span(), advice()))
            });
            let decision = OnMistake {
                price: price.transpose()?,
                comment: comment.transpose()?,
                span: key.span(),
            };
            decisions.insert((exercise, key.get_ref().to_string()), decision);
        }
    }
    Ok(decisions)
}
