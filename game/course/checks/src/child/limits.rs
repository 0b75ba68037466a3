//! How much an answer may use. A right answer, even one that prints at every cell, stays far below.

use std::time::Duration;

pub(super) use self::platform::{Stopwatch, impose};

pub(super) const CALL_TIME: Duration = Duration::from_secs(2);
/// For one list of calls.
pub(super) const RUN_TIME: Duration = Duration::from_secs(12);
/// For one call.
pub(super) const PRINTED_BYTES: usize = 64 << 20;
/// For one list of calls.
pub(super) const REPLY_BYTES: usize = 4 << 20;

#[cfg(target_os = "linux")]
mod platform {
    use std::process::Child;
    use std::time::{Duration, Instant};
    use std::{fs, io};

    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    const MEMORY_BYTES: u64 = 256 << 20;

    pub fn impose(child: &Child) -> io::Result<()> {
        // The processor limit ends a looping child whose parent was killed.
        let orphan_seconds = 3 * super::RUN_TIME.as_secs();
        for (resource, limit) in [(Resource::Data, MEMORY_BYTES), (Resource::Core, 0), (Resource::Cpu, orphan_seconds)]
        {
            let limit = Some(limit.min(getrlimit(resource).maximum.unwrap_or(limit)));
            prlimit(Some(Pid::from_child(child)), resource, Rlimit { current: limit, maximum: limit })?;
        }
        Ok(())
    }

    /// Counts the time that a child computes or sleeps, but not the time that it waits for a
    /// processor, so that a busy machine changes no verdict.
    pub struct Stopwatch {
        folder: String,
        last_read: Instant,
        asleep: Duration,
    }

    impl Stopwatch {
        pub fn start(child: &Child) -> Self {
            Self { folder: format!("/proc/{}", child.id()), last_read: Instant::now(), asleep: Duration::ZERO }
        }

        pub fn read(&mut self) -> Duration {
            // A long gap means that this process was held up, and the child may have waited for it.
            let interval =
                std::mem::replace(&mut self.last_read, Instant::now()).elapsed().min(Duration::from_millis(50));
            let mut threads = fs::read_dir(format!("{}/task", self.folder)).into_iter().flatten().flatten();
            if !threads.any(|thread| stat(&thread.path().to_string_lossy()).is_some_and(|(busy, _)| busy)) {
                self.asleep += interval;
            }
            self.asleep + stat(&self.folder).map_or(Duration::ZERO, |(_, computed)| computed)
        }
    }

    /// Whether a task wants a processor or a disk, and for how long it has computed.
    fn stat(folder: &str) -> Option<(bool, Duration)> {
        let bytes = fs::read(format!("{folder}/stat")).ok()?;
        let line = String::from_utf8_lossy(&bytes);
        let fields: Vec<&str> = line.rsplit_once(')')?.1.split_whitespace().collect();
        let ticks = fields.get(11)?.parse::<u64>().ok()? + fields.get(12)?.parse::<u64>().ok()?;
        let computed = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        Some((matches!(fields[0], "R" | "D"), computed))
    }
}

/// Elsewhere there is only the time limit, by the clock on the wall.
#[cfg(not(target_os = "linux"))]
mod platform {
    use std::process::Child;
    use std::time::{Duration, Instant};

    pub fn impose(_: &Child) -> std::io::Result<()> {
        Ok(())
    }

    pub struct Stopwatch(Instant);

    impl Stopwatch {
        pub fn start(_: &Child) -> Self {
            Self(Instant::now())
        }

        /// Halved, to leave room for a busy machine.
        pub fn read(&mut self) -> Duration {
            self.0.elapsed() / 2
        }
    }
}
