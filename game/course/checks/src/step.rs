use std::fmt;

/// Each exercise is done twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Pseudocode,
    Rust,
}

impl Step {
    pub const ALL: [Self; 2] = [Self::Pseudocode, Self::Rust];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Pseudocode => "pseudocode",
            Self::Rust => "rust",
        }
    }

    /// The step's name as a sentence writes it, which is the same in both languages.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Pseudocode => "pseudocode",
            Self::Rust => "Rust",
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
