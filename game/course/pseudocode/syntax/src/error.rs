use std::fmt;

use text::{printable, tr};

/// A place in the source, counted in characters from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub line: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// From here to the end of `last`, or just here if that is on another line.
    pub fn to(self, last: Self) -> Self {
        if last.line == self.line { Self { end: last.end.max(self.end), ..self } } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The text cannot be understood, so nothing ran.
    Unreadable,
    IndexBelowZero,
    IndexPastTheEnd,
    /// A run was stopped at one of the [limits](crate::limits).
    Limit,
    /// Any other mistake found while running.
    Mistake,
}

/// What is wrong, with the line and a caret, ready for a beginner to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    text: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Error {}

impl Error {
    /// An error about a whole file.
    pub fn about_file(file: &str, message: &str) -> Self {
        Self { kind: ErrorKind::Unreadable, text: printable(&tr!("{file}: {message}", "{file} : {message}")) }
    }
}

/// An error on its way up, before it meets its source text.
#[derive(Debug)]
pub struct Problem {
    pub kind: ErrorKind,
    pub span: Span,
    pub message: String,
    /// Variables that explain it, as `name = value`. The loops that it leaves add theirs.
    pub values: Option<Vec<String>>,
    pub in_library: bool,
    /// A limit is reached wherever it happens to run out. The loop or call that used most of it takes the blame.
    pub is_adrift: bool,
}

pub type Fallible<T> = Result<T, Box<Problem>>;

/// A [`Problem`]: its kind and place, then the message as for `tr!`.
#[macro_export]
macro_rules! problem {
    ($kind:ident, $span:expr, $($message:tt)*) => {
        $crate::error::Problem::new($crate::ErrorKind::$kind, $span, text::tr!($($message)*))
    };
}
pub use crate::problem;

/// The most characters of a line that are shown.
const SHOWN: usize = 100;

impl Problem {
    #[cold]
    pub fn new(kind: ErrorKind, span: Span, message: String) -> Box<Self> {
        Box::new(Self { kind, span, message, values: None, in_library: false, is_adrift: kind == ErrorKind::Limit })
    }

    pub fn suggesting(mut self: Box<Self>, name: Option<&str>) -> Box<Self> {
        if let Some(name) = name {
            self.message += &tr!("\nDid you mean `{name}`?", "\nVouliez-vous écrire `{name}` ?");
        }
        self
    }

    pub fn in_source(&self, file: &str, source: &str) -> Error {
        let line = source.split('\n').nth(self.span.line as usize).unwrap_or_default();
        let line: Vec<char> = line.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        let within = |column: u32| (column as usize).min(line.len());
        let (start, end) = (within(self.span.start), within(self.span.end));
        let first = line.iter().take(start).take_while(|&&c| c == ' ').count().max(start.saturating_sub(SHOWN - 20));
        let shown = |to: usize| printable(&line[first..to.min(first + SHOWN)].iter().collect::<String>());
        // A combining accent takes no column of its own.
        let columns = |to: usize| shown(to).chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}')).count();
        let carets = " ".repeat(columns(start)) + &"^".repeat(columns(end).saturating_sub(columns(start)).max(1));

        let number = (self.span.line + 1).to_string();
        let mut text = tr!("{file}, line {number}:", "{file}, ligne {number} :");
        text += &format!(
            "\n    {number} | {}\n    {} | {carets}\n",
            shown(line.len()).trim_end(),
            " ".repeat(number.len())
        );
        let (what, advice) = self.message.split_once('\n').unwrap_or((&self.message, ""));
        let values = self.values.as_ref().filter(|values| !values.is_empty()).map(|values| values.join(", "));
        let values =
            values.map(|values| tr!("\nAt that moment: {values}.", "\nÀ ce moment-là : {values}.")).unwrap_or_default();
        text += format!("{what}{values}\n{advice}").trim_end();
        Error { kind: self.kind, text: printable(&text) }
    }
}
