//! The time that one answer may take in all: compiling it, its checks, and the search for a repair.
//!
//! Each call and each list of calls has a limit of its own, but there are hundreds of them. Like those
//! limits, this one counts computing and sleeping, and not the waits for a processor.

use std::cell::Cell;
use std::time::Duration;

use crate::child::thread_time;

/// A compilation that starts just before the end may add its own limit to this.
const ANSWER_TIME: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
struct Account {
    /// What this thread had computed when the answer's turn began.
    began: Duration,
    /// The time of the processes that were started for the answer.
    charged: Duration,
}

thread_local! {
    static ACCOUNT: Cell<Option<Account>> = const { Cell::new(None) };
}

/// Does `work` on one answer's time. Inside another such call, it goes on with the same account.
pub fn for_one_answer<T>(work: impl FnOnce() -> T) -> T {
    if ACCOUNT.get().is_some() {
        return work();
    }
    ACCOUNT.set(Some(Account {
        began: thread_time(),
        charged: Duration::ZERO,
    }));
    let result = work();
    ACCOUNT.set(None);
    result
}

/// Does work whose result serves other answers too, and so must not be cut short.
pub fn apart<T>(work: impl FnOnce() -> T) -> T {
    let paused = ACCOUNT.take();
    let before = thread_time();
    let result = work();
    ACCOUNT.set(paused.map(|account| Account {
        began: account.began + thread_time().saturating_sub(before),
        ..account
    }));
    result
}

/// Counts the time of a process that worked for the answer.
pub fn charge(time: Duration) {
    ACCOUNT.set(ACCOUNT.get().map(|account| Account {
        charged: account.charged + time,
        ..account
    }));
}

pub fn is_spent() -> bool {
    left().is_zero()
}

pub(crate) fn left() -> Duration {
    ACCOUNT.get().map_or(Duration::MAX, |account| {
        let computed = thread_time().saturating_sub(account.began);
        ANSWER_TIME.saturating_sub(computed + account.charged)
    })
}

#[cfg(test)]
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
