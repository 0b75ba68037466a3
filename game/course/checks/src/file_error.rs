use std::fmt;

use text::{Text, shortened, tr};

/// A slip in a file that an instructor edits.
#[derive(Clone, Debug)]
pub struct FileError {
    file: String,
    /// The number of the line at fault, counted from 1, and its text.
    line: Option<(usize, String)>,
    /// What is wrong, and what to do.
    problem: String,
}

impl FileError {
    /// An error about the file as a whole.
    pub fn new(file: &str, problem: String) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            problem,
        }
    }

    /// An error about the line of `text` that holds the byte at `offset`.
    pub fn at(file: &str, text: &str, offset: usize, problem: String) -> Self {
        let index = text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        Self::on_line(file, text, index, problem)
    }

    /// The error for a `text` that is not TOML, with the line that `error` points to.
    pub(crate) fn bad_toml(file: &str, text: &str, error: &toml::de::Error) -> Self {
        let problem = tr!(
            "This cannot be read. A line is `key = value`, and each key or [section] comes only once.\n\
             A decimal number takes a dot (12.5), and a text or a name goes between straight quotes.\n\
             If the line looks right, type it again: pasting can bring no-break spaces.",
            "Ceci ne peut pas être lu. Une ligne s'écrit `clé = valeur`, et chaque clé ou [section] ne figure qu'une fois.\n\
             Un nombre décimal s'écrit avec un point (12.5), et un texte ou un nom entre guillemets droits.\n\
             Si la ligne semble juste, retapez-la : un copier-coller peut y glisser des espaces insécables."
        );
        match error.span() {
            Some(span) => Self::at(file, text, span.start, problem),
            None => Self::new(file, problem),
        }
    }

    pub(crate) fn on_line(file: &str, text: &str, index: usize, problem: String) -> Self {
        const SHOWN_CHARACTERS: usize = 100;
        let line = text
            .lines()
            .nth(index)
            .map(|line| (index + 1, shortened(line.trim(), SHOWN_CHARACTERS)));
        Self {
            file: file.to_owned(),
            line,
            problem,
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            file,
            line,
            problem,
        } = self;
        match line {
            Some((number, line)) => f.write_str(&tr!(
                "{file}, line {number}:\n    {line}\n{problem}",
                "{file}, ligne {number} :\n    {line}\n{problem}"
            )),
            None => write!(f, "{file}{} {problem}", Text(":", " :")),
        }
    }
}

impl std::error::Error for FileError {}
