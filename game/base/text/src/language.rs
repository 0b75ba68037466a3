use std::cell::Cell;
use std::fmt;
use std::sync::LazyLock;

/// A language that the kit speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    French,
}

/// The built-in language: `auto` in the repository, and in a handout the one that it was made in.
const BUILT_IN: &str = include_str!("../default-language.txt");

static DEFAULT: LazyLock<Language> = LazyLock::new(|| {
    let variable = std::env::var("LIFE_LANG").unwrap_or_default();
    let system = sys_locale::get_locale().unwrap_or_default();
    first_known([&variable, BUILT_IN, &system])
});

thread_local! {
    static APPLIED: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// The language of messages written now, on this thread.
    pub fn current() -> Self {
        APPLIED.get().unwrap_or(*DEFAULT)
    }

    /// Runs `work` in this language. Threads that it starts do not inherit it.
    pub fn apply<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = APPLIED.replace(Some(self));
        let result = work();
        APPLIED.set(outer);
        result
    }

    /// Formats the message of the current language, for [`tr!`](crate::tr). One call for each
    /// message is much less to compile than two `format!`.
    #[doc(hidden)]
    pub fn pick(english: fmt::Arguments, french: fmt::Arguments) -> String {
        fmt::format(if Self::current() == Self::French {
            french
        } else {
            english
        })
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    /// Reads `fr` as well as a locale such as `fr_BE.UTF-8`.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.trim().split(['_', '-', '.']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// The first of our languages that one of the codes names, or else English.
fn first_known(codes: [&str; 3]) -> Language {
    codes
        .into_iter()
        .find_map(Language::from_code)
        .unwrap_or(Language::English)
}

/// A fixed text in English, then in French, for tables. It displays in the current language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    /// A text that was written in one language only.
    pub const fn one(text: &'static str) -> Self {
        Self(text, text)
    }

    pub fn get(self) -> &'static str {
        match Language::current() {
            Language::English => self.0,
            Language::French => self.1,
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.get())
    }
}

/// `format!` with an English and a French template, so that neither can be forgotten.
/// The arguments are evaluated twice.
#[macro_export]
macro_rules! tr {
    ($english:literal, $french:literal $(, $argument:expr)* $(,)?) => {
        $crate::Language::pick(format_args!($english $(, $argument)*), format_args!($french $(, $argument)*))
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variable_beats_the_handout_which_beats_the_system() {
        assert_eq!(first_known(["", "auto\n", "C"]), Language::English);
        assert_eq!(first_known(["", "auto\n", "fr-BE"]), Language::French);
        assert_eq!(first_known(["", "fr\r\n", "en-GB"]), Language::French);
        assert_eq!(first_known(["EN", "fr\n", "fr-FR"]), Language::English);
    }

    #[test]
    fn an_applied_language_ends_with_its_work() {
        let cells = || tr!("{} cells", "{} cellules", 3);
        let both = Language::English.apply(|| [Language::French.apply(cells), cells()]);
        assert_eq!(both, ["3 cellules", "3 cells"]);
    }
}
