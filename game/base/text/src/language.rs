use std::cell::Cell;
use std::fmt;
use std::sync::LazyLock;

/// A language that the kit speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    French,
}

/// `auto` in the repository. A handout holds its own language here.
const BUILT_IN: &str = include_str!("../default-language.txt");

static DEFAULT: LazyLock<Language> = LazyLock::new(|| choose(BUILT_IN, |name| std::env::var(name).ok()));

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

    /// For [`tr!`](crate::tr). One call for each message is much less to compile than two `format!`.
    #[doc(hidden)]
    pub fn pick(english: fmt::Arguments, french: fmt::Arguments) -> String {
        fmt::format(if Self::current() == Self::French { french } else { english })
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
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

fn choose(built_in: &str, variable: impl Fn(&str) -> Option<String>) -> Language {
    let locale = || ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable).find(|value| !value.is_empty());
    variable("LIFE_LANG")
        .and_then(|code| Language::from_code(&code))
        .or_else(|| Language::from_code(built_in))
        .or_else(|| Language::from_code(&locale()?))
        .unwrap_or(Language::English)
}

/// A fixed text in English, then in French, for tables. It displays in the current language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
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

    fn chosen(built_in: &str, variables: &[(&str, &str)]) -> &'static str {
        choose(built_in, |name| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())).code()
    }

    #[test]
    fn the_variable_beats_the_handout_which_beats_the_locale() {
        assert_eq!(chosen("auto\n", &[]), "en");
        assert_eq!(chosen("auto\n", &[("LC_ALL", ""), ("LANG", "fr_BE.UTF-8")]), "fr");
        assert_eq!(chosen("auto\n", &[("LC_ALL", "C"), ("LANG", "fr_FR")]), "en");
        assert_eq!(chosen("fr\r\n", &[("LANG", "en_GB")]), "fr");
        assert_eq!(chosen("fr\n", &[("LIFE_LANG", "EN")]), "en");
    }

    #[test]
    fn an_applied_language_ends_with_its_work() {
        let cells = || tr!("{} cells", "{} cellules", 3);
        let both = Language::English.apply(|| [Language::French.apply(cells), cells()]);
        assert_eq!(both, ["3 cellules", "3 cells"]);
    }
}
