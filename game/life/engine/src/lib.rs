//! Fast stepping, and recognising what a pattern does. `docs/faster.md` explains the ideas.
//!
//! A [`Universe`] picks its own method: a grid of bits for a world with edges, and HashLife for the
//! plane. Both do their arithmetic with the adders of `logic`.

mod bounded;
mod hashlife;
mod identify;
mod logic;

use std::fmt;
use std::ops::ControlFlow;

use patterns::{Cells, Pattern};
use text::tr;

use self::bounded::Bounded;
use self::hashlife::HashLife;
pub use self::identify::{Behaviour, Census, Identity, Object, identify};

/// Is told often how many generations are done, and may stop the run.
pub type Watcher<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// A pattern that is being run.
pub struct Universe(Method);

enum Method {
    Bounded(Bounded),
    Infinite(HashLife),
}

/// Why a run ended early. The universe is then at some earlier generation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Its watcher asked.
    Interrupted,
    /// With the limit, in bytes.
    OutOfMemory(usize),
    Pattern(patterns::Error),
}

impl Universe {
    pub const DEFAULT_MEMORY: usize = 2 << 30;

    /// It keeps within about `memory` bytes.
    pub fn new(pattern: &Pattern, memory: usize) -> Result<Self, Stop> {
        Ok(Self(if pattern.world.is_plane() {
            Method::Infinite(HashLife::new(pattern, memory)?)
        } else {
            Method::Bounded(Bounded::new(pattern, memory))
        }))
    }

    pub fn advance(&mut self, generations: u64) -> Result<(), Stop> {
        self.advance_watched(generations, &mut |_| ControlFlow::Continue(()))
    }

    pub fn advance_watched(&mut self, generations: u64, watcher: Watcher) -> Result<(), Stop> {
        match &mut self.0 {
            Method::Bounded(bounded) => bounded.advance(generations, watcher),
            Method::Infinite(hashlife) => hashlife.advance(generations, watcher),
        }
    }

    pub fn cells(&self) -> Result<Cells, Stop> {
        match &self.0 {
            Method::Bounded(bounded) => bounded.cells(),
            Method::Infinite(hashlife) => Ok(hashlife.cells()),
        }
    }
}

fn watch(watcher: Watcher, done: u64) -> Result<(), Stop> {
    watcher(done).continue_value().ok_or(Stop::Interrupted)
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Interrupted => tr!("The run was interrupted.", "Le calcul a été interrompu."),
            Self::OutOfMemory(bytes) => tr!(
                "The pattern outgrows the memory limit of {} MB. Run fewer steps, or raise --memory.",
                "Le motif dépasse la limite de mémoire de {} Mo. Demandez moins d'étapes, ou augmentez --memory.",
                bytes >> 20
            ),
            Self::Pattern(error) => error.to_string(),
        })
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
