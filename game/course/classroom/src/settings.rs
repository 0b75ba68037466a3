//! Reads the TOML files that an instructor edits. A slip is refused, never passed over.

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use text::{closest, tr};
use toml_edit::{Document, Item, TableLike};

const FORMAT: i64 = 1;

pub struct Settings {
    path: PathBuf,
    document: Document<String>,
}

impl Settings {
    pub fn open(path: &Path) -> io::Result<Self> {
        let text = crate::course::read_text(path)?;
        let document = Document::parse(text.clone()).map_err(|error| {
            let advice = tr!(
                "A decimal number takes a dot (12.5), and a text or a name goes between straight quotes.",
                "Un nombre décimal s'écrit avec un point (12.5), et un texte ou un nom entre guillemets droits."
            );
            located(path, &text, error.span(), &format!("{}\n{advice}", error.message().trim_end()))
        })?;
        let settings = Self { path: path.to_owned(), document };
        match settings.top().get("format") {
            Some(format) if format.as_integer() == Some(FORMAT) => Ok(settings),
            Some(format) => Err(settings.error(
                format,
                &tr!(
                    "This kit reads only format {FORMAT}. Update it.",
                    "Ce kit ne lit que le format {FORMAT}. Mettez-le à jour."
                ),
            )),
            None => Err(located(
                path,
                &text,
                None,
                &tr!("Start the file with: format = {FORMAT}", "Commencez le fichier par : format = {FORMAT}"),
            )),
        }
    }

    pub fn top(&self) -> &dyn TableLike {
        self.document.as_table()
    }

    /// An error that shows the line of `item`.
    pub fn error(&self, item: &Item, message: &str) -> io::Error {
        let first_inside = || item.as_table_like()?.iter().find_map(|(_, inner)| inner.span());
        located(&self.path, self.document.raw(), item.span().or_else(first_inside), message)
    }

    pub fn missing(&self, key: &str) -> io::Error {
        located(&self.path, "", None, &tr!("`{key}` is missing. Add it.", "Il manque `{key}`. Ajoutez-le."))
    }

    pub fn table<'a>(&self, item: &'a Item, keys: &[&str]) -> io::Result<&'a dyn TableLike> {
        let table = item
            .as_table_like()
            .ok_or_else(|| self.error(item, &tr!("Expected a [section] here.", "Il faut ici une [section].")))?;
        self.only(table, keys).map(|()| table)
    }

    pub fn only(&self, table: &dyn TableLike, keys: &[&str]) -> io::Result<()> {
        let Some((key, item)) = table.iter().find(|(key, _)| !keys.contains(key)) else { return Ok(()) };
        let choice = closest(key, keys.iter().copied()).map_or_else(|| keys.join(", "), str::to_owned);
        Err(self.error(
            item,
            &tr!(
                "`{key}` is unknown here. Did you mean {choice}?",
                "`{key}` est inconnu ici. Vouliez-vous écrire {choice} ?"
            ),
        ))
    }

    pub fn number(&self, item: &Item, range: RangeInclusive<f64>) -> io::Result<f64> {
        let (low, high) = (range.start(), range.end());
        let number =
            item.as_float().or(item.as_integer().map(|whole| whole as f64)).filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.error(
                item,
                &tr!("Expected a number from {low} to {high}.", "Il faut ici un nombre de {low} à {high}."),
            )
        })
    }
}

fn located(path: &Path, text: &str, span: Option<std::ops::Range<usize>>, message: &str) -> io::Error {
    let file = path.display();
    let index = span.map(|span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count());
    io::Error::other(match index.and_then(|index| Some((index + 1, text::shortened(text.lines().nth(index)?, 100)))) {
        Some((number, line)) => {
            tr!("{file}, line {number}:\n    {line}\n{message}", "{file}, ligne {number} :\n    {line}\n{message}")
        }
        None => tr!("{file}: {message}", "{file} : {message}"),
    })
}
