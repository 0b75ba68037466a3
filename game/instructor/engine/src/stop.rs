//! How a run ends early.

use std::fmt;
use std::ops::ControlFlow;

use text::tr;

/// Is told often how many generations are done, and may stop the run.
pub type Watcher<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// Why a run ended early. The universe is then at some earlier generation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Its watcher asked.
    Interrupted,
    /// With the limit, in bytes.
    OutOfMemory(usize),
    Pattern(patterns::Error),
}

pub(crate) fn watch(watcher: Watcher, done: u64) -> Result<(), Stop> {
    match watcher(done) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(Stop::Interrupted),
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Interrupted => tr!("The run was interrupted.", "Le calcul a été interrompu."),
            Self::OutOfMemory(bytes) => tr!(
                "The pattern outgrows the memory limit of {} MB. Run fewer steps, or raise \
                 --memory.",
                "Le motif dépasse la limite de mémoire de {} Mo. Demandez moins d'étapes, ou \
                 augmentez --memory.",
                bytes >> 20
            ),
            Self::Pattern(error) => error.to_string(),
        };
        f.write_str(&message)
    }
}

impl std::error::Error for Stop {}

impl From<patterns::Error> for Stop {
    fn from(error: patterns::Error) -> Self {
        Self::Pattern(error)
    }
}

impl From<Stop> for std::io::Error {
    fn from(stop: Stop) -> Self {
        Self::other(stop)
    }
}
