//! Why rustc made nothing of an answer, read from the JSON that it writes: one diagnostic a line.

use std::io::{self, Read};

use checks::{BuildError, Exercise, Step};
use serde::Deserialize;
use text::{printable, shortened, tr};

/// The program that calls an answer on behalf of the checks.
pub(crate) const MAIN_FILE: &str = "answer.rs";
/// Enough of the compiler's messages to hold the first error.
const MESSAGE_BYTES: u64 = 1 << 20;
/// The most characters of a compiler's error that are shown.
const SHOWN_CHARACTERS: usize = 16 << 10;
/// The most characters that are shown of what rustc wrote, when it holds no diagnostic of an error.
const TOOL_ERROR_CHARACTERS: usize = 300;
/// What Rust's runtime and LLVM say, outside any diagnostic, when the compiler has no memory left.
const OUT_OF_MEMORY: [&str; 2] = ["memory allocation of", "out of memory"];

#[derive(Debug, PartialEq)]
pub(crate) enum Refusal {
    /// An error in the answer, as rustc shows it.
    InAnswer(String),
    /// The answer compiles, but cannot be called as the exercise says.
    Signature(String),
    NotUtf8 {
        file: String,
    },
    /// The compiler used too much time, memory or output.
    Limit,
    /// The linker, the disk or rustc itself failed.
    Tool(String),
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    code: Option<serde::de::IgnoredAny>,
    spans: Vec<Span>,
    /// Its notes and helps.
    children: Vec<Diagnostic>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    is_primary: bool,
}

impl Refusal {
    /// Reads the refusal from all that a failed run of rustc wrote.
    pub fn read(messages: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        messages.take(MESSAGE_BYTES).read_to_end(&mut bytes)?;
        let messages = String::from_utf8_lossy(&bytes);
        let mut diagnostics = messages
            .lines()
            .filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
        if let Some(error) = diagnostics.find(|diagnostic| diagnostic.level == "error") {
            return Ok(error.refusal());
        }
        let is_cut = bytes.len() as u64 == MESSAGE_BYTES;
        if is_cut || OUT_OF_MEMORY.iter().any(|words| messages.contains(words)) {
            return Ok(Self::Limit);
        }
        Ok(Self::Tool(shortened(
            messages.trim(),
            TOOL_ERROR_CHARACTERS,
        )))
    }

    pub fn into_error(self, exercise: Exercise) -> BuildError {
        let root = exercise.file(Step::Rust);
        let function = exercise.function(Step::Rust);
        BuildError::DoesNotCompile(match self {
            Self::Tool(cause) => {
                return BuildError::Tool(io::Error::other(format!("rustc: {cause}")));
            }
            Self::InAnswer(error) => error,
            Self::Signature(error) => tr!(
                "{root} must define `pub fn {function}`, \
                 with the parameters and the result that it was given.\n\n{error}",
                "{root} doit définir `pub fn {function}`, \
                 avec les paramètres et le résultat fournis au départ.\n\n{error}"
            ),
            Self::NotUtf8 { file } => tr!(
                "Rust reads only UTF-8, and {file} is in another encoding.\n\
                 In your editor, choose \"Save as\" and the encoding UTF-8.",
                "Rust ne lit que l'UTF-8, et {file} est dans un autre encodage.\n\
                 Dans votre éditeur, choisissez « Enregistrer sous » et l'encodage UTF-8."
            ),
            Self::Limit => tr!(
                "The compiler was stopped at its limit of time, memory or output.",
                "Le compilateur a été arrêté à sa limite de temps, de mémoire ou de sortie."
            ),
        })
    }
}

impl Diagnostic {
    fn refusal(&self) -> Refusal {
        let rendered = self.rendered.as_ref().unwrap_or(&self.message);
        let start: String = rendered.trim_end().chars().take(SHOWN_CHARACTERS).collect();
        let shown = printable(&start);
        if self
            .spans
            .iter()
            .any(|span| span.is_primary && span.file_name == MAIN_FILE)
        {
            Refusal::Signature(shown)
        } else if self.is_about_source() {
            Refusal::InAnswer(shown)
        } else {
            Refusal::Tool(shown)
        }
    }

    /// Whether the error is about the source. Such an error has a place or a code, or else suggests
    /// raising `recursion_limit`.
    fn is_about_source(&self) -> bool {
        let is_too_deep = self
            .children
            .iter()
            .any(|help| help.message.contains("recursion_limit"));
        !self.spans.is_empty() || self.code.is_some() || is_too_deep
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(level: &str, files: &[&str]) -> Refusal {
        let spans: Vec<_> = files
            .iter()
            .map(|file| json!({ "file_name": file, "is_primary": true }))
            .collect();
        let diagnostic = json!({ "level": level, "message": "", "spans": spans, "children": [], "rendered": "shown\n\n" });
        Refusal::read(format!("noise\n{diagnostic}\n").as_bytes()).unwrap()
    }

    #[test]
    fn an_errors_place_tells_whose_fault_it_is() {
        assert_eq!(
            read("error", &["grow/src/lib.rs"]),
            Refusal::InAnswer("shown".to_owned())
        );
        assert_eq!(
            read("error", &["grow/src/answer.rs"]),
            Refusal::InAnswer("shown".to_owned())
        );
        assert_eq!(
            read("error", &[MAIN_FILE]),
            Refusal::Signature("shown".to_owned())
        );
        assert_eq!(read("error", &[]), Refusal::Tool("shown".to_owned()));
        assert!(matches!(
            read("warning", &["grow/src/lib.rs"]),
            Refusal::Tool(_)
        ));
    }

    #[test]
    fn a_compiler_that_floods_or_has_no_memory_is_at_its_limit() {
        assert_eq!(Refusal::read(io::repeat(b'{')).unwrap(), Refusal::Limit);
        assert_eq!(
            Refusal::read("memory allocation of 9 bytes failed".as_bytes()).unwrap(),
            Refusal::Limit
        );
    }
}
