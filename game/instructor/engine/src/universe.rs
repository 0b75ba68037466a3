use std::ops::ControlFlow;

use patterns::{Cells, Pattern};

use crate::bounded::Bounded;
use crate::hashlife::HashLife;
use crate::stop::{Stop, Watcher};

/// A pattern that is being run.
pub struct Universe(Method);

enum Method {
    Bounded(Bounded),
    Infinite(HashLife),
}

impl Universe {
    pub const DEFAULT_MEMORY: usize = 2 << 30;

    /// It keeps within about `memory` bytes.
    pub fn new(pattern: &Pattern, memory: usize) -> Result<Self, Stop> {
        let method = if pattern.world.is_plane() {
            Method::Infinite(HashLife::new(pattern, memory)?)
        } else {
            Method::Bounded(Bounded::new(pattern, memory))
        };
        Ok(Self(method))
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
