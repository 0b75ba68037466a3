//! Why rustc made nothing of an answer.

use std::io::{self, Read};

use checks::{BuildError, Exercise, Step};
use text::{printable, shortened, tr};

use crate::diagnostic::Diagnostic;
use crate::lessons;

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
/// What is said of a full disk or a killed linker. Either may be over by the time that the tools are
/// tried on another program, and the answer would then take the blame.
const MACHINE_FAULTS: [&str; 4] = [
    "No space left on device",
    "Disk quota exceeded",
    "SIGKILL",
    "terminated with signal 9",
];

#[derive(Debug, PartialEq)]
pub(crate) enum Refusal {
    /// An error in the answer, as rustc shows it, under a lesson if there is one.
    InAnswer(String),
    /// The answer compiles, but cannot be called as the exercise says.
    Signature,
    NotUtf8 {
        file: String,
    },
    /// The compiler used too much time, memory or output.
    Limit,
    /// An error with no place in the source, such as the linker's. Either the answer or the machine
    /// may be at fault, and its words do not tell which.
    Unplaced(String),
    /// The answer cannot be made into a program, on a machine where others can.
    DoesNotLink(String),
    /// The linker, the disk or rustc itself failed.
    Tool(String),
}

impl Refusal {
    /// Reads the refusal from all that a failed run of rustc wrote.
    pub fn read(messages: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        messages.take(MESSAGE_BYTES).read_to_end(&mut bytes)?;
        let messages = String::from_utf8_lossy(&bytes);
        let diagnostics = messages
            .lines()
            .filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
        let mut errors = diagnostics.filter(|diagnostic| diagnostic.level == "error");
        if let Some(error) = errors.next() {
            let others = errors.filter(|other| !other.spans.is_empty()).count();
            return Ok(match error.refusal() {
                Self::InAnswer(first) if others > 0 => Self::InAnswer(tr!(
                    "{first}\n\nErrors found so far: {}. This is the first.",
                    "{first}\n\nErreurs trouvées pour l'instant : {}. Celle-ci est la première.",
                    others + 1
                )),
                refusal => refusal,
            });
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

    /// Settles whose fault an error with no place is. `tools_work` links a program that is known to be
    /// right.
    pub fn settle(self, tools_work: impl FnOnce() -> io::Result<bool>) -> io::Result<Self> {
        Ok(match self {
            Self::Unplaced(error) if tools_work()? => Self::DoesNotLink(error),
            other => other,
        })
    }

    pub fn into_error(self, exercise: Exercise) -> BuildError {
        let root = exercise.file(Step::Rust);
        let header = exercise.rust_header();
        BuildError::DoesNotCompile(match self {
            Self::Tool(cause) | Self::Unplaced(cause) => {
                return BuildError::Tool(io::Error::other(format!("rustc: {cause}")));
            }
            Self::InAnswer(error) => error,
            Self::Signature => tr!(
                "The function of {root} is missing, or its first line has changed. \
                 The game can call it only as it was given, `pub` included:\n\n    {header}",
                "La fonction de {root} manque, ou sa première ligne a changé. \
                 Le jeu ne peut l'appeler que telle qu'elle était fournie, `pub` compris :\n\n    {header}"
            ),
            Self::DoesNotLink(error) => tr!(
                "{root} cannot be linked into a program.\n\
                 Look at its `extern` blocks, and at attributes such as `#[link]` and `#[no_mangle]`: \
                 the exercise needs none.\n\n{error}",
                "L'édition de liens échoue pour {root}.\n\
                 Regardez ses blocs `extern`, et les attributs comme `#[link]` et `#[no_mangle]` : \
                 l'exercice n'en demande aucun.\n\n{error}"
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
            Refusal::Signature
        } else if self.is_about_source() {
            Refusal::InAnswer(lessons::explained(self).unwrap_or(shown))
        } else if MACHINE_FAULTS.iter().any(|words| rendered.contains(words)) {
            Refusal::Tool(shown)
        } else {
            Refusal::Unplaced(self.in_brief())
        }
    }

    /// The message and its notes, without the linker's command line and its list of object files.
    fn in_brief(&self) -> String {
        let notes = self
            .children
            .iter()
            .map(|note| note.message.as_str())
            .filter(|note| !note.contains(".rlib\"") && !note.contains("linker arguments"))
            .flat_map(str::lines)
            .filter(|line| !line.starts_with(">>>") && !line.trim().is_empty());
        let mut brief = format!("error: {}", self.message);
        for note in notes {
            brief += &format!("\n  {note}");
        }
        printable(&brief.chars().take(SHOWN_CHARACTERS).collect::<String>())
    }

    /// Whether the error is about the source. Such an error has a place or a code, or else suggests
    /// raising `recursion_limit`.
    fn is_about_source(&self) -> bool {
        let is_too_deep = self
            .children
            .iter()
            .any(|help| help.message.contains("recursion_limit"));
        !self.spans.is_empty() || self.code().is_some() || is_too_deep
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
        assert_eq!(read("error", &[MAIN_FILE]), Refusal::Signature);
        assert!(matches!(read("error", &[]), Refusal::Unplaced(_)));
        assert!(matches!(
            read("warning", &["grow/src/lib.rs"]),
            Refusal::Tool(_)
        ));
    }

    #[test]
    fn an_error_with_no_place_is_the_answers_only_if_the_tools_work() {
        let error = |tools_work| {
            let refusal = read("error", &[]).settle(|| Ok(tools_work)).unwrap();
            refusal.into_error(Exercise::Grow)
        };
        assert!(matches!(error(true), BuildError::DoesNotCompile(_)));
        assert!(matches!(error(false), BuildError::Tool(_)));
    }

    #[test]
    fn a_killed_linker_is_never_the_answers_fault() {
        let message = "linking with `cc` failed: signal: 9 (SIGKILL)";
        let error = json!({ "level": "error", "message": message, "spans": [], "children": [] });
        let refusal = Refusal::read(error.to_string().as_bytes()).unwrap();
        assert!(matches!(refusal, Refusal::Tool(_)));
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
