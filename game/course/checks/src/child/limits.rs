//! How much an answer may use. A right answer, even one that prints at every cell, stays far below.

use std::time::Duration;

pub use self::platform::Stopwatch;
pub(super) use self::platform::{holds_too_much_memory, impose};

pub(super) const CALL_TIME: Duration = Duration::from_secs(2);
/// The most time that one list of calls may take.
pub(super) const RUN_TIME: Duration = Duration::from_secs(12);
/// The most bytes that one call may print.
pub(super) const PRINTED_BYTES: usize = 64 << 20;
/// The stack of a thread that an answer starts. With Rust's usual 2 MB, one thread for each cell of
/// the largest grid would reserve more memory than a child may.
pub(super) const THREAD_STACK_BYTES: usize = 512 << 10;
/// The most bytes that the replies to one list of calls may take together.
pub(super) const REPLY_BYTES: usize = 4 << 20;

#[cfg(target_os = "linux")]
mod platform {
    use std::path::{Path, PathBuf};
    use std::process::Child;
    use std::time::{Duration, Instant};
    use std::{fs, io};

    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    /// The most memory that a child may fill. The harness already limits what goes through Rust's
    /// allocator; this also covers memory that is taken any other way.
    const MEMORY_BYTES: u64 = 256 << 20;
    /// The system's limit, which holds between two readings. It is higher because it counts the whole
    /// stack of each thread, of which only a few pages are ever filled.
    const RESERVED_BYTES: u64 = 1 << 30;
    /// The most time that one reading may count as sleep. A longer gap means that this process was
    /// held up, and the child may only have been waiting for it.
    const LONGEST_INTERVAL: Duration = Duration::from_millis(50);

    pub fn impose(child: &Child) -> io::Result<()> {
        // The processor limit ends a looping child whose parent was killed.
        let orphan_seconds = 3 * super::RUN_TIME.as_secs();
        restrict(child, Resource::Data, RESERVED_BYTES)?;
        restrict(child, Resource::Core, 0)?;
        restrict(child, Resource::Cpu, orphan_seconds)
    }

    pub fn holds_too_much_memory(child: &Child) -> bool {
        stat(&folder_of(child)).is_some_and(|stat| stat.resident_bytes > MEMORY_BYTES)
    }

    fn folder_of(child: &Child) -> PathBuf {
        format!("/proc/{}", child.id()).into()
    }

    /// Limits the child's use of `resource` to `wanted`, or to our own limit if that is lower.
    fn restrict(child: &Child, resource: Resource, wanted: u64) -> io::Result<()> {
        let ours = getrlimit(resource).maximum.unwrap_or(u64::MAX);
        let limit = Some(wanted.min(ours));
        let limits = Rlimit {
            current: limit,
            maximum: limit,
        };
        prlimit(Some(Pid::from_child(child)), resource, limits)?;
        Ok(())
    }

    /// Counts the time that a child computes or sleeps, but not the time that it waits for a
    /// processor, so that a busy machine changes no verdict.
    pub struct Stopwatch {
        folder: PathBuf,
        last_read: Instant,
        asleep: Duration,
    }

    impl Stopwatch {
        pub fn start(child: &Child) -> Self {
            Self {
                folder: folder_of(child),
                last_read: Instant::now(),
                asleep: Duration::ZERO,
            }
        }

        pub fn read(&mut self) -> Duration {
            let interval = self.last_read.elapsed().min(LONGEST_INTERVAL);
            self.last_read = Instant::now();
            if !self.has_busy_thread() {
                self.asleep += interval;
            }
            let computed = stat(&self.folder).map_or(Duration::ZERO, |stat| stat.computed);
            self.asleep + computed
        }

        fn has_busy_thread(&self) -> bool {
            let Ok(threads) = fs::read_dir(self.folder.join("task")) else {
                return false;
            };
            threads
                .flatten()
                .filter_map(|thread| stat(&thread.path()))
                .any(|stat| stat.is_busy)
        }
    }

    /// What the kernel says of a process or of a thread.
    struct Stat {
        /// Whether it wants a processor or a disk.
        is_busy: bool,
        computed: Duration,
        resident_bytes: u64,
    }

    fn stat(folder: &Path) -> Option<Stat> {
        // These are indexes among the fields after the process's name, which is in brackets and may
        // hold spaces.
        const STATE: usize = 0;
        const USER_TICKS: usize = 11;
        const SYSTEM_TICKS: usize = 12;
        const RESIDENT_PAGES: usize = 21;
        let bytes = fs::read(folder.join("stat")).ok()?;
        let line = String::from_utf8_lossy(&bytes);
        let (_, after_name) = line.rsplit_once(')')?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let user: u64 = fields.get(USER_TICKS)?.parse().ok()?;
        let system: u64 = fields.get(SYSTEM_TICKS)?.parse().ok()?;
        let milliseconds = (user + system) * 1000 / rustix::param::clock_ticks_per_second();
        let pages: u64 = fields.get(RESIDENT_PAGES)?.parse().ok()?;
        Some(Stat {
            is_busy: matches!(fields[STATE], "R" | "D"),
            computed: Duration::from_millis(milliseconds),
            resident_bytes: pages * rustix::param::page_size() as u64,
        })
    }
}

/// Elsewhere the harness alone limits memory, and time goes by the clock on the wall.
#[cfg(not(target_os = "linux"))]
mod platform {
    use std::process::Child;
    use std::time::{Duration, Instant};

    pub fn impose(_: &Child) -> std::io::Result<()> {
        Ok(())
    }

    pub fn holds_too_much_memory(_: &Child) -> bool {
        false
    }

    pub struct Stopwatch(Instant);

    impl Stopwatch {
        pub fn start(_: &Child) -> Self {
            Self(Instant::now())
        }

        /// Half the time elapsed, so that a busy machine does not make a right answer seem too
        /// slow.
        pub fn read(&mut self) -> Duration {
            self.0.elapsed() / 2
        }
    }
}
