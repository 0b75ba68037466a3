//! A [`Problem`] says what is wrong and where. With the source text, it becomes an [`Error`].

use std::fmt;

use text::{Excerpt, printable, tr};

/// A place in the source, counted in characters from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub line: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The span from here to the end of `last`, or just this one if `last` is on another line.
    pub fn to(self, last: Self) -> Self {
        if last.line == self.line {
            Self {
                end: last.end.max(self.end),
                ..self
            }
        } else {
            self
        }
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
    line: Option<usize>,
    /// Where the explanation starts in the text, after the line that is quoted.
    explanation_start: usize,
    pub(crate) mend: Option<Box<Mend>>,
    pub(crate) flawed_lines: Box<[usize]>,
}

/// What to write in place of a piece of the error's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// The whole line, once it is mended.
    pub line: String,
    pub of: Mended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mended {
    Keyword,
    Name,
    Sign,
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
        Self {
            kind: ErrorKind::Unreadable,
            text: printable(&tr!("{file}: {message}", "{file} : {message}")),
            line: None,
            explanation_start: 0,
            mend: None,
            flawed_lines: Box::default(),
        }
    }

    /// The line that it is about, counted from 1, unless it is about the whole file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The lines of the file that are not understood, counted from 0.
    pub fn flawed_lines(&self) -> &[usize] {
        &self.flawed_lines
    }

    pub fn mend(&self) -> Option<&Mend> {
        self.mend.as_deref()
    }

    /// What is wrong and what to do, for a tool that shows the line itself.
    pub fn explanation(&self) -> &str {
        &self.text[self.explanation_start..]
    }
}

/// An error on its way up, before it meets its source text.
#[derive(Debug)]
pub struct Problem {
    pub kind: ErrorKind,
    pub span: Span,
    /// The message. Its first line says what is wrong, and any others give advice.
    pub message: String,
    /// Variables that explain it, as `name = value`. The loops that it leaves add theirs.
    pub values: Option<Vec<String>>,
    pub in_library: bool,
    /// Whether the problem is a limit whose place is still to be found. A limit runs out at any
    /// line, so it is later moved to the loop or call that used most of it.
    pub is_adrift: bool,
}

pub type Fallible<T> = Result<T, Box<Problem>>;

/// Gives a boxed [`Problem`], from its kind, its place, and then its message as for `tr!`.
#[macro_export]
macro_rules! problem {
    ($kind:ident, $span:expr, $($message:tt)*) => {
        $crate::error::Problem::new($crate::ErrorKind::$kind, $span, text::tr!($($message)*))
    };
}
pub use crate::problem;

impl Problem {
    #[cold]
    pub fn new(kind: ErrorKind, span: Span, message: String) -> Box<Self> {
        Box::new(Self {
            kind,
            span,
            message,
            values: None,
            in_library: false,
            is_adrift: kind == ErrorKind::Limit,
        })
    }

    pub fn suggesting(mut self: Box<Self>, name: Option<&str>) -> Box<Self> {
        if let Some(name) = name {
            self.message += &tr!(
                "\nDid you mean `{name}`?",
                "\nVouliez-vous écrire `{name}` ?"
            );
        }
        self
    }

    pub fn in_source(&self, file: &str, source: &str) -> Error {
        let line = source
            .split('\n')
            .nth(self.span.line as usize)
            .unwrap_or_default();
        let excerpt = Excerpt::new(line, self.span.start as usize..self.span.end as usize);
        let number = (self.span.line + 1).to_string();
        let margin = " ".repeat(number.len());

        let mut text = tr!("{file}, line {number}:", "{file}, ligne {number} :");
        text += &format!("\n    {number} | {}", excerpt.text);
        text += &format!("\n    {margin} | {}\n", excerpt.carets);
        let quote = printable(&text);
        Error {
            kind: self.kind,
            explanation_start: quote.len(),
            text: quote + &printable(self.explanation().trim_end()),
            line: Some(self.span.line as usize + 1),
            mend: None,
            flawed_lines: Box::default(),
        }
    }

    /// The message, with the variables between what is wrong and the advice.
    fn explanation(&self) -> String {
        let values = match &self.values {
            Some(values) if !values.is_empty() => values.join(", "),
            _ => return self.message.clone(),
        };
        let moment = tr!("At that moment: {values}.", "À ce moment-là : {values}.");
        let (what, advice) = self.message.split_once('\n').unwrap_or((&self.message, ""));
        format!("{what}\n{moment}\n{advice}")
    }
}
