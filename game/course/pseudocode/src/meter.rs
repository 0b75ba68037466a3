//! Counts the memory that a run holds. A value gives its bytes back when it is dropped.

use std::cell::Cell;
use std::rc::Rc;

use crate::limits;

/// What an allocation costs beyond its content, so that empty ones count too.
const OVERHEAD_BYTES: usize = 64;

/// The bytes that a machine's values hold.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meter {
    total: Rc<Cell<usize>>,
}

/// Bytes counted on a meter until it is dropped.
#[derive(Debug)]
pub(crate) struct Lease {
    meter: Meter,
    bytes: usize,
}

impl Meter {
    /// Counts `bytes` as held, or gives `None` if that would pass the memory limit.
    pub fn lease(&self, bytes: usize) -> Option<Lease> {
        let bytes = bytes.checked_add(OVERHEAD_BYTES)?;
        let total = self.total.get().checked_add(bytes)?;
        if total > limits::MEMORY_BYTES {
            return None;
        }
        self.total.set(total);
        Some(Lease {
            meter: self.clone(),
            bytes,
        })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let total = &self.meter.total;
        total.set(total.get() - self.bytes);
    }
}
