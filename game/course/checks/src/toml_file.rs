//! What the TOML files that an instructor edits have in common. A slip is refused, never passed over.

use std::ops::{Range, RangeInclusive};

use text::{closest, tr};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::FileError;

pub(crate) const FORMAT: &str = "1";

pub struct TomlFile {
    /// The file's name, as errors show it.
    name: String,
    text: String,
}

impl TomlFile {
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self {
            name: name.to_owned(),
            text: text::decode(bytes),
        }
    }

    /// All that the file holds but its line `format = 1`, which it must have.
    pub fn contents(&self) -> Result<DeTable<'_>, FileError> {
        if !self.parse()?.contains_key("format") {
            return Err(self.lacks_a_format());
        }
        self.contents_with_optional_format()
    }

    fn parse(&self) -> Result<DeTable<'_>, FileError> {
        if let Some(advice) = text::why_not_text(&self.text) {
            return Err(self.error(advice));
        }
        let top = DeTable::parse(&self.text).map_err(|error| self.bad_toml(&error))?;
        Ok(top.into_inner())
    }

    fn lacks_a_format(&self) -> FileError {
        self.error(tr!(
            "Start the file with: format = {FORMAT}",
            "Commencez le fichier par : format = {FORMAT}"
        ))
    }

    /// The same, for a file that is of the first format unless it says otherwise.
    pub(crate) fn contents_with_optional_format(&self) -> Result<DeTable<'_>, FileError> {
        let mut top = self.parse()?;
        let Some(format) = top.remove("format") else {
            return Ok(top);
        };
        if !format.get_ref().is_integer() {
            return Err(self.lacks_a_format());
        }
        let number = format.get_ref().as_integer();
        if number.is_none_or(|number| number.as_str() != FORMAT) {
            let advice = tr!(
                "This kit reads only format {FORMAT}. Update it.",
                "Ce kit ne lit que le format {FORMAT}. Mettez-le à jour."
            );
            return Err(self.error_at(format.span(), advice));
        }
        Ok(top)
    }

    /// Refuses any key that is not among `keys`, and suggests the nearest of them.
    pub fn allow_only(&self, table: &DeTable, keys: &[&str]) -> Result<(), FileError> {
        let Some(unknown) = table
            .keys()
            .find(|key| !keys.contains(&key.get_ref().as_ref()))
        else {
            return Ok(());
        };
        let key = unknown.get_ref();
        let advice = match closest(key, keys.iter().copied()) {
            Some(choice) => tr!(
                "`{key}` is unknown here. Did you mean {choice}?",
                "`{key}` est inconnu ici. Vouliez-vous écrire {choice} ?"
            ),
            None => tr!(
                "`{key}` is unknown here. This takes only: {}.",
                "`{key}` est inconnu ici. On peut y mettre : {}.",
                keys.join(", ")
            ),
        };
        Err(self.error_at(unknown.span(), advice))
    }

    /// The section that `value` must be.
    pub fn section<'v, 't>(
        &self,
        value: &'v Spanned<DeValue<'t>>,
    ) -> Result<&'v DeTable<'t>, FileError> {
        let advice = || tr!("Expected a [section] here.", "Il faut ici une [section].");
        value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.error_at(value.span(), advice()))
    }

    /// The `true` or `false` that `value` must be.
    pub fn truth(&self, value: &Spanned<DeValue>) -> Result<bool, FileError> {
        let advice = || {
            tr!(
                "Expected true or false, with no quotes.",
                "Il faut ici true ou false, sans guillemets."
            )
        };
        value
            .get_ref()
            .as_bool()
            .ok_or_else(|| self.error_at(value.span(), advice()))
    }

    /// The number that `value` must be.
    pub fn number(
        &self,
        value: &Spanned<DeValue>,
        range: RangeInclusive<f64>,
    ) -> Result<f64, FileError> {
        let number = match value.get_ref() {
            DeValue::Integer(whole) => i32::from_str_radix(whole.as_str(), whole.radix())
                .ok()
                .map(f64::from),
            DeValue::Float(decimal) => decimal.as_str().parse().ok(),
            _ => None,
        };
        self.in_range(
            Spanned::new(value.span(), number.unwrap_or(f64::NAN)),
            range,
        )
    }

    pub fn in_range(
        &self,
        number: Spanned<f64>,
        range: RangeInclusive<f64>,
    ) -> Result<f64, FileError> {
        if range.contains(number.get_ref()) {
            return Ok(number.into_inner());
        }
        let (low, high) = range.into_inner();
        let advice = tr!(
            "Expected a number from {low} to {high}.",
            "Il faut ici un nombre de {low} à {high}."
        );
        Err(self.error_at(number.span(), advice))
    }

    pub fn error(&self, problem: String) -> FileError {
        FileError::new(&self.name, problem)
    }

    /// An error that shows the line of `span`.
    pub fn error_at(&self, span: Range<usize>, problem: String) -> FileError {
        FileError::at(&self.name, &self.text, span.start, problem)
    }

    fn bad_toml(&self, error: &toml::de::Error) -> FileError {
        FileError::bad_toml(&self.name, &self.text, error)
    }
}
