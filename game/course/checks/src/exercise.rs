//! The methods of [`Exercise`]. What they return comes from the table of exercises.

use std::fmt;
use std::hash::Hash;
use std::sync::OnceLock;

use crate::cases::{Cases, Check};
use crate::hints::Hints;
use crate::mistake::{self, Row};
use crate::rules::{for_the_subject, rules};
use crate::signature::Takes;
use crate::table::{Description, TABLE};
use crate::workspace::read_given;
use crate::{Call, Exercise, FileError, Step, Subject};

impl Exercise {
    pub const ALL: [Self; TABLE.len()] = {
        let mut all = [TABLE[0].exercise; TABLE.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = TABLE[index].exercise;
            assert!(
                all[index] as usize == index,
                "the table must follow the order of the enum"
            );
            index += 1;
        }
        all
    };

    pub(crate) const fn description(self) -> &'static Description {
        &TABLE[self as usize]
    }

    /// The name of its crate and of its folder.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// The names of these exercises, with commas between them.
    pub fn list(exercises: &[Self]) -> String {
        Vec::from_iter(exercises.iter().map(|exercise| exercise.name())).join(", ")
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|exercise| exercise.name() == name)
    }

    /// The name of the function to write in this step.
    pub fn function(self, step: Step) -> &'static str {
        match step {
            Step::Pseudocode => self.header().split([' ', '(']).nth(1).unwrap_or_default(),
            Step::Rust => self.description().rust_function,
        }
    }

    /// The first line of its pseudocode.
    pub fn header(self) -> &'static str {
        self.description().header
    }

    /// The exercise whose function this one may call.
    pub fn needs(self) -> Option<Self> {
        self.description().needs
    }

    /// Whether the whole group writes it, rather than the students who sign it.
    pub fn is_shared(self) -> bool {
        self.description().is_shared
    }

    /// Whether its function is given a random generator, and so may use `rand`.
    pub fn is_random(self) -> bool {
        self.description().signature.takes == Takes::Size
    }

    /// Whether the model knows it. An instructor's own exercise has only its drawn cases.
    pub(crate) fn is_modelled(self) -> bool {
        self.description().code.is_some()
    }

    /// Whether it is judged by statistics.
    pub(crate) fn is_measured(self) -> bool {
        self.is_modelled() && self.is_random()
    }

    /// Whether the model can be called in place of its function.
    pub(crate) fn has_a_stand_in(self) -> bool {
        self == Self::Neighbours
    }

    pub(crate) fn telling_calls(self) -> Vec<Call> {
        let code = self.description().code.as_ref();
        code.map_or_else(Vec::new, |code| (code.telling_calls)())
    }

    /// The rows of the catalogue that are its own, then those that all share.
    pub fn mistakes(self) -> impl Iterator<Item = &'static Row> {
        let own = self.description().code.iter().flat_map(|code| code.rows);
        own.chain(mistake::ROWS).copied()
    }

    /// Where the answer to this step is, from the top of the workspace.
    pub fn file(self, step: Step) -> String {
        match step {
            Step::Pseudocode => format!("{self}/pseudocode.txt"),
            Step::Rust => format!("{self}/src/lib.rs"),
        }
    }

    /// Where its cases are, from the top of the workspace.
    pub fn cases_file(self) -> String {
        format!("{self}/tests/cases.txt")
    }

    pub fn hints(self, step: Step) -> Vec<String> {
        let Hints { pseudocode, rust } = self.description().hints;
        let hints = match step {
            Step::Pseudocode => pseudocode,
            Step::Rust => rust,
        };
        hints
            .iter()
            .map(|hint| for_the_subject(hint.get()))
            .collect()
    }

    /// A call that is small enough to follow by hand.
    pub fn example(self) -> Call {
        self.description().signature.example()
    }

    /// Its `tests/cases.txt`, or what is wrong with that file.
    pub fn cases(self) -> Result<&'static Cases, &'static FileError> {
        static PARSED: [OnceLock<Result<Cases, FileError>>; TABLE.len()] =
            [const { OnceLock::new() }; TABLE.len()];
        PARSED[self as usize]
            .get_or_init(|| {
                Subject::current().map_err(Clone::clone)?;
                Cases::read(self, self.cases_bytes().as_ref().map_err(Clone::clone)?)
            })
            .as_ref()
    }

    /// What tells one version of its cases from another, for whoever keeps a verdict.
    pub fn cases_fingerprint(self) -> impl Hash {
        (
            self.cases_bytes().as_deref().ok(),
            Subject::current().ok().map(Subject::to_toml),
        )
    }

    fn cases_bytes(self) -> &'static Result<Vec<u8>, FileError> {
        static READ: [OnceLock<Result<Vec<u8>, FileError>>; TABLE.len()] =
            [const { OnceLock::new() }; TABLE.len()];
        READ[self as usize].get_or_init(|| read_given(&self.cases_file()))
    }

    /// The rubric, from the simplest check up. It is empty if [the cases](Self::cases) cannot be read.
    pub fn checks(self) -> &'static [Check] {
        self.cases().map_or(&[], Cases::checks)
    }

    /// The name under which Rust code knows its crate.
    pub fn crate_name(self) -> String {
        self.name().replace('-', "_")
    }

    /// The start of its Rust function as the stub gives it, up to the body.
    pub fn rust_header(self) -> String {
        let name = self.function(Step::Rust);
        self.description().signature.rust_header(name)
    }

    /// The source of a `harness::Linked` for this exercise's function in a crate or a module.
    pub fn linked_source(self, module: &str) -> String {
        let linker = self.description().signature.linker();
        let function = self.function(Step::Rust);
        format!("harness::Linked::{linker}({module}::{function})")
    }

    /// The source of a program that calls this exercise's crate on behalf of the checks.
    pub fn harness_source(self) -> String {
        let linked = self.linked_source(&self.crate_name());
        format!("fn main() {{\n    {linked}.serve()\n}}\n")
    }

    /// The source of a function with the right signature, for another to call. It asks the model, through
    /// `harness`, or else only panics.
    pub fn stand_in_source(self) -> String {
        let body = if self.has_a_stand_in() {
            format!("harness::count_by_the_model(grid, x, y, {})", rules().wraps)
        } else {
            "panic!()".to_owned()
        };
        format!("{} {{ {body} }}", self.rust_header())
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Every step of every exercise, in the order of the sheet.
pub fn steps() -> impl Iterator<Item = (Exercise, Step)> {
    Exercise::ALL
        .into_iter()
        .flat_map(|exercise| Step::ALL.map(|step| (exercise, step)))
}
