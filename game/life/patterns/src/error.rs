use std::fmt;

use text::tr;

/// Why a pattern cannot be read or written, in the user's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// From 1.
    pub line: Option<usize>,
    message: String,
}

/// An [`Error`] with no line yet, from a message as for `tr!`.
macro_rules! error {
    ($($message:tt)*) => { $crate::Error::new(text::tr!($($message)*)) };
}
pub(crate) use error;

impl Error {
    #[cold]
    pub(crate) fn new(message: String) -> Self {
        Self { line: None, message }
    }

    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = text::printable(&self.message);
        f.write_str(
            &self
                .line
                .map_or_else(|| message.clone(), |line| tr!("line {line}: {message}", "ligne {line} : {message}")),
        )
    }
}

impl std::error::Error for Error {}

impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}
