use text::Text;

/// Where the answer to one step stands. Every tool uses this one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    Failed,
    /// It fails, but so does the exercise that it needs, which may be the whole cause.
    Waiting,
    NotStarted,
    Missing,
    DoesNotCompile,
    /// Pseudocode that the interpreter cannot read.
    NotUnderstood,
    /// A person has to decide.
    NeedsReview,
    /// The checks could not run. This is never the student's doing.
    GraderError,
}

struct Name {
    status: Status,
    key: &'static str,
    label: Text,
}

/// The key and the label of each status, in the order of the enum.
const NAMES: &[Name] = &[
    Name {
        status: Status::Passed,
        key: "passed",
        label: Text("passed", "réussi"),
    },
    Name {
        status: Status::Failed,
        key: "failed",
        label: Text("has mistakes", "contient des erreurs"),
    },
    Name {
        status: Status::Waiting,
        key: "waiting",
        label: Text("waiting", "en attente"),
    },
    Name {
        status: Status::NotStarted,
        key: "not-started",
        label: Text("not started", "pas commencé"),
    },
    Name {
        status: Status::Missing,
        key: "missing",
        label: Text("missing", "absent"),
    },
    Name {
        status: Status::DoesNotCompile,
        key: "does-not-compile",
        label: Text("does not compile", "ne compile pas"),
    },
    Name {
        status: Status::NotUnderstood,
        key: "not-understood",
        label: Text("not understood", "erreur d'écriture"),
    },
    Name {
        status: Status::NeedsReview,
        key: "needs-review",
        label: Text("to review", "à revoir"),
    },
    Name {
        status: Status::GraderError,
        key: "grader-error",
        label: Text("grader error", "erreur du correcteur"),
    },
];

impl Status {
    /// Its name in files.
    pub fn key(self) -> &'static str {
        NAMES[self as usize].key
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let name = NAMES.iter().find(|name| name.key == key)?;
        Some(name.status)
    }

    pub fn label(self) -> Text {
        NAMES[self as usize].label
    }

    /// Whether there is nothing of the student's to look at.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::NotStarted | Self::Missing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_follow_the_order_of_the_enum() {
        for &Name { status, key, .. } in NAMES {
            assert_eq!(status.key(), key);
        }
    }
}
