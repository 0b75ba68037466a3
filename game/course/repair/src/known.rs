//! A wrong answer to which an instructor has given a name and a price.

use std::io;
use std::sync::OnceLock;

use checks::{Exercise, Gravity, Probes, Readings, Source, Step, clock};

use crate::draft::Draft;
use crate::finding::Finding;
use crate::tester::Tester;

/// An answer that gives the same values as this one, on every case, has its mistake and no other.
pub struct Known {
    pub(crate) exercise: Exercise,
    pub(crate) finding: Finding,
    draft: Draft,
    /// Its readings, each worked out when it is first needed.
    on_short: OnceLock<Result<Readings, String>>,
    on_all: OnceLock<Result<Readings, String>>,
}

impl Known {
    /// The answer may be in either language: it stands for its mistake in both.
    pub fn new(
        (exercise, step): (Exercise, Step),
        source: &Source,
        name: String,
        sentence: String,
        gravity: Gravity,
    ) -> Self {
        Self {
            exercise,
            finding: Finding {
                key: Some(name.clone()),
                name,
                sentence,
                gravity,
                factor: 1.0,
                changes: Vec::new(),
            },
            draft: Draft::new(source, exercise, step),
            on_short: OnceLock::new(),
            on_all: OnceLock::new(),
        }
    }

    pub(crate) fn on_short(&self, tester: &Tester) -> io::Result<&Readings> {
        self.read(&self.on_short, Probes::short(self.exercise), tester)
    }

    pub(crate) fn on_all(&self, tester: &Tester) -> io::Result<&Readings> {
        self.read(&self.on_all, Probes::all(self.exercise), tester)
    }

    fn read<'k>(
        &self,
        kept: &'k OnceLock<Result<Readings, String>>,
        probes: &Probes,
        tester: &Tester,
    ) -> io::Result<&'k Readings> {
        let read = || match tester.start(&self.draft)? {
            Ok(callee) => tester.read(probes, &*callee),
            Err(_) => Err(io::Error::other(text::tr!(
                "the known mistake `{}` does not run. Run: cargo classroom audit",
                "l'erreur connue `{}` ne s'exécute pas. Lancez : cargo classroom audit",
                self.finding.name
            ))),
        };
        kept.get_or_init(|| clock::apart(read).map_err(|error| error.to_string()))
            .as_ref()
            .map_err(|cause| io::Error::other(cause.clone()))
    }
}
