//! Notices, from a thread beside it, that an answer is running away.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::memory;

const TICK: Duration = Duration::from_millis(10);
/// A tick this long means that the whole process was stopped, by a debugger or by Ctrl-Z.
const LONGEST_NORMAL_TICK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Time,
    Memory,
}

pub struct Watch {
    time_limit: Duration,
    spent: Duration,
    memory_limit: usize,
}

impl Watch {
    pub fn new(patience: Duration) -> Self {
        Self {
            time_limit: patience,
            spent: Duration::ZERO,
            memory_limit: memory::in_use() + memory::ANSWER_BYTES,
        }
    }

    /// Starts counting the time from zero again.
    pub fn reset(&mut self) {
        self.spent = Duration::ZERO;
    }

    /// Sleeps for one tick, then returns the limit that is exceeded, if any.
    pub fn tick(&mut self) -> Option<Excess> {
        let start = Instant::now();
        sleep(TICK);
        let elapsed = start.elapsed();
        self.spent = if elapsed > LONGEST_NORMAL_TICK {
            Duration::ZERO
        } else {
            self.spent + elapsed
        };
        if memory::in_use() > self.memory_limit {
            Some(Excess::Memory)
        } else if self.spent > self.time_limit {
            Some(Excess::Time)
        } else {
            None
        }
    }

    /// Returns only once there is an excess.
    pub fn wait(&mut self) -> Excess {
        loop {
            if let Some(excess) = self.tick() {
                return excess;
            }
        }
    }
}
