//! The command line of a test program, as cargo, nextest and editors write it.

use lexopt::prelude::*;
use text::tr;

#[derive(Default)]
pub(super) struct Request {
    /// Whether to name the tests, and run none.
    pub lists: bool,
    /// Whether to keep only the tests that would be skipped.
    pub only_ignored: bool,
    pub shows_prints: bool,
    pub is_quiet: bool,
    filters: Vec<String>,
    skips: Vec<String>,
    is_exact: bool,
}

impl Request {
    pub fn from_command_line() -> Self {
        Self::parse(lexopt::Parser::from_env()).unwrap_or_else(|error| {
            super::stop(tr!(
                "{error}\nThese tests take: a part of a name, --exact, --skip NAME, --list, --nocapture, --quiet.",
                "{error}\nCes tests acceptent : une partie d'un nom, --exact, --skip NOM, --list, --nocapture, --quiet."
            ))
        })
    }

    fn parse(mut parser: lexopt::Parser) -> Result<Self, lexopt::Error> {
        let mut request = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Value(filter) => request.filters.push(filter.string()?),
                Long("skip") => request.skips.push(parser.value()?.string()?),
                Long("exact") => request.is_exact = true,
                Long("list") => request.lists = true,
                Long("ignored") => request.only_ignored = true,
                Long("nocapture" | "no-capture" | "show-output") => request.shows_prints = true,
                Short('q') | Long("quiet") => request.is_quiet = true,
                Long("format") => request.is_quiet = parser.value()? == "terse",
                // libtest's other options, which change nothing here.
                Long("test-threads" | "color" | "logfile" | "shuffle-seed") | Short('Z') => {
                    drop(parser.value()?)
                }
                Long(
                    "include-ignored" | "test" | "bench" | "fail-fast" | "report-time" | "shuffle",
                ) => {}
                _ => return Err(argument.unexpected()),
            }
        }
        Ok(request)
    }

    /// Whether a test is asked for. It has a name in each language.
    pub fn selects(&self, names: &[String]) -> bool {
        let matches = |pattern: &String| {
            names.iter().any(|name| {
                if self.is_exact {
                    name == pattern
                } else {
                    name.contains(pattern)
                }
            })
        };
        let is_wanted = self.filters.is_empty() || self.filters.iter().any(matches);
        is_wanted && !self.skips.iter().any(matches)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn selects(arguments: &str) -> bool {
        let request =
            Request::parse(lexopt::Parser::from_args(arguments.split_whitespace())).unwrap();
        request.selects(&["rust_02_sides".to_owned(), "rust_02_côtés".to_owned()])
    }

    #[test]
    fn a_test_is_chosen_as_libtest_would_choose_it() {
        for arguments in [
            "",
            "rust",
            "pseudocode côtés",
            "--exact rust_02_sides",
            "--test-threads=1 --color never",
        ] {
            assert!(selects(arguments), "{arguments}");
        }
        for arguments in ["pseudocode", "rust --exact", "rust --skip sides"] {
            assert!(!selects(arguments), "{arguments}");
        }
    }
}
