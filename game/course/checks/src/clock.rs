//! The time that one answer may take in all: compiling it, its checks, and the search for a repair.
//!
//! Each call and each list of calls has a limit of its own, but there are hundreds of them. Like those
//! limits, this one counts computing and sleeping, and not the waits for a processor.

use std::cell::Cell;
use std::time::Duration;

/// A compilation that starts just before the end may add its own limit to this.
const ANSWER_TIME: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
struct Account {
    /// What this thread's time was when the account was opened.
    began: Duration,
    /// The time that it has, less that of the processes and the threads that worked for it.
    allowed: Duration,
}

thread_local! {
    static ACCOUNT: Cell<Option<Account>> = const { Cell::new(None) };
}

/// Does `work` on one answer's time. Inside another such call, it goes on with the same account.
pub fn for_one_answer<T>(work: impl FnOnce() -> T) -> T {
    match ACCOUNT.get() {
        Some(_) => work(),
        None => within(ANSWER_TIME, work).0,
    }
}

/// Does work whose result serves other answers too, and so must not be cut short.
pub fn apart<T>(work: impl FnOnce() -> T) -> T {
    let (result, spent) = within(Duration::MAX, work);
    ACCOUNT.set(ACCOUNT.get().map(|account| Account {
        began: account.began + spent,
        ..account
    }));
    result
}

/// Does `work` on an account of its own, and also gives the time that it took this thread.
pub(crate) fn within<T>(allowed: Duration, work: impl FnOnce() -> T) -> (T, Duration) {
    let began = thread_time();
    let outer = ACCOUNT.replace(Some(Account { began, allowed }));
    let result = work();
    ACCOUNT.set(outer);
    (result, thread_time().saturating_sub(began))
}

/// Counts the time of a process or of a thread that worked for the answer.
pub fn charge(time: Duration) {
    if !THREAD_TIME_HAS_WAITS {
        ACCOUNT.set(ACCOUNT.get().map(|account| Account {
            allowed: account.allowed.saturating_sub(time),
            ..account
        }));
    }
}

pub fn is_spent() -> bool {
    left().is_zero()
}

pub(crate) fn left() -> Duration {
    ACCOUNT.get().map_or(Duration::MAX, |account| {
        let computed = thread_time().saturating_sub(account.began);
        account.allowed.saturating_sub(computed)
    })
}

/// Whether a thread's time goes on while it waits for others.
const THREAD_TIME_HAS_WAITS: bool = !cfg!(target_os = "linux");

#[cfg(target_os = "linux")]
fn thread_time() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default()
}

/// Half the time elapsed, as for a child on these systems.
#[cfg(not(target_os = "linux"))]
fn thread_time() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed() / 2
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn an_answer_has_one_account_and_shared_work_is_outside_it() {
        for_one_answer(|| {
            for_one_answer(|| charge(ANSWER_TIME));
            assert!(is_spent());
            assert!(!apart(is_spent));
            assert!(is_spent());
        });
        assert!(!for_one_answer(is_spent));
    }
}
